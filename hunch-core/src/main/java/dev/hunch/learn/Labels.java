package dev.hunch.learn;

import java.util.BitSet;

/** Which of a list of atoms are true and which false. Any other has no label. */
public final class Labels {
    private final BitSet known;
    private final BitSet truths;

    public Labels(BitSet known, BitSet truths) {
        this.known = (BitSet) known.clone();
        this.truths = (BitSet) truths.clone();
        this.truths.and(known);
    }

    public static Labels none() {
        return new Labels(new BitSet(), new BitSet());
    }

    public boolean has(int atom) {
        return known.get(atom);
    }

    /** The atoms that have a label, in ascending order. */
    public int[] atoms() {
        return known.stream().toArray();
    }

    public boolean isTrue(int atom) {
        return truths.get(atom);
    }

    public int size() {
        return known.cardinality();
    }

    public int positives() {
        return truths.cardinality();
    }

    /** Forgets all labels but those of the given atoms. */
    public Labels only(BitSet atoms) {
        BitSet kept = (BitSet) known.clone();
        kept.and(atoms);
        return new Labels(kept, truths);
    }

    /** Forgets the labels of the atoms that have one in {@code others}. */
    public Labels without(Labels others) {
        BitSet kept = (BitSet) known.clone();
        kept.andNot(others.known);
        return new Labels(kept, truths);
    }
}
