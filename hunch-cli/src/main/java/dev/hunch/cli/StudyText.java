package dev.hunch.cli;

import dev.hunch.Interval;
import dev.hunch.Score;
import dev.hunch.Study;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A study to read: the verdict, a table for each kind of step, and the verdict again. */
final class StudyText {
    private final Study study;
    private final Legend legend;
    private final List<MetricColumn> tested;

    StudyText(Study study) {
        this.study = study;
        legend = new Legend(study.whole());
        tested = MetricColumn.tested(study.whole());
    }

    String text() {
        List<String> parts = new ArrayList<>(List.of(study.whole().summary() + "\n"));
        study.skipped().forEach(legend::remark);
        study.steps().stream()
                .collect(Collectors.groupingBy(Study.Step::change, TreeMap::new, Collectors.toList()))
                .forEach((change, steps) -> parts.add(table(change, steps)));
        parts.add(legend.toString());
        parts.add(study.steps().stream()
                .filter(step -> !step.rule().isEmpty())
                .map(step -> step.label() + "  " + step.rule() + "\n")
                .distinct()
                .collect(Collectors.joining()));
        return Legend.between(study.verdict(), parts);
    }

    private String table(Study.Change change, List<Study.Step> steps) {
        var table = new Table(headings(change));
        steps.stream()
                .collect(Collectors.groupingBy(step -> step.score().name(), LinkedHashMap::new, Collectors.toList()))
                .forEach((row, own) -> {
                    table.add(List.of(row));
                    own.forEach(step -> table.add(cells(step)));
                });
        return table.toString();
    }

    private List<String> headings(Study.Change change) {
        List<String> headings = new ArrayList<>();
        headings.add(
                switch (change) {
                    case SHARE -> "Training data";
                    case DROP -> "Without";
                    case ADD -> "Adding";
                });
        headings.add(legend.heading("Examples", "those that a fold learns from, on average"));
        List<String> figures = tested.stream().map(legend::heading).toList();
        String from = change == Study.Change.SHARE
                ? "the difference from learning on all the data"
                : "the difference from the whole model or, for an added rule, from the step before";
        figures.forEach(figure -> headings.addAll(List.of(
                figure,
                legend.heading("Change", from),
                legend.heading("p", "the chance of so large a change, if there were really none"))));
        headings.add("Learning");
        return headings;
    }

    private List<String> cells(Study.Step step) {
        Score score = step.score();
        List<String> cells = new ArrayList<>(
                List.of(legend.name("  " + step.label(), score), Table.whole(score.trainingExamples())));
        for (MetricColumn column : tested) {
            Interval effect = step.effectOn(column.figure());
            if (Double.isNaN(effect.pValue())) {
                score.whyNoInterval(column.figure()).ifPresent(legend::remark);
            }
            cells.addAll(List.of(
                    column.shown(score.figure(column.figure())),
                    column.signed(effect.value()),
                    Table.pValue(effect.pValue())));
        }
        cells.add(ComparisonText.time(score));
        return cells;
    }
}
