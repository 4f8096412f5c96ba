package dev.hunch.directed.train;

import dev.hunch.directed.combine.Rounding;
import dev.hunch.directed.combine.Structure;
import dev.hunch.directed.combine.Tails;
import dev.hunch.logic.Distribution;
import dev.hunch.logic.Statement;
import dev.hunch.optimize.Box;
import dev.hunch.optimize.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;

/** Where one target's parameters may lie, and where to start looking. */
final class SearchSpace {
    /** How near a stick may come to 0 or 1. The margin keeps the log loss finite. */
    private static final double MARGIN = 1e-12;

    private final Structure structure;
    final LogisticTerms terms;
    private final double[] baseRate;

    /** By statement: the number of instances that starting points are scaled to. */
    private final double[] typicalInstances;

    /** By entry and level: the labels, each counted by the share of its example's instances that are on that entry. */
    private final double[][] labels;

    /** The width is that of the prior on the logistic tables' terms. */
    SearchSpace(TrainingRows rows, double width) {
        terms = new LogisticTerms(rows, width);
        structure = rows.structure();
        baseRate = Rounding.shares(rows.labels(false)).normalised();
        typicalInstances = new double[structure.statements()];
        labels = new double[structure.entries()][baseRate.length];
        List<TrainingRows.Example> examples = rows.examples();
        for (int s = 0; s < structure.statements(); s++) {
            double most = 0;
            for (TrainingRows.Example example : examples) {
                for (int way = 0; way < example.shares.length; way++) {
                    double instances = structure.instances(s, example.counts[way].byEntry);
                    most = Math.max(most, instances);
                    for (int entry = structure.tableStart(s); instances > 0 && entry < structure.tableEnd(s); entry++) {
                        Vectors.add(
                                labels[entry],
                                example.shares[way] * example.counts[way].byEntry[entry] / instances,
                                example.labels);
                    }
                }
            }
            // The example with the most instances must not start with a product of chances that underflows.
            typicalInstances[s] = Math.max(rows.meanInstances(s), most / 20);
        }
    }

    /** Whether any training example has an instance on this entry. */
    boolean isSeen(int entry) {
        return Vectors.sum(labels[entry]) > 0;
    }

    /** A fixed entry or weight has no room. */
    Box box() {
        double[] lower = new double[terms.end()];
        double[] upper = new double[lower.length];
        Arrays.setAll(
                lower,
                i -> i < structure.weightIndex(0) ? MARGIN : structure.outer().leastWeight());
        Arrays.setAll(upper, i -> i < structure.weightIndex(0) ? 1 - MARGIN : 1);
        for (int s = 0; s < structure.statements(); s++) {
            for (int entry = structure.tableStart(s); entry < structure.tableEnd(s); entry++) {
                Optional<Distribution> fixed = structure.typed(s, entry).filter(Distribution::fixed);
                for (int level = 0; fixed.isPresent() && level < structure.tails(); level++) {
                    int index = structure.stickIndex(level, entry);
                    lower[index] = Math.max(
                            MARGIN,
                            Math.min(
                                    1 - MARGIN, Tails.stick(Tails.of(fixed.get().normalised()), level)));
                    upper[index] = lower[index];
                }
            }
        }
        terms.bound(lower, upper);
        for (int s = 0; s < structure.statements(); s++) {
            Statement statement = structure.influence(s).statement();
            if (statement.hasFixedWeight()) {
                lower[structure.weightIndex(s)] =
                        statement.weight().orElseThrow().value();
                upper[structure.weightIndex(s)] = lower[structure.weightIndex(s)];
            }
        }
        return new Box(lower, upper);
    }

    /** Each entry at the rates of the labels on it. */
    double[] informedStart() {
        return parameters(
                (entry, level) -> {
                    double[] smoothed = Vectors.plus(labels[entry], 1, baseRate);
                    return Math.max(
                            1e-6,
                            Math.min(
                                    0.98,
                                    Tails.stick(
                                            Tails.of(Rounding.shares(smoothed).normalised()), level)));
                },
                () -> 0.5);
    }

    double[] randomStart(SplittableRandom random) {
        return parameters((entry, level) -> random.nextDouble(0.02, 0.98), () -> random.nextDouble(0.1, 0.9));
    }

    private interface Sticks {
        double of(int entry, int level);
    }

    /** Parameters under which a typical example, with all its instances on one entry, gets the given sticks. */
    private double[] parameters(Sticks sticks, DoubleSupplier weight) {
        double[] parameters = new double[terms.end()];
        double[] tails = new double[structure.tails()];
        for (int s = 0; s < structure.statements(); s++) {
            for (int entry = structure.tableStart(s); entry < structure.tableEnd(s); entry++) {
                double wanted = 1;
                for (int level = 0; level < tails.length; level++) {
                    wanted *= sticks.of(entry, level);
                    tails[level] = wanted;
                }
                double[] own = uniformEntry(s, tails);
                for (int level = 0; level < tails.length; level++) {
                    parameters[structure.stickIndex(level, entry)] = Tails.stick(own, level);
                }
            }
            parameters[structure.weightIndex(s)] = weight.getAsDouble();
        }
        return parameters;
    }

    /** The tails of the entry that gives these when all of a typical example's instances have it. */
    private double[] uniformEntry(int statement, double[] tails) {
        double instances = typicalInstances[statement];
        if (!structure.influence(statement).isProduct()) {
            return Arrays.stream(tails)
                    .map(tail -> structure.inner(statement).uniformEntry(tail, instances))
                    .toArray();
        }
        double[][] byLevel =
                Arrays.stream(tails).mapToObj(tail -> new double[] {tail}).toArray(double[][]::new);
        double[] roots = Arrays.stream(Tails.probabilities(byLevel, 0))
                .map(p -> Math.pow(p, 1 / instances))
                .toArray();
        return Tails.of(Rounding.shares(roots).normalised());
    }
}
