package dev.hunch.directed.train;

import dev.hunch.directed.combine.Counts;
import dev.hunch.directed.combine.Structure;
import dev.hunch.directed.ground.Instances;
import dev.hunch.network.Draw;
import dev.hunch.network.Variables;
import dev.hunch.optimize.Vectors;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;

/**
 * One target's distinct training examples, each with its counts of labels. They are sorted, so that what is learned does
 * not depend on the order of the worlds.
 */
final class TrainingRows {
    /** Up to this many ways to fill in an example's unknown influents are summed over. */
    private static final int MAX_COMPLETIONS = 256;

    /** Past that, its counts are the mean over this many random ways. */
    private static final int DRAWS = 16;

    /** Rows of counts, of which an example has one with the given probability. With no unknown influent there is one. */
    static final class Example implements Comparable<Example>, Serializable {
        private static final long serialVersionUID = 1L;

        final Counts[] counts;
        final double[] shares;
        final double[] labels;

        Example(Counts[] counts, double[] shares, int levels) {
            this.counts = counts;
            this.shares = shares;
            labels = new double[levels];
        }

        /** How many examples are filled in one way. */
        double mass(int way) {
            return shares[way] * Vectors.sum(labels);
        }

        /** Whether it can have no instance. */
        boolean isEmpty() {
            return Arrays.stream(counts).allMatch(Counts::isEmpty);
        }

        @Override
        public int compareTo(Example other) {
            int order = Arrays.compare(counts, other.counts);
            return order != 0 ? order : Arrays.compare(shares, other.shares);
        }
    }

    /** All that other rows need, to add these to their own. */
    record Tally(List<Example> examples, long averaged) implements Serializable {}

    private final TreeMap<Example, Example> examples = new TreeMap<>();
    private final Structure structure;
    private final Counts shape;
    private final int levels;
    private long averaged;

    TrainingRows(Structure structure) {
        this.structure = structure;
        shape = new Counts(structure.dependency());
        levels = structure.tails() + 1;
    }

    /**
     * Adds the labelled variables of one world.
     *
     * @param rates the distribution of an unknown variable
     */
    void add(Instances instances, int[] labels, IntToLongFunction copies, IntFunction<double[]> rates, long seed) {
        Example[] byRow = new Example[instances.kinds()];
        int[][] templates = instances.copiesIn(structure.dependency());
        int[] filled = labels.clone();
        var random = new SplittableRandom(seed);
        for (int variable = instances.range().first;
                variable < instances.range().end();
                variable++) {
            if (labels[variable] == Variables.UNKNOWN) {
                continue;
            }
            boolean plain = !instances.hasParents(variable);
            Example example = plain ? byRow[instances.kind(variable)] : null;
            if (example == null) {
                example = examples.computeIfAbsent(
                        example(instances, templates, variable, filled, rates, random), key -> key);
            }
            if (plain) {
                byRow[instances.kind(variable)] = example;
            }
            example.labels[labels[variable]] += (double) copies.applyAsLong(variable);
        }
    }

    private Example example(
            Instances instances,
            int[][] templates,
            int variable,
            int[] filled,
            IntFunction<double[]> rates,
            SplittableRandom random) {
        int[] parents = instances.parents(variable);
        double[][] chances = Arrays.stream(parents).mapToObj(rates).toArray(double[][]::new);
        double ways = Arrays.stream(chances).mapToDouble(own -> own.length).reduce(1, (a, b) -> a * b);
        boolean exact = ways <= MAX_COMPLETIONS;
        var completions = new TreeMap<Counts, Double>();
        Counts mean = shape.blank();
        for (int way = 0; way < (exact ? ways : DRAWS); way++) {
            double share = 1;
            for (int i = 0, rest = way; i < parents.length; rest /= chances[i++].length) {
                filled[parents[i]] =
                        exact ? rest % chances[i].length : Draw.from(chances[i], 0, chances[i].length, random);
                share *= chances[i][filled[parents[i]]];
            }
            Counts counts = shape.blank();
            instances.count(variable, filled, templates, counts);
            if (!exact) {
                mean.add(1.0 / DRAWS, counts, structure);
            } else if (share > 0) {
                if (!completions.isEmpty()) {
                    counts.shareLists(completions.firstKey());
                }
                completions.merge(counts, share, Double::sum);
            }
        }
        averaged += exact ? 0 : 1;
        return exact
                ? new Example(
                        completions.keySet().toArray(Counts[]::new),
                        completions.values().stream()
                                .mapToDouble(share -> share)
                                .toArray(),
                        levels)
                : new Example(new Counts[] {mean}, new double[] {1}, levels);
    }

    Tally tally() {
        return new Tally(examples(), averaged);
    }

    void addAll(Tally others) {
        averaged += others.averaged;
        others.examples.forEach(theirs -> Vectors.add(
                examples.computeIfAbsent(new Example(theirs.counts, theirs.shares, levels), key -> key).labels,
                1,
                theirs.labels));
    }

    Structure structure() {
        return structure;
    }

    List<Example> examples() {
        return List.copyOf(examples.keySet());
    }

    /** How many examples had too many unknown influents to sum over. */
    long averaged() {
        return averaged;
    }

    /** The counts of the labels of all examples, or of those that can have no instance. */
    double[] labels(boolean withoutInstances) {
        double[] labels = new double[levels];
        examples.keySet().stream()
                .filter(example -> !withoutInstances || example.isEmpty())
                .forEach(example -> Vectors.add(labels, 1, example.labels));
        return labels;
    }

    /** The mean number of a statement's instances in the examples that have any, or 1 if none has. */
    double meanInstances(int statement) {
        double applying = 0;
        double total = 0;
        for (Example example : examples.keySet()) {
            for (int way = 0; way < example.shares.length; way++) {
                double instances = structure.instances(statement, example.counts[way].byEntry);
                applying += instances > 0 ? example.mass(way) : 0;
                total += instances * example.mass(way);
            }
        }
        return applying == 0 ? 1 : total / applying;
    }
}
