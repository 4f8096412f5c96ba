package dev.hunch.cli;

import dev.hunch.common.Metric;
import java.util.List;

/** How a metric is shown: its field in CSV and JSON, and its heading and decimals in a table. */
record MetricColumn(Metric metric, String field, String heading, int decimals) {
    static final List<MetricColumn> ALL = List.of(
            new MetricColumn(Metric.LIKELIHOOD, "likelihood", "Likelihood", 3),
            new MetricColumn(Metric.BALANCED_LIKELIHOOD, "balanced_likelihood", "Balanced", 3),
            new MetricColumn(Metric.LOG_LIKELIHOOD, "log_likelihood", "Log-lik.", 4),
            new MetricColumn(Metric.BRIER, "brier", "Brier", 4),
            new MetricColumn(Metric.AUC_PR, "auc_pr", "AUC-PR", 3),
            new MetricColumn(Metric.AUC_ROC, "auc_roc", "AUC-ROC", 3));

    /** Those that the paired tests in a table go by. */
    static final List<MetricColumn> TESTED = List.of(ALL.get(2), ALL.get(4));
}
