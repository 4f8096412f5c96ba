package dev.hunch.network;

/** A Markov chain, as far as {@link Estimate} needs to know it. */
public interface Walk {
    void sweep();

    /** Adds to each slot an unbiased estimate of its probability, from the last sweep. */
    void addChances(double[] sums);
}
