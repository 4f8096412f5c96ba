package dev.hunch.markov.lifted;

import dev.hunch.common.Note;
import dev.hunch.common.Settings;
import dev.hunch.data.Evidence;
import dev.hunch.learn.Fit;
import dev.hunch.learn.Fitting;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.markov.clausal.Weight;
import dev.hunch.optimize.Box;
import dev.hunch.optimize.Lasso;
import dev.hunch.optimize.Lbfgs;
import dev.hunch.optimize.Minimum;
import dev.hunch.optimize.Objective;
import dev.hunch.optimize.Patience;
import dev.hunch.optimize.Vectors;
import dev.hunch.run.Progress;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Finds the most probable weights under exact lifted losses.
 *
 * <p>Counts of pairs are huge and nearly collinear, and the curvature changes by orders of magnitude where one phase of the model gives
 * way to another. So L-BFGS runs in short rounds, each along axes that whiten the Hessian where it starts. That Hessian is the
 * covariance of the counts, and comes from differences of their expected values.
 */
final class LiftedSearch {
    private static final int ITERATIONS_PER_ROUND = 30;

    /** The share of the objective that a round must gain to be worth another. */
    private static final double GAIN = 1e-13;

    /** A difference spans this many of a weight's own uncertainties. */
    private static final double SPAN = 0.1;

    /** Keeps the axes finite where the loss is flat. */
    private static final double LEAST_RIDGE = 0.01;

    /** Differences cannot tell a curvature below this share of what it was computed from. */
    private static final double NOISE = 1e-4;

    /** A weight is rounded to this share of its own uncertainty. */
    private static final double RESOLUTION = 1e-7;

    private final List<LiftedLoss> worlds;
    private final double[] stated;
    private final int[] free;
    private final double precision;
    private final double penalty;

    /** By weight: the most that its count can be. */
    private final double[] ranges;

    /** By weight: what it is multiplied by before the prior sees it. */
    private final double[] units;

    private final double[][] axes;
    private double[] weights;

    LiftedSearch(List<LiftedLoss> worlds, List<Weight> all, Fitting fitting) {
        this.worlds = worlds;
        stated = all.stream().mapToDouble(Weight::stated).toArray();
        precision = Math.pow(fitting.priors().gaussian(), -2);
        penalty = 1 / fitting.priors().laplace();
        List<Evidence> evidence = worlds.stream().map(world -> world.free.world).toList();
        units = all.stream()
                .mapToDouble(weight -> weight.typicalMultiplier(evidence))
                .toArray();
        ranges = new double[stated.length];
        for (LiftedLoss world : worlds) {
            world.free.clauses.factors.forEach(factor ->
                    ranges[factor.weight()] += Math.abs(factor.coefficient()) * factor.groundings(world.free.world));
        }
        free = IntStream.range(0, stated.length)
                .filter(j -> all.get(j).kind() == WeightedFormula.Kind.SOFT && (ranges[j] > 0 || penalty > 0))
                .toArray();
        axes = new double[free.length][stated.length];
        weights = stated.clone();
        var random = new SplittableRandom(fitting.seed());
        boolean hidden = worlds.stream().anyMatch(LiftedLoss::hasUnknowns);
        for (int k = 0; k < free.length; k++) {
            axes[k][free[k]] = 1 / (units[free[k]] + ranges[free[k]]);
            // Where the values of an unknown atom are interchangeable, equal weights are a saddle that no gradient
            // leaves.
            weights[free[k]] += hidden ? random.nextDouble(-0.5, 0.5) / sharpness(free[k]) : 0;
        }
    }

    /** About 1 over a weight's own uncertainty. */
    private double sharpness(int weight) {
        return Math.sqrt(units[weight] * (units[weight] + ranges[weight]));
    }

    /** The product of a vector over the weights and the Hessian of a Gaussian prior whose precision is 1. */
    private double[] underPrior(double[] vector) {
        double[] product = new double[vector.length];
        Arrays.setAll(product, j -> units[j] * units[j] * vector[j]);
        return product;
    }

    /** Where the search has got to. */
    double[] weights() {
        double[] rounded = weights.clone();
        for (int j : free) {
            int decimals = (int) Math.ceil(Math.log10(sharpness(j) / RESOLUTION));
            rounded[j] = new BigDecimal(weights[j])
                    .setScale(decimals, RoundingMode.HALF_EVEN)
                    .doubleValue();
        }
        return rounded;
    }

