package dev.hunch.markov;

import static dev.hunch.optimize.Vectors.add;
import static dev.hunch.optimize.Vectors.dot;

import dev.hunch.learn.Training;
import dev.hunch.learn.WeightedRows;
import dev.hunch.optimize.Logistic;
import dev.hunch.optimize.Objective;
import dev.hunch.optimize.Whitening;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * −log P(labels | evidence) + Σ w² / 2σ². Its gradient is E[n] − n(data) + w / σ², where n counts a clause's true
 * groundings. The expectation is exact, and an atom with no label sums out.
 *
 * <p>The counts of a table's clauses add up to the size of a domain, so they are large and collinear. The variables
 * are therefore whitened coordinates, from which {@link #weights} gives w.
 */
final class ConditionalLikelihood implements Objective {
    /** The log-odds past which a fitted probability is within a billionth of 0 or 1. */
    private static final double CERTAIN = 21;

    private final WeightedRows rows;
    private final int[] signs;
    private final double precision;

    /** For each coordinate, the change in the clauses' log-odds per grounding. */
    private final List<double[]> axes;

    /** By row and coordinate: the change in the atom's log-odds. */
    private final double[][] features;

    ConditionalLikelihood(List<Training<GroundNetwork>> worlds, double priorDeviation) {
        rows = new WeightedRows(worlds.stream()
                .map(world -> new Training<>(world.grounding().unitClauses(), world.labels()))
                .toList());
        signs = worlds.get(0).grounding().signs();
        precision = 1 / (priorDeviation * priorDeviation);
        double rate = Math.max(1e-6, Math.min(1 - 1e-6, rows.baseRate()));
        double[][] columns = new double[signs.length][rows.size()];
        for (int row = 0; row < rows.size(); row++) {
            double spread = Math.sqrt(rows.examples(row) * rate * (1 - rate));
            for (int clause = 0; clause < signs.length; clause++) {
                columns[clause][row] = spread * rows.counts(row)[clause];
            }
        }
        axes = Whitening.axes(columns, precision);
        features = new double[rows.size()][];
        Arrays.setAll(
                features,
                row -> axes.stream()
                        .mapToDouble(axis -> dot(axis, rows.counts(row)))
                        .toArray());
    }

    /** The number of coordinates, which is less than that of the clauses if the data leaves some weights open. */
    int dimension() {
        return axes.size();
    }

    double[] weights(double[] coordinates) {
        double[] slopes = slopes(coordinates);
        return IntStream.range(0, signs.length)
                .mapToDouble(clause -> signs[clause] * slopes[clause])
                .toArray();
    }

    private double[] slopes(double[] coordinates) {
        double[] slopes = new double[signs.length];
        for (int k = 0; k < coordinates.length; k++) {
            add(slopes, coordinates[k], axes.get(k));
        }
        return slopes;
    }

    @Override
    public double evaluate(double[] coordinates, double[] gradient, double[] curvature) {
        double[] slopes = slopes(coordinates);
        double value = precision * dot(slopes, slopes) / 2;
        Arrays.setAll(gradient, k -> precision * dot(slopes, axes.get(k)));
        Arrays.setAll(curvature, k -> precision * dot(axes.get(k), axes.get(k)));
        for (int row = 0; row < rows.size(); row++) {
            double[] feature = features[row];
            double logOdds = dot(feature, coordinates);
            double yes = Logistic.sigmoid(logOdds);
            double no = Logistic.sigmoid(-logOdds);
            value -= rows.positives(row) * Logistic.logSigmoid(logOdds)
                    + rows.negatives(row) * Logistic.logSigmoid(-logOdds);
            add(gradient, rows.negatives(row) * yes - rows.positives(row) * no, feature);
            double variance = rows.examples(row) * yes * no;
            for (int k = 0; k < feature.length; k++) {
                curvature[k] += variance * feature[k] * feature[k];
            }
        }
        return value;
    }

    /** Whether some example is fitted with certainty, as happens when a clause separates the labels. */
    boolean isCertainOfSome(double[] coordinates) {
        return Arrays.stream(features).anyMatch(feature -> Math.abs(dot(feature, coordinates)) > CERTAIN);
    }
}
