package dev.hunch;

import dev.hunch.common.Metric;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Says in words what the paired tests of a comparison show. */
final class Verdict {
    /** Two models that are nearly the same can differ by a hair on every example, which a paired test detects. */
    private static final double SLIGHT = 0.01;

    private Verdict() {}

    static List<String> of(Comparison comparison) {
        return comparison.rows().size() < 2
                ? List.of()
                : Stream.of(
                                sentence(
                                        comparison,
                                        Metric.LOG_LIKELIHOOD,
                                        "gives the best probabilities",
                                        "log-likelihood"),
                                sentence(comparison, Metric.AUC_PR, "ranks best", "AUC-PR"))
                        .flatMap(Optional::stream)
                        .toList();
    }

    private static Optional<String> sentence(Comparison comparison, Metric metric, String deed, String measure) {
        Comparison.Row best = comparison.best(metric);
        if (!Double.isFinite(best.pooled().metric(metric))) {
            return Optional.empty();
        }
        List<String> close = new ArrayList<>();
        List<String> slight = new ArrayList<>();
        double value = best.pooled().metric(metric);
        for (Comparison.Row row : comparison.rows()) {
            Interval lead = best.pooled().minus(row.pooled(), metric);
            if (!lead.differsFromZero() && !row.equals(best)) {
                close.add(row.name());
            } else if (lead.value() < SLIGHT * Math.abs(value) && !row.equals(best)) {
                slight.add(row.name());
            }
        }
        List<String> doubts = new ArrayList<>();
        if (!close.isEmpty()) {
            doubts.add("the data cannot tell it apart from " + Words.list(close, "or"));
        }
        if (!slight.isEmpty()) {
            doubts.add("it leads " + Words.list(slight, "and") + " by less than 1%");
        }
        return Optional.of(String.format(
                Locale.ROOT,
                "%s %s (%s %.3g), %s.",
                best.name(),
                deed,
                measure,
                value,
                doubts.isEmpty() ? "by more than chance explains" : "but " + String.join(", and ", doubts)));
    }
}
