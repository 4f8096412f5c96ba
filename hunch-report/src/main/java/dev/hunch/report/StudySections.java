package dev.hunch.report;

import dev.hunch.Comparison;
import dev.hunch.Score;
import dev.hunch.Study;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** What the page says of a study's steps. */
record StudySections(Study study, Page page) {
    void add() {
        if (!steps(Study.Change.SHARE).isEmpty()) {
            shares();
        }
        if (!steps(Study.Change.DROP).isEmpty()) {
            Element section = page.section(
                    "dropping",
                    "Dropping each rule",
                    "What changes when the model is learned without one rule. A rule that matters leaves a clear loss; a grey figure could be chance.");
            effects(section, Study.Change.DROP, "Without");
            Html.terms(section, terms());
        }
        if (!steps(Study.Change.ADD).isEmpty()) {
            Element section = page.section(
                    "adding",
                    "Adding one rule at a time",
                    "In the order of the file. Each change is from the step before, and the first from the base rate.");
            curves(section, Study.Change.ADD, "counts", "Rules");
            effects(Html.folded(section, "What each rule adds"), Study.Change.ADD, "Adding");
        }
        if (!study.skipped().isEmpty()) {
            Element list = page.section("skipped", "Steps that could not run", "These are in no plot or table.")
                    .appendElement("ul");
            study.skipped().forEach(reason -> list.appendElement("li").text(reason));
        }
    }

    private void shares() {
        Element section = page.section(
                "curves",
                "How much data it needs",
                "Each point learns from a share of the training examples, and is scored on all the held-out ones. A curve that has flattened has enough.");
        curves(section, Study.Change.SHARE, "amounts", "Training examples");
        Html.terms(section, terms());
        effects(Html.folded(section, "Each share, less all the data"), Study.Change.SHARE, "Share");
        chart(
                        Study.Change.SHARE,
                        new Chart("times", "Training examples", "Seconds"),
                        score -> score.learningTime().toNanos() / 1e9)
                .appendTo(Html.folded(section, "Learning time"), "Learning time, over all folds", "");
    }

    private List<Map.Entry<String, String>> terms() {
        return Stream.concat(
                        Measure.tested(study.whole()).stream().map(Measure::term),
                        Stream.of(Map.entry("p", "how often chance alone would give so large a change")))
                .toList();
    }

    private List<Study.Step> steps(Study.Change change) {
        return study.steps().stream().filter(step -> step.change() == change).toList();
    }

    private void curves(Element section, Study.Change change, String kind, String xLabel) {
        Element pair = Html.div(section, "pair");
        for (Measure measure : Measure.tested(study.whole())) {
            chart(change, new Chart(kind, xLabel, measure.name()), score -> score.figure(measure.figure()))
                    .appendTo(
                            pair,
                            measure.name(),
                            study.whole().caveat(measure.figure()).orElse(""));
        }
    }

    private Chart chart(Study.Change change, Chart chart, ToDoubleFunction<Score> height) {
        List<Comparison.Row> rows = study.whole().rows();
        for (int row = 0; row < rows.size(); row++) {
            String name = rows.get(row).name();
            List<Score> own = steps(change).stream()
                    .map(Study.Step::score)
                    .filter(score -> score.name().equals(name))
                    .toList();
            if (!own.isEmpty()) {
                chart.add(
                        study.whole(),
                        row,
                        IntStream.range(0, own.size())
                                .mapToObj(i -> List.of(
                                        change == Study.Change.ADD
                                                ? i + 1.0
                                                : (double) own.get(i).trainingExamples(),
                                        height.applyAsDouble(own.get(i)))));
            }
        }
        return chart;
    }

    /** A card for each share or rule, with a line for each row. */
    private void effects(Element parent, Study.Change change, String heading) {
        List<Measure> tested = Measure.tested(study.whole());
        Element cards = Html.div(parent, "pair");
        steps(change).stream()
                .collect(Collectors.groupingBy(
                        step -> List.of(step.label(), step.rule()), LinkedHashMap::new, Collectors.toList()))
                .values()
                .forEach(own -> {
                    Element card = Html.div(cards, "card");
                    card.appendElement("h3").text(heading + " " + own.get(0).label());
                    if (!own.get(0).rule().isEmpty()) {
                        card.appendElement("pre")
                                .addClass("source")
                                .text(own.get(0).rule());
                    }
                    var table = new Table(
                            card,
                            1,
                            "Model",
                            tested.get(0).name(),
                            tested.get(1).name());
                    for (Study.Step step : own) {
                        table.line(step.score().name()
                                + (step.score().converged() && step.score().inferenceConverged()
                                        ? ""
                                        : " (did not converge)"));
                        tested.forEach(
                                measure -> table.difference(step.effectOn(measure.figure()), measure.decimals()));
                    }
                });
    }
}
