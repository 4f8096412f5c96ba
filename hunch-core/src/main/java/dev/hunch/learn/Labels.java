package dev.hunch.learn;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which of a list of atoms are true and which false. Any other has no label. A numeric target's labels are true, and have a value. */
public final class Labels {
    private final BitSet known;
    private final BitSet truths;
    private final IntToLongFunction copies;

    /** By atom, for a numeric target. */
    private final double @Nullable [] values;

    public Labels(BitSet known, BitSet truths) {
        this(known, truths, atom -> 1);
    }

    Labels(BitSet known, BitSet truths, IntToLongFunction copies) {
        this(known, truths, copies, null);
    }

    private Labels(BitSet known, BitSet truths, IntToLongFunction copies, double @Nullable [] values) {
        this.values = values;
        this.copies = copies;
        this.known = (BitSet) known.clone();
        this.truths = (BitSet) truths.clone();
        this.truths.and(known);
    }

    public static Labels none() {
        return new Labels(new BitSet(), new BitSet());
    }

    /** Takes over the array, in which an atom with no label has NaN. */
    public static Labels ofNumbers(double[] values) {
        var known = new BitSet();
        IntStream.range(0, values.length)
                .filter(atom -> !Double.isNaN(values[atom]))
                .forEach(known::set);
        return new Labels(known, known, atom -> 1, values);
    }

    public boolean isNumeric() {
        return values != null;
    }

    /** The number that an atom is labelled with, or NaN. */
    public double value(int atom) {
        return values != null && has(atom) ? values[atom] : Double.NaN;
    }

    /** The labels of some atoms, numbered afresh. */
    public Labels select(int[] atoms) {
        if (isNumeric()) {
            return ofNumbers(Arrays.stream(atoms).mapToDouble(this::value).toArray());
        }
        var keptKnown = new BitSet();
        var keptTruths = new BitSet();
        for (int i = 0; i < atoms.length; i++) {
            keptKnown.set(i, has(atoms[i]));
            keptTruths.set(i, isTrue(atoms[i]));
        }
        return new Labels(keptKnown, keptTruths, i -> copies(atoms[i]));
    }

    /** The same labels, on atoms that stand for so many candidates each. */
    Labels withCopies(IntToLongFunction others) {
        return new Labels(known, truths, others, values);
    }

    public boolean has(int atom) {
        return known.get(atom);
    }

    /** The atoms that have a label, in ascending order. */
    public int[] atoms() {
        int[] atoms = new int[known.cardinality()];
        for (int i = 0, atom = -1; i < atoms.length; i++) {
            atom = known.nextSetBit(atom + 1);
            atoms[i] = atom;
        }
        return atoms;
    }

    public boolean isTrue(int atom) {
        return truths.get(atom);
    }

    /** How many candidates the atom stands for. Only a false one can stand for more than itself. */
    public long copies(int atom) {
        return copies.applyAsLong(atom);
    }

    /** Whether the same atoms have a label. */
    public boolean isOfSameAtoms(Labels others) {
        return known.equals(others.known);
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

    /** Makes the log-odds, which are by atom, infinite where there is a label. */
    public void clamp(double[] logOdds) {
        known.stream()
                .forEach(atom -> logOdds[atom] = isTrue(atom) ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY);
    }

    /** Forgets all labels but those of the given atoms. */
    public Labels only(BitSet atoms) {
        BitSet kept = (BitSet) known.clone();
        kept.and(atoms);
        return new Labels(kept, truths, copies, values);
    }

    /** Forgets the labels of the atoms that have one in {@code others}. */
    public Labels without(Labels others) {
        BitSet kept = (BitSet) known.clone();
        kept.andNot(others.known);
        return new Labels(kept, truths, copies, values);
    }
}
