package dev.hunch.cli;

import dev.hunch.Comparison;
import dev.hunch.Interval;
import dev.hunch.Score;
import dev.hunch.common.Figure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** A comparison to read: the verdict, the tables that it rests on, and the verdict again. */
final class ComparisonText {
    private final Comparison comparison;
    private final Legend legend;

    ComparisonText(Comparison comparison) {
        this.comparison = comparison;
        legend = new Legend(comparison);
    }

    /** The parts that are shown only if they are asked for. */
    record Extras(boolean decisions, boolean details, boolean classes) {}

    String with(Extras extras) {
        List<String> parts = new ArrayList<>(List.of(comparison.summary() + "\n", pooled(), tests()));
        if (comparison.columns().hasSeveralTargets()) {
            parts.add(byTarget());
        }
        if (extras.decisions() && !comparison.isNumeric()) {
            parts.add(decisions());
        }
        if (extras.details()) {
            parts.addAll(List.of(intervals(), byFold()));
        }
        if (extras.classes() && !comparison.isNumeric()) {
            parts.add(new ClassTables(comparison).text(legend));
        }
        String more = comparison.isNumeric() ? "" : "accuracy and other decisions, ";
        parts.add(legend + (extras.details() ? "" : "--details adds " + more + "every interval, and each fold.\n"));
        return Legend.between(comparison.verdict(), parts);
    }

    static String time(Score score) {
        return Table.fixed(score.learningTime().toNanos() / 1e9, 3) + " s";
    }

    private String pooled() {
        Table table = table("Model", MetricColumn.main(comparison), "Learning");
        comparison.rows().forEach(row -> table.add(timed(row.name(), row.pooled())));
        return table.toString();
    }

    /** The two figures of the verdict. With too few examples for either, only the reason is given. */
    private String tests() {
        List<MetricColumn> tested = MetricColumn.tested(comparison);
        boolean paired = comparison.rows().size() > 1;
        List<List<String>> lines = comparison.rows().stream()
                .map(row -> tests(row, tested, paired))
                .toList();
        if (lines.stream().flatMap(line -> line.stream().skip(1)).allMatch(cell -> cell.matches("n/a|best"))) {
            return "";
        }
        List<String> headings = new ArrayList<>(List.of(intervalHeading()));
        for (MetricColumn column : tested) {
            headings.add(legend.heading(column));
            if (paired) {
                headings.add(legend.heading(
                        "p", "the chance of so large a gap from the best row, if the two were equally good"));
            }
        }
        var table = new Table(headings);
        lines.forEach(table::add);
        return table.toString();
    }

    private List<String> tests(Comparison.Row row, List<MetricColumn> tested, boolean paired) {
        List<String> cells = new ArrayList<>(List.of(row.name()));
        for (MetricColumn column : tested) {
            Interval own = interval(row, column.figure());
            cells.add(Double.isNaN(own.low()) ? "n/a" : column.shown(own.low()) + " to " + column.shown(own.high()));
            if (paired) {
                Comparison.Row best = comparison.leader(column.figure());
                cells.add(
                        row.equals(best) && !Double.isNaN(own.value())
                                ? "best"
                                : Table.pValue(row.pooled()
                                        .difference(best.pooled(), column.figure())
                                        .pValue()));
            }
        }
        return cells;
    }

    private String intervalHeading() {
        return legend.heading("95% interval", "what the figure might be on other objects like the held-out ones");
    }

    private Interval interval(Comparison.Row row, Figure figure) {
        row.pooled().whyNoInterval(figure).ifPresent(legend::remark);
        return row.pooled().estimate(figure);
    }

    private String byTarget() {
        List<MetricColumn> columns = MetricColumn.main(comparison);
        Table table = table("By target", columns);
        List<List<Score>> byRow =
                comparison.rows().stream().map(row -> row.pooled().targets()).toList();
        for (int target = 0; target < byRow.get(0).size(); target++) {
            table.add(List.of(byRow.get(0).get(target).name()));
            for (int row = 0; row < byRow.size(); row++) {
                table.add(cells(
                        "  " + comparison.rows().get(row).name(),
                        columns,
                        byRow.get(row).get(target)::figure));
            }
        }
        return table.toString();
    }

    private String decisions() {
        List<MetricColumn> columns = MetricColumn.further(comparison);
        boolean byValue = !comparison.columns().hasSeveralTargets()
                && comparison.columns().hasManyValuedTarget();
        Table table = table(byValue ? "By best value" : "At " + comparison.threshold(), columns);
        comparison.rows().forEach(row -> table.add(cells(row.name(), columns, row.pooled()::figure)));
        return table.toString();
    }

    private String intervals() {
        List<MetricColumn> columns = MetricColumn.main(comparison);
        Table table = table(intervalHeading(), columns);
        for (Comparison.Row row : comparison.rows()) {
            Map<Figure, Interval> own = new HashMap<>();
            Function<Figure, Interval> of = figure -> own.computeIfAbsent(figure, key -> interval(row, key));
            table.add(cells(
                    row.name() + " from", columns, figure -> of.apply(figure).low()));
            table.add(cells(
                    " ".repeat(row.name().length() + 3) + "to",
                    columns,
                    figure -> of.apply(figure).high()));
        }
        return table.toString();
    }

    private String byFold() {
        Table table = table("By fold", MetricColumn.main(comparison), "Learning");
        for (Comparison.Row row : comparison.rows()) {
            table.add(List.of(row.name()));
            row.folds().forEach(fold -> table.add(timed("  " + fold.name(), fold)));
        }
        return table.toString();
    }

    private Table table(String first, List<MetricColumn> columns, String... last) {
        return new Table(Stream.of(Stream.of(first), columns.stream().map(legend::heading), Stream.of(last))
                .flatMap(part -> part)
                .toList());
    }

    private List<String> timed(String name, Score score) {
        List<String> cells = cells(legend.name(name, score), MetricColumn.main(comparison), score::figure);
        cells.add(time(score));
        return cells;
    }

    private static List<String> cells(String name, List<MetricColumn> columns, ToDoubleFunction<Figure> values) {
        List<String> cells = new ArrayList<>(List.of(name));
        columns.forEach(column -> cells.add(column.shown(values.applyAsDouble(column.figure()))));
        return cells;
    }
}
