package dev.hunch.markov.train;

import dev.hunch.learn.Shuffle;
import dev.hunch.optimize.Patience;
import dev.hunch.optimize.Vectors;
import dev.hunch.run.Parallel;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Minimises the loss of some {@link Choices} under a Laplace prior. Each step minimises a {@link QuadraticLoss} plus the exact
 * penalty, one weight at a time. Most weights stay at 0, and after the first pass of a step they cost nothing.
 *
 * <p>See Friedman, Hastie and Tibshirani, "Regularization Paths for Generalized Linear Models via Coordinate Descent" (2010), and
 * for the line search, Yuan, Ho and Lin, "An Improved GLMNET for L1-regularized Logistic Regression" (2012).
 */
final class ProximalNewton {
    /** A step is ready when a pass gains no more than this share of what its first one did. */
    private static final double PASS_SHARE = 0.03;

    /** Later passes go this much of the way to each weight's minimum, which is successive over-relaxation. Any share below 2 gains. */
    private static final double RELAXATION = 1.6;

    private static final int MAX_PASSES = 200;
    private static final int MAX_HALVINGS = 50;

    private final Choices choices;
    private final Prior prior;
    private final QuadraticLoss model;
    private final double[] curvatures;

    /** Clauses that often hold together zigzag far less in a new order for each pass. */
    private final SplittableRandom order = new SplittableRandom(0);

    private double[] weights;
    private double value;

    ProximalNewton(Choices choices, Prior prior, double[] start) {
        this.choices = choices;
        this.prior = prior;
        model = new QuadraticLoss(choices, start.length);
        curvatures = new double[start.length];
        weights = start;
        value = value(start);
    }

    /** The position is in weights. */
    Outcome run(Patience patience) {
        for (int step = 0; step < patience.iterations(); step++) {
            Parallel.stopIfCancelled();
            model.centreAt(weights);
            int[] active = Arrays.stream(prior.free())
                    .filter(j -> weights[j] != 0 || Math.abs(model.slope(j)) > prior.penalty())
                    .toArray();
            Arrays.stream(active).forEach(j -> curvatures[j] = model.curvature(j));
            double[] goal = weights.clone();
            double gain = pass(active, goal, 1);
            boolean content = gain <= patience.gain() * Math.max(1, value);
            if (content || !advance(refined(active, goal, PASS_SHARE * gain))) {
                return new Outcome(weights, value, step, content);
            }
        }
        return new Outcome(weights, value, patience.iterations(), false);
    }

    private double[] refined(int[] active, double[] goal, double leastGain) {
        double gain = Double.POSITIVE_INFINITY;
        for (int passes = 1; passes < MAX_PASSES && gain > leastGain; passes++) {
            gain = pass(Arrays.stream(active).filter(j -> goal[j] != 0).toArray(), goal, RELAXATION);
        }
        return goal;
    }

    /** Moves each weight of the goal towards its own minimum, by soft thresholding, and returns what the model gains. */
    private double pass(int[] active, double[] goal, double share) {
        double gain = 0;
        for (int j : Shuffle.of(active, order)) {
            double slope = model.slope(j);
            double smooth = goal[j] - share * slope / curvatures[j];
            double shrink = share * prior.penalty() / curvatures[j];
            double best = Math.abs(smooth) <= shrink ? 0 : smooth - Math.copySign(shrink, smooth);
            double change = best - goal[j];
            if (change != 0) {
                gain -= change * (slope + curvatures[j] * change / 2)
                        + prior.penalty() * (Math.abs(best) - Math.abs(goal[j]));
                model.move(j, change);
                goal[j] = best;
            }
        }
        return gain;
    }

    /** Halves the way to the goal until the value falls, and says whether it did. */
    private boolean advance(double[] goal) {
        for (int halvings = 0; halvings < MAX_HALVINGS; halvings++) {
            double there = value(goal);
            if (there < value) {
                weights = goal;
                value = there;
                return true;
            }
            Vectors.add(goal, 0.5, Vectors.difference(weights, goal));
        }
        return false;
    }

    private double value(double[] at) {
        return choices.value(at)
                + prior.penalty()
                        * Arrays.stream(prior.free())
                                .mapToDouble(j -> Math.abs(at[j]))
                                .sum();
    }
}