    Fit run(int limit, Progress progress) {
        whiten();
        double value = Double.POSITIVE_INFINITY;
        int iterations = 0;
        Minimum minimum;
        double gain;
        do {
            whiten();
            minimum = round(limit - iterations);
            iterations += minimum.iterations();
            gain = value - minimum.point().value();
            value = minimum.point().value();
            progress.accept(1 - Math.exp(-iterations / 50.0));
        } while (iterations < limit && gain > GAIN * Math.max(1, Math.abs(value)));
        boolean flat = precision == 0
                && penalty == 0
                && Arrays.stream(axes).anyMatch(axis -> LEAST_RIDGE * Vectors.dot(axis, underPrior(axis)) > 0.9);
        var note = new Note(
                Note.Kind.LEARNING,
                "with no prior, the training data does not determine every Markov logic weight, or the best ones are infinite;"
                        + " a Gaussian prior settles both");
        var method = new Fit.Method(Settings.Loss.LOG, Settings.Optimizer.LBFGS, true);
        return new Fit(minimum.converged(), iterations, value, method, flat ? List.of(note) : List.of());
    }

    private Minimum round(int iterations) {
        double[] origin = weights.clone();
        double[] start = new double[free.length];
        if (penalty == 0) {
            var patience = new Patience(Math.min(iterations, ITERATIONS_PER_ROUND), GAIN / 100);
            Minimum minimum = Lbfgs.minimize(along(origin), Box.unbounded(free.length), start, patience);
            weights = at(origin, minimum.point().x());
            return minimum;
        }
        double[] penalties = new double[free.length];
        for (int k = 0; k < free.length; k++) {
            origin[free[k]] = 0;
            start[k] = weights[free[k]] / axes[k][free[k]];
            penalties[k] = penalty * units[free[k]] * axes[k][free[k]];
        }
        Minimum minimum = Lasso.minimize(along(origin), penalties, start, new Patience(iterations, GAIN / 100));
        weights = at(origin, Lasso.position(along(origin), penalties, minimum));
        return minimum;
    }

    private double[] at(double[] origin, double[] z) {
        double[] moved = origin.clone();
        IntStream.range(0, z.length).forEach(k -> Vectors.add(moved, z[k], axes[k]));
        return moved;
    }

    private Objective along(double[] origin) {
        return (z, gradient, curvature) -> {
            double[] moved = at(origin, z);
            double[] slopes = new double[moved.length];
            double value = 0;
            for (int j : free) {
                slopes[j] = precision * units[j] * units[j] * (moved[j] - stated[j]);
                value += slopes[j] * (moved[j] - stated[j]) / 2;
            }
            try {
                for (LiftedLoss world : worlds) {
                    value += world.add(moved, slopes);
                }
            } catch (Unliftable outOfRange) {
                value = Double.POSITIVE_INFINITY;
            }
            Arrays.setAll(gradient, k -> Vectors.dot(axes[k], slopes));
            Arrays.fill(curvature, 1);
            return value;
        };
    }

    /** The gradient of the logarithms of the masses of all worlds. */
    private double[] slopes(double[] at) {
        double[] slopes = new double[at.length];
        worlds.forEach(world -> LiftedLoss.add(world.free, 1, at, slopes));
        return slopes;
    }

    /** Gram-Schmidt under the Hessian. A Laplace prior needs the weights' own axes, which are only scaled. */
    private void whiten() {
        double[] here = slopes(weights);
        double ridge = Math.max(precision, LEAST_RIDGE);
        double[][] images = new double[free.length][];
        for (int k = 0; k < free.length; k++) {
            double[] axis = axes[k];
            double[] there = slopes(Vectors.plus(weights, SPAN, axis));
            double[] image = new double[here.length];
            Arrays.setAll(image, j -> (there[j] - here[j]) / SPAN);
            Vectors.add(image, ridge, underPrior(axis));
            double whole = Math.abs(Vectors.dot(axis, image));
            for (int before = 0; penalty == 0 && before < k; before++) {
                double overlap = Vectors.dot(axes[before], image);
                Vectors.add(axis, -overlap, axes[before]);
                Vectors.add(image, -overlap, images[before]);
            }
            double curvature = Math.max(
                    Vectors.dot(axis, image), Math.max(NOISE * whole, ridge * Vectors.dot(axis, underPrior(axis))));
            Arrays.setAll(axis, j -> axis[j] / Math.sqrt(curvature));
            Arrays.setAll(image, j -> image[j] / Math.sqrt(curvature));
            images[k] = image;
        }
    }
}
