package dev.hunch.report;

import dev.hunch.Comparison;
import dev.hunch.PredictedNumber;
import dev.hunch.Score;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;

/** Whether a numeric target's predictions can be taken at their word. */
record NumericSection(Comparison comparison) {
    private static final int PARTS = 10;

    void addTo(Page page) {
        Element pair = Html.div(
                page.section(
                        "calibration",
                        "Can the predictions be taken at their word?",
                        "Each point is a tenth of the held-out examples, in the order of their predicted means."),
                "pair");
        var means = new Chart("means", "Predicted mean", "Mean true number", "Examples");
        var coverage = new Chart("coverage", "Predicted mean", "Share in the 90% interval", "Examples");
        for (int i = 0; i < comparison.rows().size(); i++) {
            List<List<Score.Example>> parts = parts(comparison.rows().get(i));
            means.add(comparison, i, parts.stream().map(part -> point(part, Score.Example::value)));
            coverage.add(comparison, i, parts.stream().map(part -> point(part, NumericSection::covered)));
        }
        means.appendTo(pair, "True against predicted", "On the diagonal, the true numbers average what was predicted.");
        coverage.appendTo(pair, "Coverage", "An interval that claims 90% should hold 0.9 of the true numbers.");
    }

    /** Examples with the same prediction stay in one part, since any order among them would be arbitrary. */
    private static List<List<Score.Example>> parts(Comparison.Row row) {
        List<Score.Example> all = row.pooled()
                .predictions()
                .sorted(Comparator.comparingDouble(NumericSection::mean))
                .toList();
        int[] edges = IntStream.rangeClosed(0, PARTS)
                .map(part -> {
                    int edge = (int) ((long) all.size() * part / PARTS);
                    while (edge > 0 && edge < all.size() && mean(all.get(edge)) == mean(all.get(edge - 1))) {
                        edge++;
                    }
                    return edge;
                })
                .distinct()
                .toArray();
        return IntStream.range(1, edges.length)
                .mapToObj(i -> all.subList(edges[i - 1], edges[i]))
                .toList();
    }

    private static List<Double> point(List<Score.Example> part, ToDoubleFunction<Score.Example> height) {
        return List.of(
                part.stream().mapToDouble(NumericSection::mean).average().orElseThrow(),
                part.stream().mapToDouble(height).average().orElseThrow(),
                (double) part.size());
    }

    static double mean(Score.Example example) {
        return example.number().orElseThrow().mean();
    }

    private static double covered(Score.Example example) {
        PredictedNumber number = example.number().orElseThrow();
        return number.low() <= example.value() && example.value() <= number.high() ? 1 : 0;
    }
}
