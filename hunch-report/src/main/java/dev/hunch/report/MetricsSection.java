package dev.hunch.report;

import dev.hunch.Comparison;
import dev.hunch.Interval;
import dev.hunch.Score;
import dev.hunch.common.Figure;
import dev.hunch.common.Metric;
import dev.hunch.common.Settings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** The figures of each row, over all targets and for each, and how far the rows are from the best. */
record MetricsSection(Comparison comparison) {
    void addTo(Page page) {
        Element section = page.section(
                "figures",
                "How good it is",
                "Each model was scored on examples that were held out from its learning, one fold of them at a time."
                        + comparison
                                .splitTime()
                                .map(date -> " Here it learned from those before " + date + ".")
                                .orElse("")
                        + " The best figure is in bold, and the 95% interval under a figure is what it might be on other objects like these.");
        List<Measure> measures = Measure.main(comparison);
        List<Score> targets = comparison.rows().get(0).pooled().targets();
        if (targets.size() > 1) {
            section.appendElement("h3")
                    .text("All targets: "
                            + Numbers.count(comparison.rows().get(0).pooled().examples(), "example"));
        }
        table(section, measures, Comparison.Row::pooled, true);
        for (int i = 0; i < targets.size() && targets.size() > 1; i++) {
            int target = i;
            section.appendElement("h3").text(heading(targets.get(i)));
            table(section, measures, row -> row.pooled().targets().get(target), false);
        }
        Html.terms(section, terms(measures));
        if (comparison.rows().size() > 1) {
            differences(Html.folded(section, "Is the lead more than chance?"));
        }
    }

    /** One target's name and counts. */
    static String heading(Score target) {
        return target.name() + ": " + Numbers.count(target.examples(), "example")
                + (target.positives() > 0 ? ", " + Numbers.whole(target.positives()) + " true" : "");
    }

    /** A line for each row. The cost is how it was inferred, and how long it took to learn. */
    void table(Element parent, List<Measure> measures, Function<Comparison.Row, Score> part, boolean withCost) {
        List<Score> scores = comparison.rows().stream().map(part).toList();
        var table = new Table(
                parent,
                1,
                Stream.of(
                                Stream.of("Model"),
                                measures.stream().map(Measure::name),
                                Stream.of("Inference").filter(own -> withCost))
                        .flatMap(some -> some)
                        .toList());
        for (int i = 0; i < scores.size(); i++) {
            Score score = scores.get(i);
            table.line(comparison.rows().get(i).name());
            for (Measure measure : measures) {
                Interval figure = score.estimate(measure.figure());
                Element cell = table.cell(
                        Numbers.fixed(figure.value(), measure.decimals()), Numbers.bounds(figure, measure.decimals()));
                if (scores.size() > 1 && isBest(figure.value(), measure.figure(), scores)) {
                    cell.addClass("best");
                }
                comparison.caveat(measure.figure()).ifPresent(caveat -> cell.addClass("doubted"));
            }
            if (withCost) {
                table.cell(
                        inference(score),
                        "learned in " + Numbers.fixed(score.learningTime().toNanos() / 1e9, 2) + " s");
            }
        }
        caveats(parent, table, measures, scores);
    }

    private static boolean isBest(double value, Figure figure, List<Score> scores) {
        return !Double.isNaN(value)
                && scores.stream().noneMatch(other -> merit(figure, other.figure(figure)) > merit(figure, value));
    }

    /** Higher is better. */
    private static double merit(Figure figure, double value) {
        if (figure.equals(Figure.COVERAGE)) {
            return -Math.abs(value - 0.9);
        }
        return List.of(Figure.of(Metric.BRIER), Figure.MAE, Figure.RMSE).contains(figure) ? -value : value;
    }

    private static String inference(Score score) {
        return (score.isExact() ? "exact" : "approximate")
                + (score.method() == Settings.Method.EXACT
                        ? ""
                        : ": " + score.method().name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }

    private void caveats(Element parent, Table table, List<Measure> measures, List<Score> scores) {
        Map<String, List<String>> names = new LinkedHashMap<>();
        for (int i = 0; i < measures.size(); i++) {
            Measure measure = measures.get(i);
            Element heading = table.heading(i + 1);
            comparison.caveat(measure.figure()).ifPresent(caveat -> {
                heading.addClass("doubted").appendElement("small").text("sampled");
                names.computeIfAbsent(caveat, key -> new ArrayList<>()).add(measure.name());
            });
        }
        names.forEach((caveat, own) ->
                Html.note(parent, String.join(", ", own) + ". " + caveat).addClass("caveat"));
        scores.stream()
                .flatMap(score -> measures.stream().flatMap(measure -> score.whyNoInterval(measure.figure()).stream()))
                .distinct()
                .forEach(reason -> Html.note(parent, reason).addClass("no-interval"));
    }

    private List<Map.Entry<String, String>> terms(List<Measure> measures) {
        List<Map.Entry<String, String>> terms =
                new ArrayList<>(measures.stream().map(Measure::term).toList());
        terms.add(Map.entry(
                "Inference", "whether the predictions are exactly the model's, or which method estimated them"));
        if (comparison.blockingRecall() < 1) {
            terms.add(Map.entry(
                    "Blocking recall",
                    Numbers.fixed(comparison.blockingRecall(), 3)
                            + " of the true labels are candidates; no figure counts the others"));
        }
        comparison.rows().stream()
                .flatMap(row -> row.variant().stream())
                .distinct()
                .forEach(variant ->
                        Variants.meaning(variant).ifPresent(meaning -> terms.add(Map.entry(variant, meaning))));
        return terms;
    }

    private void differences(Element parent) {
        List<Measure> tested = Measure.tested(comparison);
        Comparison.Row leader = comparison.leader(tested.get(0).figure());
        Html.note(
                parent,
                "Each row less " + leader.name()
                        + ", on the same examples. The p-value is how often chance alone would give"
                        + " so large a difference; a grey one could well be chance.");
        var table = new Table(
                parent, 1, "Model", tested.get(0).name(), tested.get(1).name());
        for (Comparison.Row row : comparison.rows()) {
            if (!row.equals(leader)) {
                table.line(row.name());
                tested.forEach(measure -> table.difference(
                        row.pooled().difference(leader.pooled(), measure.figure()), measure.decimals()));
            }
        }
    }
}
