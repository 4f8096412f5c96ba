package dev.hunch.directed.combine;

import dev.hunch.common.InputException;
import dev.hunch.logic.Attribute;
import dev.hunch.logic.Binning;
import dev.hunch.logic.Dependency;
import dev.hunch.logic.Distribution;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Slope;
import dev.hunch.logic.Statement;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns a row of counts into one target's distribution, under a model's numbers. Not for use by two threads. */
public final class Combiner {
    private final Structure structure;
    private final double[][] tails;
    private final double[] weights;
    private final @Nullable LogisticTable[] tables;
    private final Votes votes;
    private final double[] above;
    private final double[] notAbove;

    public Combiner(Dependency dependency, OuterRule outer) {
        outer.checkWeights(dependency.statements());
        structure = new Structure(dependency, outer);
        tails = new double[structure.tails()][structure.entries()];
        weights = dependency.statements().stream()
                .mapToDouble(s -> s.weight().map(Statement.Weight::value).orElse(1.0))
                .toArray();
        tables = structure.logisticTables();
        votes = new Votes(weights.length);
        above = new double[tails.length];
        notAbove = new double[tails.length];
        for (int s = 0; s < weights.length; s++) {
            Influence influence = dependency.influences().get(s);
            requireLines(influence);
            for (int row = 0; row < influence.rows(); row++) {
                Distribution entry = influence.table().get(row);
                if (entry == null) {
                    throw noRow(influence, row, dependency.target());
                }
                double[] own = Tails.of(entry.normalised());
                for (int level = 0; level < tails.length; level++) {
                    tails[level][structure.tableStart(s) + row] = own[level];
                }
            }
            LogisticTable table = tables[s];
            if (table != null) {
                table.read(influence);
            }
        }
    }

    private static InputException noRow(Influence influence, int row, Attribute target) {
        if (influence.statement().isTranslated()) {
            return influence.error(
                    "a probability here has no value yet", "Learn the model first, or write the number.");
        }
        String name = influence.rowName(row);
        String entry = target.isBinary() ? "0.8" : "{" + target.values().get(0) + ": 1}";
        return influence.error(
                "this statement has no "
                        + (influence.table().isEmpty() ? "table of probabilities" : "row for '" + name + "'"),
                "Learn the model first, or type a row such as '" + name + " -> " + entry
                        + "' for each combination of values.");
    }

    private static void requireLines(Influence influence) {
        for (Binning binning : influence.binnings()) {
            if (binning.origin() == Binning.Origin.UNKNOWN) {
                throw binning.keys()
                        .error(
                                "this number has no cuts yet",
                                "Learn the model first, or give it bins, as in bins(3, 6).");
            }
        }
        for (Slope slope : influence.slopes()) {
            if (slope.line().isEmpty()) {
                throw slope.number()
                        .atom()
                        .error(
                                "this number has no slope yet",
                                "Learn the model first, or type a line such as 'slope 0.1' below the statement.");
            }
        }
    }

    public Dependency dependency() {
        return structure.dependency();
    }

    /** Whether the target is true just if one of its instances, each by itself, makes it so. */
    public boolean hasIndependentCauses() {
        return structure.outer() instanceof OuterNoisyOr
                && dependency().target().isBinary()
                && !dependency().hasLogisticTable()
                && IntStream.range(0, weights.length)
                        .allMatch(s -> weights[s] == 1 && structure.inner(s) instanceof InnerNoisyOr);
    }

    /** The chance that some instances, counted by entry, make such a target true. */
    public Chance causedBy(double[] counts) {
        return structure.inner(0).combine(counts, tails[0], 0, counts.length, 1);
    }

    public void combine(Counts counts, double[] probabilities) {
        LogisticTable.predict(tables, counts);
        for (int level = 0; level < tails.length; level++) {
            if (!structure.vote(counts.byEntry, level, tails[level], weights, tables, votes)) {
                System.arraycopy(otherwise().normalised(), 0, probabilities, 0, probabilities.length);
                return;
            }
            Chance chance = structure.outer().combine(votes);
            above[level] = chance.yes();
            notAbove[level] = chance.no();
        }
        Tails.toProbabilities(above, notAbove, probabilities);
    }

    /**
     * The {@link Shapley} value of each statement that has an instance, in order. With {@code start}, which stands for the level's
     * probability when none applies, they add up to that level's probability.
     */
    public double[] shares(Counts counts, int level, double start) {
        LogisticTable.predict(tables, counts);
        Votes[] byTail = new Votes[tails.length];
        for (int tail = 0; tail < tails.length; tail++) {
            byTail[tail] = new Votes(weights.length);
            structure.vote(counts.byEntry, tail, tails[tail], weights, tables, byTail[tail]);
        }
        return new Shapley(structure.outer(), byTail, level, start).values();
    }

    private Distribution otherwise() {
        List<Statement> statements = dependency().statements();
        return dependency()
                .otherwise()
                .orElseThrow(() -> statements
                        .get(statements.size() - 1)
                        .place()
                        .after()
                        .error(
                                "some candidates have no instance of any statement, and the model has no 'otherwise'",
                                "Add a line such as 'otherwise -> 0.02' after the last table, or learn the model."));
    }
}
