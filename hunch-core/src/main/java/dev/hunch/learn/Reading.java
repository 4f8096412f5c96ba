package dev.hunch.learn;

import dev.hunch.logic.Predicate;
import dev.hunch.logic.Query;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A learned rule as a person reads it. It has no name that checking or translation made up.
 *
 * @param written the model's own rule; empty for what stands in for one, such as {@code otherwise}
 * @param definitions those of the defined predicates that it reads
 * @param scope the examples that it bears on
 */
public record Reading(
        String sentence,
        Optional<Rule> written,
        List<String> definitions,
        Optional<Scope> scope,
        List<Table> tables,
        List<Effect> effects) {

    /** What a learned number is. */
    public enum Unit {
        PROBABILITY,
        /** What is added to the log-odds. */
        LOG_ODDS,
        MEAN,
        SD,
        /** What is added to a numeric target's mean. */
        SHIFT,
        /** A statement's weight in its outer rule. */
        WEIGHT
    }

    /** The examples for which one of the queries has a solution. The target has only its keys. */
    public record Scope(Predicate target, List<Query> queries) {}

    /** The value is that of a many-valued target, or the empty string. */
    public record Column(Unit unit, String value) {
        public static List<Column> of(Unit unit) {
            return List.of(new Column(unit, ""));
        }
    }

    /** Each line has a cell for each heading, which together say when it applies, and a number for each column. */
    public record Table(List<String> headings, List<Column> columns, List<Line> lines) {
        public static Table of(List<Column> columns, List<Double> numbers) {
            return new Table(List.of(), columns, List.of(new Line(List.of(), numbers, Optional.empty())));
        }
    }

    public record Line(List<String> cells, List<Double> numbers, Optional<Scope> scope) {}

    /** How a learned number follows a number of the data. Each curve has a name, and is the corners of a line, as x and y. */
    public record Effect(String number, Unit unit, Map<String, List<List<Double>>> curves) {
        /** This share of a number's values is left off each end of a plot, so that outliers do not squeeze the rest. */
        private static final double TAIL = 0.01;

        /** Evenly spaced numbers across the values that the data has, or none if it has no two that differ. */
        public static List<Double> across(double[] values, int steps) {
            double[] sorted = DoubleStream.of(values).sorted().toArray();
            int skipped = (int) (TAIL * sorted.length);
            if (sorted.length == 0 || sorted[skipped] == sorted[sorted.length - 1 - skipped]) {
                return List.of();
            }
            double low = sorted[skipped];
            double width = sorted[sorted.length - 1 - skipped] - low;
            return IntStream.rangeClosed(0, steps)
                    .mapToObj(step -> low + width * step / steps)
                    .toList();
        }
    }

    /** For what is no rule of the model's own. */
    public static Reading standIn(String sentence, Table table) {
        return new Reading(sentence, Optional.empty(), List.of(), Optional.empty(), List.of(table), List.of());
    }
}
