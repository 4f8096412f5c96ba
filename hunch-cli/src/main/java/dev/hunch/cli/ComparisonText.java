package dev.hunch.cli;

import dev.hunch.Comparison;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A comparison as tables to read: pooled, and then by fold. */
final class ComparisonText {
    private ComparisonText() {}

    static String of(Comparison comparison) {
        Comparison.Row first = comparison.rows().get(0);
        var pooled = new Table(headings("Model"));
        var byFold = new Table(headings("By fold"));
        for (Comparison.Row row : comparison.rows()) {
            pooled.add(cells(row.name(), row.pooled()));
            byFold.add(List.of(row.name()));
            row.folds().forEach(fold -> byFold.add(cells("  " + fold.name(), fold)));
        }
        long trues = first.pooled().positives();
String title = String.format(Locale.ROOT, "%s: %,d held-out examples%s in %d folds", comparison.target(), first.pooled().examples(), trues == 0 ? "" : String.format(Locale.ROOT, " (%,d true)", trues), first.folds().size());
String legend = "Higher is better, except for Brier and learning time.";
        if (!comparison.rows().stream().allMatch(row -> row.pooled().converged())) {
            legend += "\n* Learning did not converge.";
        }
        if (!comparison.rows().stream().allMatch(row -> row.pooled().inferenceConverged())) {
            legend += "\n? The chains disagree, or inference did not converge, so these figures may be far off.";
        }
        if (comparison.givenLabels()) {
            legend += "\nEach example was scored with the true labels of the others, which is optimistic.";
        }
        return title + "\n\n" + pooled + "\n" + legend + "\n\n" + byFold;
    }

    private static List<String> headings(String first) {
        List<String> headings = new ArrayList<>(List.of(first));
        MetricColumn.ALL.forEach(column -> headings.add(column.heading()));
        headings.add("Learning");
        return headings;
    }

    private static List<String> cells(String name, Comparison.Score score) {
        List<String> cells = new ArrayList<>(
                List.of(name + (score.converged() ? "" : " *") + (score.inferenceConverged() ? "" : " ?")));
        MetricColumn.ALL.forEach(column -> cells.add(Table.fixed(score.metric(column.metric()), column.decimals())));
        cells.add(Table.fixed(score.learningTime().toNanos() / 1e9, 3) + " s");
        return cells;
    }
}
