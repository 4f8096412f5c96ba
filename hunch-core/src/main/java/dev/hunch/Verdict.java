package dev.hunch;
import java.util.stream.Stream;
import java.util.Locale;
import dev.hunch.text.Words;
import java.util.Optional;
import dev.hunch.common.Metric;
import java.util.List;

/** Says in words what the paired tests of a comparison show. */
final class Verdict {
    private Verdict() {}

    static List<String> of(Comparison comparison) {
        return comparison.rows().size() < 2 ? List.of() : Stream.of(
                        sentence(comparison, Metric.LOG_LIKELIHOOD, "gives the best probabilities", "log-likelihood"), sentence(comparison, Metric.AUC_PR, "ranks best", "AUC-PR"))
                .flatMap(Optional::stream).toList();
    }

    private static Optional<String> sentence(Comparison comparison, Metric metric, String deed, String measure) {
        Comparison.Row best = comparison.best(metric);
        if (!Double.isFinite(best.pooled().metric(metric))) {
            return Optional.empty();
        }
        List<String> close = comparison.rows().stream().filter(row -> !row.equals(best) && !best.pooled().minus(row.pooled(), metric).differsFromZero()).map(Comparison.Row::name).toList();
        return Optional.of(String.format(Locale.ROOT, "%s %s (%s %.3f)%s.", best.name(), deed, measure, best.pooled().metric(metric),
                close.isEmpty() ? ", by more than chance explains" : ", but the data cannot tell it apart from " + Words.list(close, "or")));
    }
}
