package dev.hunch.markov.infer;

import dev.hunch.learn.Progress;
import dev.hunch.markov.ground.GroundNetwork;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * A network's marginals from several chains, which start apart: from all false, through random, to all true. It averages
 * each slot's conditional probability, which varies less than its truth does.
 */
final class Estimate {
    private static final int CHAINS = 8;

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

    Estimate(
            Component component,
            Sampler sampler,
            double[] costs,
            int sweeps,
            SplittableRandom random,
            Progress progress) {
        GroundNetwork network = component.network();
        byBatch = new Spread(network.slots());
        byHalf = new Spread(network.slots());
        byChain = new Spread(network.slots());
        int length = rounded(sweeps) / (CHAINS * BATCHES);
        for (int index = 0; index < CHAINS; index++) {
            SplittableRandom own = random.split();
            int[] start = component.randomWorld(costs, index / (CHAINS - 1.0), own);
            var chain = new Chain(component, sampler, costs, start, own, null);
            for (int sweep = 0; sweep < length; sweep++) {
                chain.sweep();
            }
            double[][] batches = new double[BATCHES][];
            for (int batch = 0; batch < BATCHES; batch++) {
                batches[batch] = batch(network, chain, length);
                byBatch.add(batches, batch, batch + 1);
                progress.part(index, CHAINS).accept((batch + 1.0) / BATCHES);
            }
            byHalf.add(batches, 0, BATCHES / 2);
            byHalf.add(batches, BATCHES / 2, BATCHES);
            byChain.add(batches, 0, BATCHES);
        }
    }

    /** The number of sweeps that are counted when this many are asked for: all batches have one length. */
    static int rounded(int sweeps) {
        return ((Math.min(sweeps, 1 << 30) - 1) / (CHAINS * BATCHES) + 1) * CHAINS * BATCHES;
    }

    private static double[] batch(GroundNetwork network, Chain chain, int length) {
        double[] means = new double[network.slots()];
        State state = chain.state();
        for (int sweep = 0; sweep < length; sweep++) {
            chain.sweep();
            for (int variable = 0; variable < network.variables(); variable++) {
                state.condition(variable);
            }
            for (int slot = 0; slot < means.length; slot++) {
                means[slot] += state.chance(slot);
            }
        }
        Arrays.setAll(means, slot -> means[slot] / length);
        return means;
    }

    double[] probabilities() {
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
