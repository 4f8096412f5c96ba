package dev.hunch.directed.train;

import dev.hunch.common.Note;
import dev.hunch.directed.combine.Chance;
import dev.hunch.directed.combine.Counts;
import dev.hunch.directed.combine.LogisticTable;
import dev.hunch.directed.combine.OuterLogistic;
import dev.hunch.directed.combine.Rounding;
import dev.hunch.directed.combine.Structure;
import dev.hunch.directed.combine.Tails;
import dev.hunch.logic.Distribution;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Influent;
import dev.hunch.logic.Slope;
import dev.hunch.logic.Template;
import dev.hunch.text.Place;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The parameters of one target's {@linkplain LogisticTable logistic tables}, besides their rows. They follow the weights.
 *
 * <p>Each group of terms has a parameter for each level but the lowest, whose term is 0. A parameter is in units that make the
 * data's of no account: a slope is per standard deviation of its number, and under a product, where m instances add up, every term
 * is divided by √m. One Gaussian prior then suits them all.
 */
final class LogisticTerms {
    /**
     * Terms from {@code first} on, each of which is {@code unit} times a parameter. Under a trend each is that much more than the
     * term before it, so that a bound on the parameters keeps them in order.
     */
    private record Group(int statement, int first, double unit, Influent.Trend trend) {}

    /** Where a number lies among the training examples. The deviation is 0 if it does not vary. */
    private record Spread(double centre, double deviation) {}

    private final Structure structure;
    private final int tails;
    private final List<Group> groups = new ArrayList<>();
    private final List<List<Spread>> spreads = new ArrayList<>();

    /** The prior's cost is this times the sum of squares of a group's terms about their mean, which favours no level. */
    private final double stiffness;

    /** With two levels, the width is the standard deviation of a parameter. */
    LogisticTerms(TrainingRows rows, double width) {
        structure = rows.structure();
        tails = structure.tails();
        stiffness = (tails + 1) / (2.0 * tails * width * width);
        @Nullable LogisticTable[] tables = structure.logisticTables();
        for (int s = 0; s < tables.length; s++) {
            spreads.add(new ArrayList<>());
            LogisticTable table = tables[s];
            if (table != null) {
                addGroups(s, table, rows);
            }
        }
    }

    private void addGroups(int s, LogisticTable table, TrainingRows rows) {
        Influence influence = structure.influence(s);
        double unit = influence.isProduct() ? 1 / Math.sqrt(rows.meanInstances(s)) : 1;
        for (int j = 0; j < influence.slopes().size(); j++) {
            Spread spread = spread(s, j, rows.examples());
            spreads.get(s).add(spread);
            double perUnit = spread.deviation() > 0 ? unit / spread.deviation() : 0;
            groups.add(new Group(
                    s, table.slope(j), perUnit, influence.slopes().get(j).trend()));
            groups.add(new Group(s, table.missing(j), unit, Influent.Trend.ANY));
        }
        for (int copy = 0; copy < influence.template().copies().size(); copy++) {
            for (int row = 0; row < influence.rows(); row++) {
                groups.add(new Group(s, table.shift(copy, row), unit, Influent.Trend.ANY));
            }
        }
    }

    /** The centre is the mean in few digits, unless the expert's rows are about another. The sums are West's (1979). */
    private Spread spread(int s, int slope, List<TrainingRows.Example> examples) {
        var sums = new Object() {
            double mass;
            double mean;
            double squares;
        };
        for (TrainingRows.Example example : examples) {
            for (int way = 0; way < example.shares.length; way++) {
                double share = example.mass(way);
                example.counts[way].forEachNumber(structure, s, slope, (number, times) -> {
                    if (!Double.isNaN(number)) {
                        double step = number - sums.mean;
                        sums.mass += share * times;
                        sums.mean += step * (share * times / sums.mass);
                        sums.squares += share * times * step * (number - sums.mean);
                    }
                });
            }
        }
        Slope written = structure.influence(s).slopes().get(slope);
        double deviation = sums.mass == 0 ? 0 : Math.sqrt(sums.squares / sums.mass);
        if (!Double.isFinite(deviation)) {
            throw written.number()
                    .atom()
                    .error("this number is too large to learn a slope for", "Take its logarithm, or use larger units.");
        }
        if (structure.influence(s).statement().hasExpertRows()) {
            return new Spread(written.line().map(Slope.Line::centre).orElse(0.0), deviation);
        }
        return deviation == 0
                ? new Spread(sums.mean, 0)
                : new Spread(
                        new BigDecimal(sums.mean)
                                .setScale(1 - (int) Math.floor(Math.log10(deviation)), RoundingMode.HALF_EVEN)
                                .doubleValue(),
                        deviation);
    }

