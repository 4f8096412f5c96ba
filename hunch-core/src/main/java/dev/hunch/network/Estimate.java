package dev.hunch.network;

import dev.hunch.learn.Progress;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Marginals from several chains, with their standard errors. */
public final class Estimate {
    /** Makes the chain with a given index. Chains should start apart. */
    public interface Starts {
        Walk start(int index, SplittableRandom random);
    }

    private static final int DEFAULT_SWEEPS = 10_000;
    private static final int LEAST_DEFAULT_SWEEPS = 320;

    /** The nanoseconds, by a sweep's nominal effort, that the default number of sweeps aims not to pass. */
    private static final double BUDGET = 1e9;

    public static final int CHAINS = 8;

    /** Each chain runs this many batches, after one more of burn-in. */
    private static final int BATCHES = 4;

    /** The running mean and sum of squared deviations of some estimates of each slot. */
    private static final class Spread {
        final double[] mean;
        final double[] squares;
        int count;

        Spread(int slots) {
            mean = new double[slots];
            squares = new double[slots];
        }

        /** Takes the mean of some batches. */
        void add(double[][] batches, int from, int to) {
            count++;
            for (int slot = 0; slot < mean.length; slot++) {
                double value = 0;
                for (int batch = from; batch < to; batch++) {
                    value += batches[batch][slot] / (to - from);
                }
                double deviation = value - mean[slot];
                mean[slot] += deviation / count;
                squares[slot] += deviation * (value - mean[slot]);
            }
        }

        double variance(int slot) {
            return squares[slot] / (count - 1);
        }
    }

    private final Spread byBatch;
    private final Spread byHalf;
    private final Spread byChain;

    private final int length;

    /** The number of sweeps is rounded up, so that all batches have one length. */
    public Estimate(int slots, Starts starts, int sweeps, SplittableRandom random, Progress progress) {
        byBatch = new Spread(slots);
        byHalf = new Spread(slots);
        byChain = new Spread(slots);
        length = (Math.min(sweeps, 1 << 30) - 1) / (CHAINS * BATCHES) + 1;
        for (int index = 0; index < CHAINS; index++) {
            Walk chain = starts.start(index, random.split());
            for (int sweep = 0; sweep < length; sweep++) {
                chain.sweep();
            }
            double[][] batches = new double[BATCHES][];
            for (int batch = 0; batch < BATCHES; batch++) {
                batches[batch] = batch(slots, chain);
                byBatch.add(batches, batch, batch + 1);
                progress.part(index, CHAINS).accept((batch + 1.0) / BATCHES);
            }
            byHalf.add(batches, 0, BATCHES / 2);
            byHalf.add(batches, BATCHES / 2, BATCHES);
            byChain.add(batches, 0, BATCHES);
        }
    }

    /** Fewer sweeps for a network on which one takes long. */
    public static int defaultSweeps(double effort) {
        return (int) Math.max(LEAST_DEFAULT_SWEEPS, Math.min(DEFAULT_SWEEPS, BUDGET / effort));
    }

    /** The sweeps that were counted. */
    int sweeps() {
        return length * CHAINS * BATCHES;
    }

    private double[] batch(int slots, Walk chain) {
        double[] means = new double[slots];
        for (int sweep = 0; sweep < length; sweep++) {
            chain.sweep();
            chain.addChances(means);
        }
        Arrays.setAll(means, slot -> means[slot] / length);
        return means;
    }

    public double[] probabilities() {
        return byChain.mean;
    }

    /** Batches give the steadier estimate, but too low a one if a chain mixes slowly; whole chains then show more. */
    double standardError(int slot) {
        return Math.sqrt(Math.max(byBatch.variance(slot) / byBatch.count, byChain.variance(slot) / byChain.count));
    }

    /** Split R-hat of the slot's truth. Its variance within a half chain of mean p is p (1 − p). */
    double splitRhat(int slot) {
        double between = byHalf.variance(slot);
        double p = byHalf.mean[slot];
        double within = Math.max(0, p * (1 - p) - byHalf.squares[slot] / byHalf.count);
        return between < 1e-20 ? 1 : Math.sqrt(1 + between / within);
    }
}
