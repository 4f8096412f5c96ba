package dev.hunch.markov.infer;

import dev.hunch.network.GroundNetwork;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The slices of MC-SAT under one set of costs, which all chains share. A slice holds some of the costliest soft clauses as hard. */
final class Slices {
    /** A slice is drawn from at most this many clauses, and one more for each variable. */
    private static final int SLICED = 1000;

    /**
     * A slice drops each violated clause, however heavy, so nothing in it pulls a chain to mend one. So one sweep in this many
     * has no slice. Each kind of sweep leaves the distribution invariant, and so does any fixed order of them.
     */
    private static final int TURNS = 8;

    private final double[] costs;

    /** The terms that a slice may hold, and the probability that it holds each, if that is true. */
    private final int[] strongest;

    private final double[] keep;

    Slices(GroundNetwork network, double[] termCosts) {
        costs = termCosts.clone();
        double[] ranked = new double[network.clauses()];
        int count = 0;
        for (int term = network.slots(); term < network.terms(); term++) {
            if (costs[term] > 0 && Double.isFinite(costs[term])) {
                ranked[count++] = costs[term];
            }
        }
        Arrays.sort(ranked, 0, count);
        int most = SLICED + network.variables();
        double least = count <= most ? 0 : ranked[count - most - 1];
        strongest = IntStream.range(network.slots(), network.terms())
                .filter(term -> costs[term] > least && Double.isFinite(costs[term]))
                .toArray();
        keep = Arrays.stream(strongest)
                .mapToDouble(term -> -Math.expm1(-costs[term]))
                .toArray();
    }

    boolean areFor(double[] termCosts) {
        return Arrays.equals(costs, termCosts);
    }

    /** Draws the slice of a chain's next sweep, after so many. */
    void draw(State state, long sweeps, SplittableRandom random) {
        for (int i = 0; i < strongest.length; i++) {
            if (sweeps % TURNS == 0) {
                state.restore(strongest[i], costs[strongest[i]]);
            } else {
                state.slice(strongest[i], !state.counts(strongest[i]) && random.nextDouble() < keep[i]);
            }
        }
    }
}
