package dev.hunch.markov.ground;

import com.carrotsearch.hppc.procedures.IntDoubleProcedure;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The distinct <em>rows</em> of one world: sums of weights with coefficients. A row is an earlier row plus some more
 * weights, mostly one, so millions of ground clauses share a few rows, and all their costs take one pass. Row 0 is empty.
 */
public final class FeatureTree {

    private final int[] parents;

    /** By row: its first entry. The entries of a row run up to the next row's first. */
    private final int[] starts;

    private final int[] columns;
    private final double[] coefficients;

    /** By column: the index of its weight, and what its coefficients are multiplied by. */
    private final int[] weightOf;

    private final double[] factorOf;

    FeatureTree(int[] parents, int[] starts, int[] columns, double[] coefficients, int[] weightOf, double[] factorOf) {
        this.parents = parents;
        this.starts = starts;
        this.columns = columns;
        this.coefficients = coefficients;
        this.weightOf = weightOf;
        this.factorOf = factorOf;
    }

    /** The same rows over other weights. Weight j becomes {@code others[j]}, whose value is {@code scales[others[j]]} times as large. */
    FeatureTree over(int[] others, double[] scales) {
        return new FeatureTree(
                parents,
                starts,
                columns,
                coefficients,
                Arrays.stream(weightOf).map(weight -> others[weight]).toArray(),
                IntStream.range(0, weightOf.length)
                        .mapToDouble(column -> factorOf[column] / scales[others[weightOf[column]]])
                        .toArray());
    }

    public int size() {
        return parents.length;
    }

    /** Gives each weight of a row, with its coefficient. */
    public void visit(int row, IntDoubleProcedure visitor) {
        for (int node = row; node > 0; node = parents[node]) {
            for (int entry = starts[node + 1] - 1; entry >= starts[node]; entry--) {
                visitor.apply(weightOf[columns[entry]], coefficients[entry] * factorOf[columns[entry]]);
            }
        }
    }

    /** The value of each row. */
    public double[] costs(double[] weights) {
        double[] byColumn = new double[weightOf.length];
        Arrays.setAll(byColumn, column -> weights[weightOf[column]] * factorOf[column]);
        double[] costs = new double[parents.length];
        for (int row = 1; row < costs.length; row++) {
            double cost = costs[parents[row]];
            for (int entry = starts[row], end = starts[row + 1]; entry < end; entry++) {
                cost += coefficients[entry] * byColumn[columns[entry]];
            }
            costs[row] = cost;
        }
        return costs;
    }

    /** Adds Σ mass · row to a vector over the weights. It overwrites the masses. */
    public void addTo(double[] vector, double[] massByRow) {
        double[] byColumn = new double[weightOf.length];
        for (int row = parents.length - 1; row > 0; row--) {
            double mass = massByRow[row];
            for (int entry = starts[row], end = starts[row + 1]; mass != 0 && entry < end; entry++) {
                byColumn[columns[entry]] += coefficients[entry] * mass;
            }
            massByRow[parents[row]] += mass;
        }
        for (int column = 0; column < byColumn.length; column++) {
            vector[weightOf[column]] += byColumn[column] * factorOf[column];
        }
    }
}
