package dev.hunch.markov.train;

import dev.hunch.optimize.Vectors;
import dev.hunch.run.Progress;

/**
 * The voted perceptron: plain gradient steps, whose iterates are averaged. The basis gives each direction its own rate,
 * and all rates fall whenever the gradient turns back (Kesten's rule). The average is over windows that double in length.
 *
 * <p>See Singla and Domingos, "Discriminative Training of Markov Logic Networks" (2005), and Kesten, "Accelerated
 * Stochastic Approximation" (1958).
 */
final class Perceptron {
    static final int ITERATIONS = 1024;
    private static final int FIRST_WINDOW = 16;

    /** The mean squared change, from one window's average to the next, at which to stop. */
    private static final double EXACT_TOLERANCE = 1e-10;

    private static final double NOISY_TOLERANCE = 1e-4;
    private static final double JUMPY_TOLERANCE = 1e-3;

    /** The share of a usual sample that one step takes. */
    private static final double SAMPLE = 0.1;

    private final Posterior posterior;
    private final boolean mostProbable;
    private final boolean sampled;

    Perceptron(Posterior posterior, boolean mostProbable) {
        this.posterior = posterior;
        this.mostProbable = mostProbable;
        sampled = posterior.coupled.sampledVariables() > 0;
    }

    Outcome run(double[] start, int iterations, Progress progress) {
        double tolerance =
                start.length * (mostProbable ? JUMPY_TOLERANCE : sampled ? NOISY_TOLERANCE : EXACT_TOLERANCE);
        double[] z = start.clone();
        double[] average = start;
        double[] last = new double[z.length];
        int turns = 0;
        int wobbles = 0;
        int done = 0;
        boolean converged = false;
        while (done < iterations && !converged) {
            int window = Math.min(iterations - done, Math.max(FIRST_WINDOW, done));
            double[] mean = new double[z.length];
            for (int i = 0; i < window; i++) {
                double[] gradient = new double[z.length];
                evaluate(z, gradient);
                if (Vectors.dot(gradient, last) < 0) {
                    // A small sampled gradient turns by noise. The rate must then fall slowly, or the steps stop short.
                    boolean noise = sampled && !mostProbable && Vectors.dot(gradient, gradient) < z.length;
                    wobbles += noise ? 1 : 0;
                    turns += noise ? 0 : 1;
                }
                Vectors.add(z, -1 / ((1 + turns) * Math.sqrt(1 + wobbles / 16.0)), gradient);
                Vectors.add(mean, 1.0 / window, z);
                last = gradient;
                progress.accept((double) ++done / iterations);
            }
            double[] change = Vectors.difference(mean, average);
            converged = window >= FIRST_WINDOW && Vectors.dot(change, change) <= tolerance;
            average = mean;
        }
        return new Outcome(average, sampled ? Double.NaN : evaluate(average, new double[z.length]), done, converged);
    }

    private double evaluate(double[] z, double[] gradient) {
        if (mostProbable) {
            return posterior.evaluateMostProbable(z, gradient);
        }
        double value = posterior.evaluate(z, gradient, new double[z.length]);
        if (sampled) {
            Vectors.add(
                    gradient,
                    1,
                    posterior.coupled.sample(posterior.basis, z, SAMPLE).gradient());
        }
        return value;
    }
}
