package dev.hunch.learn;

import java.util.BitSet;
import java.util.function.IntToLongFunction;

/** Which of a list of atoms are true and which false. Any other has no label. */
public final class Labels {
    private final BitSet known;
    private final BitSet truths;
    private final IntToLongFunction copies;

    public Labels(BitSet known, BitSet truths) {
        this(known, truths, atom -> 1);
    }

    Labels(BitSet known, BitSet truths, IntToLongFunction copies) {
        this.copies = copies;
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

    /** How many candidates the atom stands for. Only a false one can stand for more than itself. */
    public long copies(int atom) {
        return copies.applyAsLong(atom);
    }

    public boolean isEmpty() {
        return known.isEmpty();
    }

    /** The number of candidates that have a label. */
    public long size() {
        return known.stream().mapToLong(copies).sum();
    }

    public int positives() {
        return truths.cardinality();
    }

    /** Forgets all labels but those of the given atoms. */
    public Labels only(BitSet atoms) {
        BitSet kept = (BitSet) known.clone();
        kept.and(atoms);
        return new Labels(kept, truths, copies);
    }

    /** Forgets the labels of the atoms that have one in {@code others}. */
    public Labels without(Labels others) {
        BitSet kept = (BitSet) known.clone();
        kept.andNot(others.known);
        return new Labels(kept, truths, copies);
    }
}
