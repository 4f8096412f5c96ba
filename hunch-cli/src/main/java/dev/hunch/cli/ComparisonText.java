package dev.hunch.cli;

import dev.hunch.Comparison;
import dev.hunch.Interval;
import dev.hunch.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A comparison as tables to read: pooled, the verdict and its grounds, and then by fold. */
final class ComparisonText {
    private ComparisonText() {}

    static String of(Comparison comparison) {
        var pooled = new Table(headings("Model", "Learning"));
        var intervals = new Table(headings("95% interval"));
        var byFold = new Table(headings("By fold", "Learning"));
        for (Comparison.Row row : comparison.rows()) {
            pooled.add(cells(row.name(), row.pooled()));
            List<Interval> own = MetricColumn.ALL.stream()
                    .map(column -> row.pooled().interval(column.metric()))
                    .toList();
            intervals.add(cells(row.name() + " from", i -> own.get(i).low()));
            intervals.add(cells(
                    " ".repeat(row.name().length() + 3) + "to", i -> own.get(i).high()));
            byFold.add(List.of(row.name()));
            row.folds().forEach(fold -> byFold.add(cells("  " + fold.name(), fold)));
        }
        String legend = "Higher is better, except for Brier and learning time.\n"
                + legend(comparison.rows().stream().map(Comparison.Row::pooled).toList(), comparison);
        String verdict = comparison.verdict().stream()
                .map(sentence -> sentence.replaceAll("(.{1,100})(?: |$)", "$1\n"))
                .collect(Collectors.joining());
        return Stream.of(
                        title(comparison) + "\n",
                        pooled.toString(),
                        legend,
                        verdict,
                        intervals.toString(),
                        tests(comparison),
                        byFold.toString())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    static String title(Comparison comparison) {
        Comparison.Row first = comparison.rows().get(0);
        long trues = first.pooled().positives();
        return comparison.target() + ": " + Table.whole(first.pooled().examples()) + " held-out examples"
                + (trues == 0 ? "" : " (" + Table.whole(trues) + " true)")
                + (first.folds().size() == 1
                        ? " in the test set"
                        : " in " + first.folds().size() + " folds");
    }

    /** A line for each mark that some score has. */
    static String legend(List<Score> scores, Comparison comparison) {
        return (scores.stream().allMatch(Score::converged) ? "" : "* Learning did not converge.\n")
                + (scores.stream().allMatch(Score::inferenceConverged)
                        ? ""
                        : "? The chains disagree, or inference did not converge, so these figures may be far off.\n")
                + (comparison.givenLabels()
                        ? "Each example was scored with the true labels of the others, which is optimistic.\n"
                        : "");
    }

    static String marks(Score score) {
        return (score.converged() ? "" : " *") + (score.inferenceConverged() ? "" : " ?");
    }

    static String time(Score score) {
        return Table.fixed(score.learningTime().toNanos() / 1e9, 3) + " s";
    }

    private static String tests(Comparison comparison) {
        var table = new Table(List.of("Less the best", "Log-lik.", "p", "AUC-PR", "p"));
        for (Comparison.Row row : comparison.rows()) {
            List<String> cells = new ArrayList<>(List.of(row.name()));
            for (MetricColumn column : MetricColumn.TESTED) {
                Comparison.Row best = comparison.best(column.metric());
                Interval gap = row.pooled().minus(best.pooled(), column.metric());
                cells.addAll(
                        row.equals(best) && !Double.isNaN(gap.value())
                                ? List.of("best", "-")
                                : List.of(Table.signed(gap.value(), column.decimals()), Table.pValue(gap.pValue())));
            }
            table.add(cells);
        }
        return comparison.rows().size() < 2 ? "" : table.toString();
    }

    private static List<String> headings(String first, String... last) {
        return Stream.of(Stream.of(first), MetricColumn.ALL.stream().map(MetricColumn::heading), Stream.of(last))
                .flatMap(part -> part)
                .toList();
    }

    private static List<String> cells(String name, Score score) {
        List<String> cells = cells(
                name + marks(score), i -> score.metric(MetricColumn.ALL.get(i).metric()));
        cells.add(time(score));
        return cells;
    }

    private static List<String> cells(String name, IntToDoubleFunction byColumn) {
        List<String> cells = new ArrayList<>(List.of(name));
        IntStream.range(0, MetricColumn.ALL.size())
                .forEach(i -> cells.add(Table.fixed(
                        byColumn.applyAsDouble(i), MetricColumn.ALL.get(i).decimals())));
        return cells;
    }
}