    /** The number of all the target's parameters. */
    int end() {
        return parameter(groups.size(), 1);
    }

    private int parameter(int group, int level) {
        return structure.parameters() + group * tails + level - 1;
    }

    /** Where log-odds add up, a weight would only scale the terms, so it stays at 1. */
    void bound(double[] lower, double[] upper) {
        for (int g = 0; g < groups.size(); g++) {
            Influent.Trend trend = groups.get(g).trend();
            int from = parameter(g, 1);
            Arrays.fill(lower, from, from + tails, trend == Influent.Trend.RAISES ? 0 : Double.NEGATIVE_INFINITY);
            Arrays.fill(upper, from, from + tails, trend == Influent.Trend.LOWERS ? 0 : Double.POSITIVE_INFINITY);
        }
        for (int s = 0; s < structure.statements(); s++) {
            if (structure.outer() instanceof OuterLogistic
                    && structure.influence(s).isLogistic()) {
                lower[structure.weightIndex(s)] = 1;
            }
        }
    }

    List<Note> notes() {
        List<Note> notes = new ArrayList<>();
        for (int s = 0; s < spreads.size(); s++) {
            for (int j = 0; j < spreads.get(s).size(); j++) {
                if (spreads.get(s).get(j).deviation() == 0) {
                    Place place = structure
                            .influence(s)
                            .slopes()
                            .get(j)
                            .number()
                            .atom()
                            .place();
                    notes.add(place.note(
                            Note.Kind.LEARNING, "this number does not vary in the training data, so its slope is 0"));
                }
            }
        }
        return notes;
    }

    /** The tables under some parameters, whose entries have the given tails. */
    At at(double[] parameters, double[][] entries) {
        return new At(parameters, entries);
    }

    /** The tables at one point, and the loss's slopes in their terms. */
    final class At {
        final @Nullable LogisticTable[] tables = structure.logisticTables();
        private final double[][] entries;
        private final double[][] gradients = new double[tables.length][0];
        private final double[][] curvatures = new double[tables.length][0];

        /** By statement: the counts that its table last predicted. */
        private final @Nullable Counts[] predicted = new Counts[tables.length];

        /** By statement, since its slopes were last passed on: the loss's slopes in its chances, and the examples' information. */
        private final double[][] byChance = new double[tables.length][tails];

        private final double[] examples = new double[tables.length];

        /** By statement: the share of an example's information that it gets, in the way at hand. */
        private final double[] information = new double[tables.length];

        private final int[] logistic =
                IntStream.range(0, tables.length).filter(s -> tables[s] != null).toArray();

        private At(double[] parameters, double[][] entries) {
            this.entries = entries;
            for (int s : logistic) {
                LogisticTable table = table(s);
                gradients[s] = new double[table.terms.length];
                curvatures[s] = new double[table.terms.length];
                Arrays.setAll(table.centres, j -> spreads.get(s).get(j).centre());
                for (int entry = structure.tableStart(s); entry < structure.tableEnd(s); entry++) {
                    table.setRow(entry - structure.tableStart(s), Tails.probabilities(entries, entry));
                }
            }
            for (int g = 0; g < groups.size(); g++) {
                Group group = groups.get(g);
                double[] terms = table(group.statement()).terms;
                for (int level = 1, at = group.first() + 1; level <= tails; level++, at++) {
                    terms[at] = group.unit() * parameters[parameter(g, level)]
                            + (group.trend() == Influent.Trend.ANY ? 0 : terms[at - 1]);
                }
            }
        }

        private LogisticTable table(int statement) {
            return Objects.requireNonNull(tables[statement]);
        }

        /** The ways to fill in an example often leave a statement's instances as they are. */
        void predict(Counts counts) {
            for (int s : logistic) {
                predict(s, counts);
            }
        }

        private void predict(int statement, Counts counts) {
            Counts before = predicted[statement];
            if (before == null || !counts.sharesList(statement, before)) {
                table(statement).predict(counts);
                predicted[statement] = counts;
            }
        }

        /** Takes ∂L/∂P and ∂P/∂p at one level, where the statement has the chance p and the target the chance P. */
        void hear(int statement, int level, double byResult, double byProbability, Chance own, Chance result) {
            byChance[statement][level] += byResult * byProbability;
            double spread = result.yes() * result.no();
            double share = spread > 0 ? byProbability * own.yes() * own.no() / spread * byProbability : 0;
            information[statement] = level == 0 ? share : Math.max(share, information[statement]);
        }

