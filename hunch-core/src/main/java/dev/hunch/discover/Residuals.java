package dev.hunch.discover;

import dev.hunch.optimize.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What a model leaves unexplained, and from that the gain that one more feature promises: gradient² / (2 · curvature), which is
 * what one Newton step on its weight would take off the loss. This is Rao's score test, with a unit of curvature for the prior.
 */
final class Residuals {
    /** The gain of a product with a factor that is true or false, and with its negation. */
    record Split(double with, double without) {}

    /** A gain below this is what is left of a sum that should be 0. */
    static final double ROUNDING = 1e-18;

    private final Sample sample;

    /** By row: the label less its probability, and the variance, each times the weight. */
    final double[] errors;

    private final double[] variances;
    private final Sums plain;
    private final Sums mirrored;

    /** The model's own columns, times √variance, made orthogonal under their prior. */
    private final List<double[]> basis = new ArrayList<>();

    private final double[] roots;

    Residuals(Sample sample, Likelihood likelihood, List<Values> columns, double[] parameters) {
        this(sample, likelihood, likelihood.chances(columns, parameters), columns);
    }

    Residuals(Sample sample, Likelihood likelihood, double[] chances, List<Values> columns) {
        this.sample = sample;
        errors = new double[chances.length];
        variances = new double[chances.length];
        Arrays.setAll(errors, row -> likelihood.weights()[row] * ((likelihood.truths()[row] ? 1 : 0) - chances[row]));
        Arrays.setAll(variances, row -> likelihood.weights()[row] * chances[row] * (1 - chances[row]));
        roots = Arrays.stream(variances).map(Math::sqrt).toArray();
        plain = new Sums(errors, variances, variances);
        if (sample.symmetry == Symmetry.NONE) {
            mirrored = plain;
        } else {
            double[] both = new double[chances.length];
            Arrays.setAll(both, row -> variances[row] + variances[sample.twins[row]]);
            mirrored = new Sums(sample.mirrored(errors), both, sample.mirrored(variances));
        }
        double[] ones = new double[chances.length];
        Arrays.fill(ones, 1);
        extendBasis(ones, 0.01);
        columns.forEach(column -> extendBasis(column.dense(chances.length), 1));
    }

    /** Each column has a coordinate of its own for the prior, which later columns are orthogonal to. */
    private void extendBasis(double[] column, double prior) {
        int rows = column.length;
        double[] vector = new double[rows + basis.size() + 1];
        for (int row = 0; row < rows; row++) {
            vector[row] = roots[row] * column[row];
        }
        vector[vector.length - 1] = Math.sqrt(prior);
        for (double[] axis : basis) {
            double[] padded = Arrays.copyOf(axis, vector.length);
            Vectors.add(vector, -Vectors.dot(padded, vector), padded);
        }
        double length = Math.sqrt(Vectors.dot(vector, vector));
        basis.add(Arrays.stream(vector).map(value -> value / length).toArray());
    }

    /** The gain when the model's other weights may move too. */
    double promise(Offer offer) {
        return promise(offer.column(sample));
    }

    double promise(double[] column) {
        double gradient = 0;
        double curvature = 1;
        double[] along = new double[basis.size()];
        for (int row = 0; row < column.length; row++) {
            if (column[row] != 0) {
                double scaled = roots[row] * column[row];
                gradient += errors[row] * column[row];
                curvature += scaled * scaled;
                for (int axis = 0; axis < along.length; axis++) {
                    along[axis] += scaled * basis.get(axis)[row];
                }
            }
        }
        return gradient * gradient / (2 * Math.max(1, curvature - Vectors.dot(along, along)));
    }

    /** A quick estimate of that, in which only the intercept moves. */
    double roughPromise(Offer offer) {
        Sums sums = offer.readsTarget(sample) ? plain : mirrored;
        double[] moments = sums.moments(offer.values());
        return gain(moments[0], moments[1], moments[2]);
    }

    /** By length: the rough promise of a test that holds of just the first so many of these rows. */
    double[] prefixes(int[] rows) {
        double[] promises = new double[rows.length + 1];
        double gradient = 0;
        double square = 0;
        double mean = 0;
        for (int i = 0; i < rows.length; i++) {
            gradient += mirrored.byRow[0][rows[i]];
            square += mirrored.byRow[1][rows[i]];
            mean += mirrored.byRow[2][rows[i]];
            promises[i + 1] = gain(gradient, square, mean);
        }
        return promises;
    }

    private double gain(double gradient, double square, double mean) {
        return gradient * gradient / (2 * (1 + Math.max(0, square - mean * mean / (plain.totals[1] + 0.01))));
    }

    /** Rough promises of the products of one feature with each of some that are true or false. */
    List<Split> splits(Offer anchor, List<Offer> partners) {
        Sums sums = mirrored.times(sample.byRow(anchor.values()));
        List<Split> splits = new ArrayList<>();
        for (Offer partner : partners) {
            double[] in = sums.moments(partner.values());
            splits.add(new Split(
                    gain(in[0], in[1], in[2]),
                    gain(sums.totals[0] - in[0], sums.totals[1] - in[1], sums.totals[2] - in[2])));
        }
        return splits;
    }

    /** What a feature's values are multiplied with, and their squares, and the values again for its overlap with the intercept. */
    private final class Sums {
        private final double[][] byRow;
        private final double[] totals;
        private final Map<Integer, double[][]> byFrame = new HashMap<>();

        Sums(double[]... byRow) {
            this.byRow = byRow;
            totals = Arrays.stream(byRow).mapToDouble(Vectors::sum).toArray();
        }

        Sums times(double[] factor) {
            double[][] scaled = new double[3][factor.length];
            for (int row = 0; row < factor.length; row++) {
                scaled[0][row] = byRow[0][row] * factor[row];
                scaled[1][row] = byRow[1][row] * factor[row] * factor[row];
                scaled[2][row] = byRow[2][row] * factor[row];
            }
            return new Sums(scaled);
        }

        double[] moments(Values values) {
            double[][] byKey = byFrame.computeIfAbsent(
                    values.frame,
                    frame -> Arrays.stream(byRow).map(sample.frame(frame)::sums).toArray(double[][]::new));
            double[] slopes = byKey[0];
            double[] squares = byKey[1];
            double[] means = byKey[2];
            double gradient = 0;
            double square = 0;
            double mean = 0;
            for (int i = 0; i < values.keys.length; i++) {
                int key = values.keys[i];
                double value = values.at(i);
                gradient += value * slopes[key];
                square += value * value * squares[key];
                mean += value * means[key];
            }
            return new double[] {gradient, square, mean};
        }
    }
}
