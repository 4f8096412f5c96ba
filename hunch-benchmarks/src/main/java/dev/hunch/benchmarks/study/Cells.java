package dev.hunch.benchmarks.study;

import dev.hunch.Interval;
import dev.hunch.Score;
import dev.hunch.common.Metric;
import java.util.List;
import java.util.Locale;

/** Figures as the text of a table's cell. */
final class Cells {
    static final String LEGEND = "† Learning did not converge. ‡ The chains disagree, so the figure may be far off.";

    private Cells() {}

    static String fixed(double value, int decimals) {
        return String.format(Locale.ROOT, "%." + decimals + "f", value).replace("Infinity", "inf");
    }

    static String value(Score score, Metric metric) {
        return mean(List.of(score), metric);
    }

    static String mean(List<Score> scores, Metric metric) {
        return fixed(
                        scores.stream()
                                .mapToDouble(score -> score.metric(metric))
                                .average()
                                .orElseThrow(),
                        3)
                + marks(scores);
    }

    /** The least and the greatest. */
    static String range(List<Score> scores, Metric metric) {
        var all = scores.stream().mapToDouble(score -> score.metric(metric)).summaryStatistics();
        return fixed(all.getMin(), 3) + " to " + fixed(all.getMax(), 3) + marks(scores);
    }

    /** With its 95% interval. */
    static String interval(Score score, Metric metric) {
        Interval interval = score.interval(metric);
        return value(score, metric) + " (" + fixed(interval.low(), 3) + " to " + fixed(interval.high(), 3) + ")";
    }

    /** The paired difference, with its p-value. */
    static String change(Score before, Score after, Metric metric) {
        Interval gap = after.minus(before, metric);
        String test = Double.isNaN(gap.pValue())
                ? ""
                : gap.pValue() < 0.001 ? " (p<0.001)" : " (p=" + fixed(gap.pValue(), 3) + ")";
        return signed(gap.value()) + test + marks(List.of(before, after));
    }

    /** For scores of two comparisons, which have no paired test. */
    static String untestedChange(Score before, Score after, Metric metric) {
        return signed(after.metric(metric) - before.metric(metric)) + marks(List.of(before, after));
    }

    /** The median, which a first run in a cold JVM does not move. */
    static String learningTime(List<Score> scores) {
        return scores.stream()
                        .map(Score::learningTime)
                        .sorted()
                        .toList()
                        .get(scores.size() / 2)
                        .toMillis() + " ms";
    }

    private static String signed(double value) {
        String size = fixed(Math.abs(value), 3);
        return size.equals("0.000") ? size : (value < 0 ? "-" : "+") + size;
    }

    private static String marks(List<Score> scores) {
        return (scores.stream().allMatch(Score::converged) ? "" : "†")
                + (scores.stream().allMatch(Score::inferenceConverged) ? "" : "‡");
    }
}
