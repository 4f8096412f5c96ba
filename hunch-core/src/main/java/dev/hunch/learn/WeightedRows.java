package dev.hunch.learn;

import dev.hunch.query.CountRows;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;

/**
 * The distinct rows of counts among the training examples, each with its number of true and of false examples. The rows
 * are sorted, so that what is learned does not depend on the order of the worlds.
 */
public final class WeightedRows {
    private final double[][] counts;
    private final double[] positives;
    private final double[] negatives;

    public WeightedRows(List<Training<CountRows>> worlds) {
        var tallies = new TreeMap<long[], long[]>(Arrays::compare);
        for (Training<CountRows> world : worlds) {
            CountRows rows = world.grounding();
            long[][] tallyOfRow = new long[rows.distinct()][];
            for (int atom : world.labels().atoms()) {
                int row = rows.rowOf(atom);
                if (tallyOfRow[row] == null) {
                    tallyOfRow[row] = tallies.computeIfAbsent(rows.row(row), key -> new long[2]);
                }
                tallyOfRow[row][world.labels().isTrue(atom) ? 1 : 0]++;
            }
        }
        counts = tallies.keySet().stream().map(WeightedRows::real).toArray(double[][]::new);
        negatives = tallies.values().stream().mapToDouble(tally -> tally[0]).toArray();
        positives = tallies.values().stream().mapToDouble(tally -> tally[1]).toArray();
    }

    public static double[] real(long[] counts) {
        return Arrays.stream(counts).asDoubleStream().toArray();
    }

    public int size() {
        return counts.length;
    }

    /** The row itself, for hot loops. It must not be changed. */
    public double[] counts(int row) {
        return counts[row];
    }

    public double positives(int row) {
        return positives[row];
    }

    public double negatives(int row) {
        return negatives[row];
    }

    public double examples(int row) {
        return positives[row] + negatives[row];
    }

    /** The share of true labels among all examples. */
    public double baseRate() {
        double trues = Arrays.stream(positives).sum();
        return trues / (trues + Arrays.stream(negatives).sum());
    }
}
