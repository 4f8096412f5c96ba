package dev.hunch.directed;

import dev.hunch.learn.WeightedRows;
import dev.hunch.optimize.Box;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;

/** Where the parameters may lie, and where to start looking. */
final class SearchSpace {
    /** How near an entry may come to 0 or 1. The margin keeps the log loss finite. */
    private static final double MARGIN = 1e-12;

    private final Structure structure;
    private final double baseRate;

    /** By statement: the number of instances that starting points are scaled to. */
    private final double[] typicalInstances;

    /** By entry: the examples, and the true ones, each counted by the share of its instances that are on that row. */
    private final double[] examples;

    private final double[] positives;

    SearchSpace(Structure structure, WeightedRows rows) {
        this.structure = structure;
        baseRate = rows.baseRate();
        typicalInstances = new double[structure.statements()];
        examples = new double[structure.entries()];
        positives = new double[structure.entries()];
        for (int s = 0; s < structure.statements(); s++) {
            double applying = 0;
            double total = 0;
            double most = 0;
            for (int row = 0; row < rows.size(); row++) {
                double instances = structure.instances(s, rows.counts(row));
                if (instances > 0) {
                    applying += rows.examples(row);
                    total += rows.examples(row) * instances;
                    most = Math.max(most, instances);
                    for (int entry = structure.tableStart(s); entry < structure.tableEnd(s); entry++) {
                        examples[entry] += rows.examples(row) * rows.counts(row)[entry] / instances;
                        positives[entry] += rows.positives(row) * rows.counts(row)[entry] / instances;
                    }
                }
            }
            // The example with the most instances must not start with a noisy-or that underflows.
            typicalInstances[s] = applying == 0 ? 1 : Math.max(total / applying, most / 20);
        }
    }

    /** Whether any training example has an instance on this row. */
    boolean isSeen(int entry) {
        return examples[entry] > 0;
    }

    Box box() {
        double[] lower =
                parameters(entry -> MARGIN, statement -> structure.outer().leastWeight());
        double[] upper = new double[structure.parameters()];
        Arrays.setAll(upper, i -> i < structure.entries() ? 1 - MARGIN : 1);
        return new Box(lower, upper);
    }

    /** Each entry at the rate of true labels on its row. */
    double[] informedStart() {
        return parameters(
                entry -> Math.max(1e-6, Math.min(0.98, (positives[entry] + baseRate) / (examples[entry] + 1))),
                statement -> 0.5);
    }

    double[] randomStart(SplittableRandom random) {
        return parameters(entry -> random.nextDouble(0.02, 0.98), statement -> random.nextDouble(0.1, 0.9));
    }

    /** Parameters under which a typical example, with all its instances on one row, gets the given probability. */
    private double[] parameters(IntToDoubleFunction probability, IntToDoubleFunction weight) {
        double[] parameters = new double[structure.parameters()];
        for (int s = 0; s < structure.statements(); s++) {
            for (int entry = structure.tableStart(s); entry < structure.tableEnd(s); entry++) {
                parameters[entry] =
                        structure.inner(s).uniformEntry(probability.applyAsDouble(entry), typicalInstances[s]);
            }
            parameters[structure.weightIndex(s)] = weight.applyAsDouble(s);
        }
        return parameters;
    }
}
