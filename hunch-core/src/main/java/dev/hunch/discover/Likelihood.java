package dev.hunch.discover;

import dev.hunch.optimize.Box;
import dev.hunch.optimize.Lbfgs;
import dev.hunch.optimize.Objective;
import dev.hunch.optimize.Patience;
import dev.hunch.optimize.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The loss of a logistic model, in which candidates may compete. Its parameters are the intercept, the cost of competition,
 * and then a weight for each column. The first two always have their priors.
 */
@SuppressWarnings("ArrayRecordComponent")
record Likelihood(double[] weights, boolean[] truths, Optional<Competition> competition) {
    static final int INTERCEPT = 0;
    static final int COST = 1;
    static final int FIRST_WEIGHT = 2;

    private static final double INTERCEPT_WIDTH = 10;

    /** A formula counts each pair of rivals twice, so this gives its weight the width 1. */
    private static final double COST_WIDTH = 2;

    private static final Patience PATIENCE = new Patience(200, 1e-7);

    /** The parameters at a minimum, and the loss there with the priors' part. */
    static final class Optimum {
        final double[] parameters;
        final double loss;

        Optimum(double[] parameters, double loss) {
            this.parameters = parameters;
            this.loss = loss;
        }
    }

    Likelihood(Sample sample, Optional<Competition> competition) {
        this(sample.weights, sample.truths, competition);
    }

    Likelihood on(double[] otherWeights, boolean[] otherTruths) {
        return new Likelihood(otherWeights, otherTruths, competition);
    }

    /** Under a Gaussian prior of the given standard deviation on each weight. A start that is too short is filled with zeros. */
    Optimum fit(List<Values> columns, double width, double[] start) {
        int size = FIRST_WEIGHT + columns.size();
        double[] lower = new double[size];
        double[] upper = new double[size];
        Arrays.fill(lower, Double.NEGATIVE_INFINITY);
        Arrays.fill(upper, Double.POSITIVE_INFINITY);
        lower[COST] = 0;
        Point point = Lbfgs.minimize(
                        objective(columns, width), new Box(lower, upper), Arrays.copyOf(start, size), PATIENCE)
                .point();
        return new Optimum(point.x(), point.value());
    }

    /** The fit that is left when one column is taken out of another fit. */
    Optimum without(int column, List<Values> columns, double width, Optimum whole) {
        List<Values> rest = new ArrayList<>(columns);
        rest.remove(column);
        double[] start = IntStream.range(0, whole.parameters.length)
                .filter(j -> j != FIRST_WEIGHT + column)
                .mapToDouble(j -> whole.parameters[j])
                .toArray();
        return fit(rest, width, start);
    }

    /** The columns are by row. */
    Objective objective(List<Values> columns, double width) {
        double[] chances = new double[weights.length];
        double[] slopes = new double[weights.length];
        double[] bends = new double[weights.length];
        return (x, gradient, curvature) -> {
            double[] ofCost = new double[2];
            double loss = loss(scores(columns, x), x[COST], chances, ofCost);
            Arrays.fill(gradient, 0);
            Arrays.fill(curvature, 0);
            for (int row = 0; row < chances.length; row++) {
                slopes[row] = weights[row] * (chances[row] - (truths[row] ? 1 : 0));
                bends[row] = weights[row] * chances[row] * (1 - chances[row]);
                gradient[INTERCEPT] += slopes[row];
                curvature[INTERCEPT] += bends[row];
            }
            gradient[COST] = ofCost[0];
            curvature[COST] = ofCost[1];
            for (int j = 0; j < columns.size(); j++) {
                Values column = columns.get(j);
                double slope = 0;
                double bend = 0;
                for (int i = 0; i < column.keys.length; i++) {
                    double value = column.at(i);
                    slope += value * slopes[column.keys[i]];
                    bend += value * value * bends[column.keys[i]];
                }
                gradient[FIRST_WEIGHT + j] = slope;
                curvature[FIRST_WEIGHT + j] = bend;
            }
            for (int j = 0; j < x.length; j++) {
                double own = j == INTERCEPT ? INTERCEPT_WIDTH : j == COST ? COST_WIDTH : width;
                loss += x[j] * x[j] / (2 * own * own);
                gradient[j] += x[j] / (own * own);
                curvature[j] += 1 / (own * own);
            }
            return loss;
        };
    }

    private double[] scores(List<Values> columns, double[] x) {
        double[] scores = new double[weights.length];
        Arrays.fill(scores, x[INTERCEPT]);
        for (int j = 0; j < columns.size(); j++) {
            Values column = columns.get(j);
            double weight = x[FIRST_WEIGHT + j];
            for (int i = 0; weight != 0 && i < column.keys.length; i++) {
                scores[column.keys[i]] += weight * column.at(i);
            }
        }
        return scores;
    }

    /** The probability of each row that has weight. */
    double[] chances(List<Values> columns, double[] x) {
        double[] chances = new double[weights.length];
        loss(scores(columns, x), x[COST], chances, new double[2]);
        return chances;
    }

    /** Without the priors. */
    double loss(List<Values> columns, double[] x) {
        return loss(scores(columns, x), x[COST], new double[weights.length], new double[2]);
    }

    private double loss(double[] scores, double cost, double[] chances, double[] ofCost) {
        if (competition.isPresent()) {
            return competition.get().loss(scores, cost, weights, truths, chances, ofCost);
        }
        double loss = 0;
        for (int row = 0; row < scores.length; row++) {
            if (weights[row] > 0) {
                double odds = Math.exp(-Math.abs(scores[row]));
                chances[row] = (scores[row] > 0 ? 1 : odds) / (1 + odds);
                loss += weights[row]
                        * (Math.log(1 + odds) + (scores[row] > 0 == truths[row] ? 0 : Math.abs(scores[row])));
            }
        }
        return loss;
    }
}
