package dev.hunch.markov.train;

import dev.hunch.optimize.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The sampled part of the loss near one point, to second order: g · δ + δᵀ Σ δ / 2. Here g = E[φ | labels] − E[φ], and Σ
 * is the covariance of φ. The covariance given the labels is left out, as in EM, which keeps the model convex.
 */
final class SampledLoss {
    /** Each chain's draws fall into this many batches, whose means show the noise. */
    static final int BATCHES = 4;

    private final double[] centre;
    private final double[] gradient;
    private final double[][] deviations;

    /** Of each chain. */
    private final int sweeps;

    /** The diagonal of Σ, and the variance that sampling leaves in g. */
    private final double[] variances;

    private final double[] noise;

    /** Takes over the draws of φ, which come chain by chain. */
    SampledLoss(double[] centre, double[][] free, double[][] clamped, int sweeps) {
        this.sweeps = sweeps;
        this.centre = centre;
        gradient = new double[centre.length];
        variances = new double[centre.length];
        noise = new double[centre.length];
        absorb(free, -1);
        absorb(clamped, 1);
        deviations = free;
        for (double[] deviation : deviations) {
            Arrays.setAll(variances, k -> variances[k] + deviation[k] * deviation[k] / deviations.length);
        }
    }

    /** From g, and vectors whose outer products add up to Σ. It knows nothing of its noise. */
    SampledLoss(double[] centre, double[] gradient, List<double[]> roots) {
        sweeps = Integer.MAX_VALUE / 2;
        this.centre = centre;
        this.gradient = gradient;
        variances = new double[centre.length];
        noise = new double[centre.length];
        deviations = new double[roots.size()][centre.length];
        for (int i = 0; i < deviations.length; i++) {
            double[] root = roots.get(i);
            Vectors.add(deviations[i], Math.sqrt(deviations.length), root);
            Arrays.setAll(variances, k -> variances[k] + root[k] * root[k]);
        }
    }

    /** δᵀ Σ δ. */
    double variance(double[] step) {
        return Arrays.stream(deviations)
                        .mapToDouble(deviation -> Math.pow(Vectors.dot(deviation, step), 2))
                        .sum()
                / deviations.length;
    }

    private void absorb(double[][] draws, int sign) {
        List<double[]> all = Arrays.asList(draws);
        double[] mean = Vectors.mean(all, centre.length);
        Vectors.add(gradient, sign, mean);
        all.forEach(draw -> Vectors.add(draw, -1, mean));
        int batches = BATCHES * Partition.CHAINS;
        for (int batch = 0; batch < batches; batch++) {
            List<double[]> some = all.subList(batch * draws.length / batches, (batch + 1) * draws.length / batches);
            double[] own = Vectors.mean(some, centre.length);
            Arrays.setAll(noise, k -> noise[k] + own[k] * own[k] / (batches * (batches - 1.0)));
        }
    }

    /**
     * Whether the chains were too short to forget where they were. That takes at least the variance of φ over the sum of its
     * variances given all but one variable (Poincaré), in sweeps, and the basis scales that sum to about 1.
     */
    boolean isStuck() {
        return Arrays.stream(variances).anyMatch(variance -> variance > 2 * sweeps);
    }

    double[] gradient() {
        return gradient;
    }

    /** About how much a step would seem to gain at the optimum, from noise alone. */
    double noise(double damping) {
        return IntStream.range(0, noise.length)
                .mapToDouble(k -> noise[k] / (variances[k] + damping))
                .sum();
    }

    /** Adds the derivatives of the model plus damping · |δ|² / 2, and returns its value. */
    double add(double[] z, double damping, double[] slopes, double[] curvature) {
        double[] step = Vectors.difference(z, centre);
        double value = Vectors.dot(gradient, step) + damping * Vectors.dot(step, step) / 2;
        Vectors.add(slopes, 1, gradient);
        Vectors.add(slopes, damping, step);
        for (double[] deviation : deviations) {
            double change = Vectors.dot(deviation, step);
            value += change * change / (2 * deviations.length);
            Vectors.add(slopes, change / deviations.length, deviation);
        }
        Arrays.setAll(curvature, k -> curvature[k] + variances[k] + damping);
        return value;
    }
}
