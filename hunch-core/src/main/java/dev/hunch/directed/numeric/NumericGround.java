package dev.hunch.directed.numeric;

import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.directed.ground.InstanceValues;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Binning;
import dev.hunch.logic.Cases;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Quantity;
import dev.hunch.logic.Query;
import dev.hunch.logic.Slope;
import dev.hunch.logic.Term;
import dev.hunch.run.TooLarge;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The instances of each statement for the candidates of one world. Numbers are kept as they are, so that each fold can cut them. */
public final class NumericGround {
    /**
     * Instances that agree in the influents that are no numbers.
     *
     * @param cases the value of each such influent
     * @param owners the candidate that each bears on
     * @param times how many instances each stands for
     * @param numbers those that are binned, and then those that have a slope, each by instance
     */
    @SuppressWarnings("ArrayRecordComponent")
    private record Batch(int[] cases, int[] owners, long[] times, double[][] numbers) {}

    /**
     * A statement's instances, in the order of their candidates.
     */
    static final class Instances {

        /** By candidate, and one more: its first instance. */
        final int[] starts;

        final int[] rows;

        /** Each one's share of its candidate's instances, which the inner mean weighs equally. */
        final double[] shares;

        /** By number that picks a row, and then by instance. */
        final double[][] binned;

        /** The same for the slopes. A missing number is NaN. */
        final double[][] sloped;

        Instances(int[] starts, int[] rows, double[] shares, double[][] binned, double[][] sloped) {
            this.starts = starts;
            this.rows = rows;
            this.shares = shares;
            this.binned = binned;
            this.sloped = sloped;
        }

        boolean has(int atom) {
            return starts[atom + 1] > starts[atom];
        }

        IntStream of(int atom) {
            return IntStream.range(starts[atom], starts[atom + 1]);
        }

        Instances with(double[][] otherSloped) {
            return new Instances(starts, rows, shares, binned, otherSloped);
        }
    }

    private final int atoms;
    private final List<List<Batch>> byStatement = new ArrayList<>();

    NumericGround(FociModel model, Evidence world, Relation keys) {
        atoms = keys.size();
        for (Influence influence : model.influences()) {
            refuseUnknown(model, world, influence);
            try {
                byStatement.add(batches(model, world, keys, influence));
            } catch (TooLarge e) {
                throw influence.error("the instances of this statement do not fit in memory", TooLarge.advice());
            }
        }
    }

    private static void refuseUnknown(FociModel model, Evidence world, Influence influence) {
        Stream.concat(
                        influence.influents().stream().map(Cases::source),
                        model.derivations().stream().flatMap(derivation -> derivation.inputs().stream()))
                .filter(world.unknown()::containsKey)
                .sorted()
                .findFirst()
                .ifPresent(name -> {
                    throw model.schema()
                            .predicate(name)
                            .error(
                                    world.name() + " leaves some atoms of '" + name
                                            + "' unknown, and a numeric target cannot sum them out",
                                    "Give each its truth, or make the influent a number, which may be missing.");
                });
    }

    private static List<Batch> batches(FociModel model, Evidence world, Relation keys, Influence influence) {
        List<Cases> influents = influence.influents();
        List<Quantity> numbers = Stream.concat(
                        influence.binnings().stream().map(Binning::number),
                        influence.slopes().stream().map(Slope::number))
                .toList();
        List<Term> terms = numbers.stream()
                .flatMap(number -> number.atom().terms().stream())
                .toList();
        List<Batch> batches = new ArrayList<>();
        for (int row = 0; row < influence.rows(); row++) {
            int[] cases = new int[influents.size()];
            List<Atom> literals = new ArrayList<>();
            boolean firstBins = true;
            for (int i = 0; i < cases.length; i++) {
                cases[i] = influence.caseOf(i, row);
                if (influents.get(i).binning().isEmpty()) {
                    literals.add(influents.get(i).literals().get(cases[i]));
                } else {
                    firstBins &= cases[i] == 0;
                }
            }
            for (Query query : firstBins ? influence.instances() : List.<Query>of()) {
                var found = new InstanceValues(
                        world, model.schema(), model.dependencies().get(0).target(), keys, query.and(literals), terms);
                batches.add(new Batch(
                        cases,
                        found.owners(),
                        IntStream.range(0, found.size()).mapToLong(found::times).toArray(),
                        numbers.stream().map(found::numbers).toArray(double[][]::new)));
            }
        }
        return batches;
    }

    int atoms() {
        return atoms;
    }

    /** Those of each statement, under the model's cuts. */
    List<Instances> instances(FociModel model) {
        return IntStream.range(0, byStatement.size())
                .mapToObj(statement ->
                        instances(byStatement.get(statement), model.influences().get(statement)))
                .toList();
    }

    private Instances instances(List<Batch> batches, Influence influence) {
        int binned = influence.binnings().size();
        int[] starts = new int[atoms + 1];
        double[] totals = new double[atoms];
        for (Batch batch : batches) {
            present(batch, binned).forEach(i -> {
                starts[batch.owners[i] + 1]++;
                totals[batch.owners[i]] += (double) batch.times[i];
            });
        }
        IntStream.range(0, atoms).forEach(atom -> starts[atom + 1] += starts[atom]);
        int[] next = starts.clone();
        int[] rows = new int[starts[atoms]];
        double[] shares = new double[rows.length];
        double[][] numbers = new double[binned + influence.slopes().size()][rows.length];
        for (Batch batch : batches) {
            present(batch, binned).forEach(i -> {
                int at = next[batch.owners[i]]++;
                rows[at] = row(batch, i, influence);
                shares[at] = (double) batch.times[i] / totals[batch.owners[i]];
                for (int number = 0; number < numbers.length; number++) {
                    numbers[number][at] = batch.numbers[number][i];
                }
            });
        }
        return new Instances(
                starts,
                rows,
                shares,
                Arrays.copyOf(numbers, binned),
                Arrays.copyOfRange(numbers, binned, numbers.length));
    }

    /** A binding whose binned number is missing is on no row, and so is no instance. */
    private static IntStream present(Batch batch, int binned) {
        return IntStream.range(0, batch.owners.length)
                .filter(i -> IntStream.range(0, binned).noneMatch(number -> Double.isNaN(batch.numbers[number][i])));
    }

    private static int row(Batch batch, int instance, Influence influence) {
        int row = 0;
        for (int i = 0, number = 0; i < batch.cases.length; i++) {
            Optional<Binning> binning = influence.influents().get(i).binning();
            row += influence.stride(i)
                    * (binning.isPresent() ? binning.get().binOf(batch.numbers[number++][instance]) : batch.cases[i]);
        }
        return row;
    }
}
