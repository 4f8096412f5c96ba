package dev.hunch.markov.stated;

import dev.hunch.optimize.Logistic;
import dev.hunch.optimize.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Finds the weights under which some formulas have given probabilities. They minimise the convex log Z − Σ wₖ Nₖ pₖ, where formula k
 * has Nₖ groundings and should have the mean probability pₖ. The result is the distribution nearest to the model's, in relative entropy,
 * that meets them all. See Jain and Beetz, "Soft Evidential Update via Markov Chain Monte Carlo Inference" (2010).
 *
 * <p>Iterative proportional fitting adds logit pₖ − logit qₖ to one weight at a time, where qₖ is the present probability. Here those
 * steps are taken all at once, as the preconditioned gradient of a conjugate gradient search. A sampler gives no log Z, so the search
 * along a line reads only the slope, Σ dₖ Nₖ (qₖ − pₖ), which convexity makes rise.
 */
final class ProportionalFitting {
    /** The mean probability of a formula, with its standard error. */
    record Mean(double value, double error) {}

    record Measured(List<Mean> means, boolean exact) {}

    /** Where the search stands. */
    @SuppressWarnings("ArrayRecordComponent")
    record Trial(double[] weights, Measured measured) {}

    private static final int EXACT_TRIALS = 4000;
    private static final int INEXACT_TRIALS = 120;
    private static final int TRIALS_ON_A_LINE = 40;
    private static final double EXACT_TOLERANCE = 1e-9;
    private static final double INEXACT_TOLERANCE = 1e-4;

    /** A search along a line ends where the slope is within this share of the first. */
    private static final double FLAT = 0.1;

    /** A slope that still falls this far out falls for ever, and so proves that the probabilities cannot be met. */
    private static final double MAX_WEIGHT = 1e6;

    private static final double MAX_STEP = 30;

    private final double[] wanted;
    private final double[] groundings;
    private final Function<double[], Measured> measure;
    private int trials;

    ProportionalFitting(double[] wanted, double[] groundings, Function<double[], Measured> measure) {
        this.wanted = wanted;
        this.groundings = groundings;
        this.measure = measure;
    }

    /** The last trial, which may not have {@linkplain #meets met} the probabilities. */
    Trial run() {
        Trial at = trial(new double[wanted.length]);
        double[] direction = new double[wanted.length];
        double[] lastGradient = new double[wanted.length];
        double lastSlope = Double.NEGATIVE_INFINITY;
        while (!isOver(at)) {
            double[] gradient = gradient(at);
            double[] step = proportionalStep(at);
            double slope = Vectors.dot(step, gradient);
            // Polak and Ribière's factor, which starts afresh by itself where progress is poor.
            double factor = Math.max(0, (slope - Vectors.dot(step, lastGradient)) / lastSlope);
            double[] conjugate = Vectors.plus(step, factor, direction);
            direction = Vectors.dot(conjugate, gradient) < FLAT * slope ? conjugate : step;
            lastGradient = gradient;
            lastSlope = slope;
            at = search(at, direction);
        }
        return at;
    }

    /** Whether the gaps are within rounding or, from a sampler, within its noise. */
    boolean meets(Trial trial) {
        Measured measured = trial.measured;
        double[] gaps = new double[wanted.length];
        Arrays.setAll(
                gaps,
                k -> Math.abs(measured.means().get(k).value() - wanted[k])
                        / (measured.exact()
                                ? EXACT_TOLERANCE * Math.min(wanted[k], 1 - wanted[k]) + 1e-14
                                : INEXACT_TOLERANCE
                                        + 2 * measured.means().get(k).error()));
        return Vectors.dot(gaps, gaps) <= gaps.length && Arrays.stream(gaps).allMatch(gap -> gap <= 3);
    }

    double largestGap(Trial trial) {
        return IntStream.range(0, wanted.length)
                .mapToDouble(k -> Math.abs(trial.measured.means().get(k).value() - wanted[k]))
                .max()
                .orElse(0);
    }

    /** The largest gap plus two standard errors, taking each formula's groundings to err all in one direction. */
    double precision(Trial trial) {
        double noise = IntStream.range(0, wanted.length)
                .mapToDouble(k -> trial.measured.means().get(k).error() * Math.sqrt(groundings[k]))
                .max()
                .orElse(0);
        return Math.max(INEXACT_TOLERANCE, largestGap(trial) + 2 * noise);
    }

    private boolean isOver(Trial trial) {
        return meets(trial)
                || trials >= (trial.measured.exact() ? EXACT_TRIALS : INEXACT_TRIALS)
                || Arrays.stream(trial.weights).anyMatch(weight -> Math.abs(weight) > MAX_WEIGHT);
    }

    /** Goes out until the slope turns, and then closes in on its zero by secants that keep clear of the ends. */
    private Trial search(Trial from, double[] direction) {
        double first = Vectors.dot(direction, gradient(from));
        double near = 0;
        double nearSlope = first;
        double far = Double.POSITIVE_INFINITY;
        double farSlope = 0;
        double length = 1;
        for (int count = 1; ; count++) {
            Trial next = trial(Vectors.plus(from.weights, length, direction));
            double slope = Vectors.dot(direction, gradient(next));
            if (Math.abs(slope) <= -FLAT * first || isOver(next) || count == TRIALS_ON_A_LINE) {
                return next;
            }
            if (slope < 0) {
                near = length;
                nearSlope = slope;
            } else {
                far = length;
                farSlope = slope;
            }
            double share = Math.max(0.1, Math.min(0.9, nearSlope / (nearSlope - farSlope)));
            length = Double.isFinite(far) ? near + share * (far - near) : 4 * length;
        }
    }

    private Trial trial(double[] weights) {
        trials++;
        return new Trial(weights, measure.apply(weights));
    }

    private double[] gradient(Trial trial) {
        double[] gradient = new double[wanted.length];
        Arrays.setAll(
                gradient, k -> groundings[k] * (trial.measured.means().get(k).value() - wanted[k]));
        return gradient;
    }

    private double[] proportionalStep(Trial trial) {
        double[] step = new double[wanted.length];
        for (int k = 0; k < step.length; k++) {
            double present = Math.min(1, trial.measured.means().get(k).value());
            step[k] = Math.max(-MAX_STEP, Math.min(MAX_STEP, Logistic.logit(wanted[k]) - Logistic.logit(present)));
        }
        return step;
    }
}
