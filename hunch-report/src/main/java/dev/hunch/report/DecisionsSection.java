package dev.hunch.report;

import dev.hunch.Comparison;
import dev.hunch.Confusion;
import dev.hunch.Score;
import dev.hunch.common.Figure;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import tools.jackson.jr.ob.JSON;

/**
 * For each target: a slider for the threshold, and plots of ranking and calibration.
 *
 * @param first the row that the slider starts on
 */
record DecisionsSection(Comparison comparison, Comparison.Row first) {
    /** Besides every hundredth. Where true examples are rare, the thresholds that matter lie near 0. */
    private static final List<Double> NEAR_THE_ENDS =
            List.of(0.0001, 0.0002, 0.0005, 0.001, 0.002, 0.005, 0.995, 0.999);

    void addTo(Page page) {
        List<Score> targets = first.pooled().targets();
        Element section = page.section(
                "decisions",
                "From probabilities to decisions",
                "An example is decided true if its probability reaches a threshold. A higher one raises fewer false alarms, and misses more."
                        + (targets.stream().allMatch(DecisionsSection::isTrueOrFalse)
                                ? ""
                                : " A target with several values takes its most probable one."));

        for (int i = 0; i < targets.size(); i++) {
            int target = i;
            Element part = Html.div(section, "target");
            if (targets.size() > 1) {
                part.appendElement("h3").text(MetricsSection.heading(targets.get(i)));
            }
            List<Score> scores = comparison.rows().stream()
                    .map(row -> row.pooled().targets().get(target))
                    .toList();
            if (isTrueOrFalse(targets.get(i))) {
                slider(Html.div(part, "threshold"), scores);
            }
            plots(Html.div(part, "pair"), scores, isTrueOrFalse(targets.get(i)) ? "Examples" : "Values of examples");
        }
        figures(Html.folded(section, "Each model at the threshold " + comparison.threshold()));
        classes(Html.folded(section, "Each class at that threshold"));
    }

    static boolean isTrueOrFalse(Score target) {
        Confusion all = target.confusions(List.of(0.0)).get(0);
        return all.truePositives() + all.falsePositives() > 0;
    }

    /** {@code threshold.js} fills in the outputs. */
    private void slider(Element panel, List<Score> scores) {
        List<Double> thresholds = Stream.of(
                        IntStream.rangeClosed(0, 100).mapToObj(step -> step / 100.0),
                        NEAR_THE_ENDS.stream(),
                        Stream.of(comparison.threshold()))
                .flatMap(some -> some)
                .distinct()
                .sorted()
                .toList();
        List<List<List<Long>>> counts = scores.stream()
                .map(score -> score.confusions(thresholds).stream()
                        .map(at -> List.of(
                                at.truePositives(), at.falsePositives(), at.falseNegatives(), at.trueNegatives()))
                        .toList())
                .toList();
        panel.attr("data-thresholds", JSON.std.asString(thresholds)).attr("data-counts", JSON.std.asString(counts));
        Element controls = Html.div(panel, "controls");
        Element choice = controls.appendElement("label").text("Model ").appendElement("select");
        comparison
                .rows()
                .forEach(row -> choice.appendElement("option").text(row.name()).attr("selected", row.equals(first)));
        Element label = controls.appendElement("label").addClass("slider").text("Threshold ");
        label.appendElement("b");
        label.appendElement("input")
                .attr("type", "range")
                .attr("max", Integer.toString(thresholds.size() - 1))
                .attr("value", Integer.toString(thresholds.indexOf(comparison.threshold())));
        Element outputs = Html.stats(panel).attr("aria-live", "polite");
        output(outputs, "precision", "Precision", Figure.PRECISION.meaning());
        output(outputs, "recall", "Recall", Figure.RECALL.meaning());
        output(outputs, "found", "Found", "true, and decided true");
        output(outputs, "alarms", "False alarms", "false, but decided true");
        output(outputs, "missed", "Missed", "true, but decided false");
        output(outputs, "rejected", "Rejected", "false, and decided false");
        comparison
                .caveat(Figure.PRECISION)
                .ifPresent(caveat -> Html.note(panel, "Precision. " + caveat).addClass("caveat"));
    }

    private static void output(Element outputs, String key, String name, String meaning) {
        Html.stat(outputs, name, "", meaning).prependElement("span").addClass(key);
    }

    private void plots(Element pair, List<Score> scores, String counted) {
        var ranking = new Chart("ranking", "Recall", "Precision", counted + " decided true");
        var calibration = new Chart("calibration", "Predicted probability", "Share that is true", counted);
        for (int i = 0; i < scores.size(); i++) {
            ranking.add(comparison, i, scores.get(i).precisionRecall().stream().map(DecisionsSection::numbers));
            calibration.add(comparison, i, scores.get(i).calibration().stream().map(DecisionsSection::numbers));
        }
        ranking.appendTo(
                        pair,
                        "Precision against recall",
                        "Every threshold at once. A curve that stays high finds the true examples early.")
                .addClass("ranking");
        calibration.appendTo(
                pair,
                "Calibration",
                "On the diagonal, a probability can be taken at its word. Larger points stand on more examples.");
    }

    private static List<Double> numbers(Comparison.Point point) {
        return List.of(point.x(), point.y(), (double) point.atoms());
    }

    private void figures(Element parent) {
        List<Measure> measures = Measure.ofDecisions(comparison);
        new MetricsSection(comparison).table(parent, measures, Comparison.Row::pooled, false);
        Html.terms(parent, measures.stream().map(Measure::term).toList());
    }

    private void classes(Element parent) {
        Html.note(parent, "Each class of " + first.name() + ", against all the others.");
        var table = new Table(parent, 1, "Class", "Examples", "Precision", "Recall", "F1");
        for (Score.ClassScore own : first.pooled().classes()) {
            table.line(own.target() + " = " + own.value());
            table.cell(Numbers.whole(own.examples()));
            Stream.of(own.precision(), own.recall(), own.f1()).forEach(value -> table.cell(Numbers.fixed(value, 3)));
        }
    }
}