        /** Passes on what was heard of one way to fill in an example, unless the next way can do it for both. */
        void addSlopes(TrainingRows.Example example, int way) {
            Counts counts = example.counts[way];
            for (int s : logistic) {
                examples[s] += example.mass(way) * information[s];
                if (way + 1 == example.counts.length || !counts.sharesList(s, example.counts[way + 1])) {
                    predict(s, counts);
                    table(s).addSlopes(counts, byChance[s], examples[s], gradients[s], curvatures[s]);
                    Arrays.fill(byChance[s], 0);
                    examples[s] = 0;
                }
            }
        }

        /** Hands over the slopes in the parameters and in the rows' tails, and returns the prior's cost. */
        double collect(double[] gradient, double[] curvature, double[][] byTail, double[][] tailCurvature) {
            for (int s : logistic) {
                for (int entry = structure.tableStart(s); entry < structure.tableEnd(s); entry++) {
                    double[] p = Tails.probabilities(entries, entry);
                    // The tail above a level moves probability from that level to the next.
                    for (int level = 0, at = table(s).row(entry - structure.tableStart(s));
                            level < tails;
                            level++, at++) {
                        double own = Math.max(p[level], Double.MIN_NORMAL);
                        double next = Math.max(p[level + 1], Double.MIN_NORMAL);
                        byTail[level][entry] += gradients[s][at + 1] / next - gradients[s][at] / own;
                        tailCurvature[level][entry] +=
                                curvatures[s][at + 1] / next / next + curvatures[s][at] / own / own;
                    }
                }
            }
            double cost = 0;
            for (int g = 0; g < groups.size(); g++) {
                cost += collect(g, gradient, curvature);
            }
            return cost;
        }

        private double collect(int g, double[] gradient, double[] curvature) {
            Group group = groups.get(g);
            double[] terms = table(group.statement()).terms;
            double perTerm = group.unit() == 0 ? 0 : 1 / group.unit();
            double mean = 0;
            for (int level = 1; level <= tails; level++) {
                mean += terms[group.first() + level] * perTerm / (tails + 1);
            }
            double cost = stiffness * mean * mean;
            double slope = 0;
            double bend = 0;
            for (int level = tails, at = group.first() + tails; level >= 1; level--, at--) {
                double offset = terms[at] * perTerm - mean;
                cost += stiffness * offset * offset;
                if (group.trend() == Influent.Trend.ANY) {
                    slope = 0;
                    bend = 0;
                }
                slope += group.unit() * gradients[group.statement()][at] + 2 * stiffness * offset;
                bend += group.unit() * curvatures[group.statement()][at] * group.unit()
                        + 2 * stiffness * tails / (tails + 1);
                gradient[parameter(g, level)] = slope;
                curvature[parameter(g, level)] = bend;
            }
            return cost;
        }

        /** The statement with its slopes, and with those rows of its template's copies that differ from its own. */
        Influence learned(int s) {
            Influence influence = structure.influence(s);
            LogisticTable table = tables[s];
            if (table == null) {
                return influence;
            }
            List<Slope> slopes = IntStream.range(0, influence.slopes().size())
                    .mapToObj(j -> influence
                            .slopes()
                            .get(j)
                            .with(new Slope.Line(
                                    group(table, table.slope(j)), table.centres[j], group(table, table.missing(j)))))
                    .toList();
            List<Template.Copy> copies = new ArrayList<>();
            for (int copy = 0; copy < influence.template().copies().size(); copy++) {
                Map<Integer, Distribution> rows = new HashMap<>();
                for (int row = 0; row < influence.rows(); row++) {
                    if (moves(table, table.shift(copy, row))) {
                        rows.put(row, Rounding.distribution(table.distribution(copy, row)));
                    }
                }
                if (!rows.isEmpty()) {
                    copies.add(new Template.Copy(
                            influence.template().copies().get(copy).constants(), rows));
                }
            }
            return influence.withTerms(slopes, influence.template().with(copies));
        }

        private boolean moves(LogisticTable table, int first) {
            return Arrays.stream(table.terms, first, first + tails + 1).anyMatch(term -> term != 0);
        }

        private List<Double> group(LogisticTable table, int first) {
            return Arrays.stream(table.terms, first, first + tails + 1)
                    .mapToObj(Rounding::number)
                    .toList();
        }
    }
}
