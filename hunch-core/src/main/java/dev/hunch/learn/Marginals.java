package dev.hunch.learn;

import java.util.function.IntUnaryOperator;

/**
 * The probability of each of a list of atoms. Log-odds are kept too, since a probability rounds to 1 long before the
 * logarithm of its complement stops being finite.
 */
public final class Marginals {
    private final IntUnaryOperator rowOfAtom;
    private final double[] probabilities;
    private final double[] logOdds;

    /** Takes over the arrays, which are indexed by row. Atoms that are alike share a row. */
    public Marginals(IntUnaryOperator rowOfAtom, double[] probabilities, double[] logOdds) {
        this.rowOfAtom = rowOfAtom;
        this.probabilities = probabilities;
        this.logOdds = logOdds;
    }

    public double probability(int atom) {
        return probabilities[rowOfAtom.applyAsInt(atom)];
    }

    public double logOdds(int atom) {
        return logOdds[rowOfAtom.applyAsInt(atom)];
    }
}
