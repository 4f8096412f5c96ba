package dev.hunch.report;

import dev.hunch.common.Metric;
import java.util.List;

/** A metric as the page shows it. */
record Measure(Metric metric, String name, int decimals) {
    static final List<Measure> ALL = List.of(
            new Measure(Metric.LOG_LIKELIHOOD, "Log-likelihood", 4),
            new Measure(Metric.AUC_PR, "AUC-PR", 3),
            new Measure(Metric.AUC_ROC, "AUC-ROC", 3),
            new Measure(Metric.BRIER, "Brier", 4),
            new Measure(Metric.LIKELIHOOD, "Likelihood", 3),
            new Measure(Metric.BALANCED_LIKELIHOOD, "Balanced", 3));

    /** Those that the verdict and the paired tests go by. */
    static final List<Measure> TESTED = ALL.subList(0, 2);
}
