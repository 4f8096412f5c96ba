package dev.hunch.learn;

import java.io.Serializable;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.apache.commons.statistics.distribution.NormalDistribution;

/** What a model expects of a number: a mixture of Gaussians. It takes over the arrays, and the weights add up to 1. */
@SuppressWarnings("ArrayRecordComponent")
public record Mixture(double[] weights, double[] means, double[] deviations) implements Serializable {
    /** The probability of a predictive interval. */
    public static final double LEVEL = 0.9;

    private static final NormalDistribution STANDARD = NormalDistribution.of(0, 1);
    private static final double LOG_ROOT_TWO_PI = 0.5 * Math.log(2 * Math.PI);
    private static final int HALVINGS = 60;

    /** With a deviation of 0 the number is certain, and has no density. */
    public static Mixture gaussian(double mean, double deviation) {
        return new Mixture(new double[] {1}, new double[] {mean}, new double[] {deviation});
    }

    /** The logarithm of a Gaussian's density at z deviations from its mean. */
    public static double logGaussian(double z, double logDeviation) {
        return -0.5 * z * z - logDeviation - LOG_ROOT_TWO_PI;
    }

    public double mean() {
        double sum = 0;
        for (int i = 0; i < means.length; i++) {
            sum += weights[i] * means[i];
        }
        return sum;
    }

    /** By the law of total variance. */
    public double deviation() {
        double mean = mean();
        double variance = 0;
        for (int i = 0; i < means.length; i++) {
            variance += weights[i] * (deviations[i] * deviations[i] + (means[i] - mean) * (means[i] - mean));
        }
        return Math.sqrt(variance);
    }

    public double logDensity(double value) {
        double[] logs = new double[means.length];
        Arrays.setAll(
                logs,
                i -> Math.log(weights[i]) + logGaussian((value - means[i]) / deviations[i], Math.log(deviations[i])));
        double largest = Arrays.stream(logs).max().orElseThrow();
        return Double.isInfinite(largest)
                ? largest
                : largest
                        + Math.log(Arrays.stream(logs)
                                .map(log -> Math.exp(log - largest))
                                .sum());
    }

    /** The lower end of the central predictive interval. */
    public double low() {
        return quantile((1 - LEVEL) / 2);
    }

    public double high() {
        return quantile((1 + LEVEL) / 2);
    }

    /** Whether the predictive interval holds the value. */
    public boolean covers(double value) {
        return Math.abs(below(value) - 0.5) <= LEVEL / 2;
    }

    public double draw(SplittableRandom random) {
        int chosen = 0;
        for (double left = random.nextDouble(); chosen < means.length - 1 && left >= weights[chosen]; ) {
            left -= weights[chosen++];
        }
        return random.nextGaussian(means[chosen], deviations[chosen]);
    }

    private double below(double value) {
        double sum = 0;
        for (int i = 0; i < means.length; i++) {
            sum += weights[i] * STANDARD.cumulativeProbability((value - means[i]) / deviations[i]);
        }
        return sum;
    }

    /** By bisection. A mixture's quantile lies between the least and the greatest of its components'. */
    private double quantile(double probability) {
        double z = STANDARD.inverseCumulativeProbability(probability);
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < means.length; i++) {
            low = Math.min(low, means[i] + z * deviations[i]);
            high = Math.max(high, means[i] + z * deviations[i]);
        }
        for (int step = 0; step < HALVINGS && low < high; step++) {
            double middle = (low + high) / 2;
            if (below(middle) < probability) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return high;
    }
}
