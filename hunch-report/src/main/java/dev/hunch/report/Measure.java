package dev.hunch.report;

import dev.hunch.Comparison;
import dev.hunch.common.Figure;
import dev.hunch.common.Metric;
import java.util.List;
import java.util.Map;

/** A figure as the page shows it. */
record Measure(Figure figure, String name, int decimals) {
    private static final List<Measure> OF_PROBABILITIES = List.of(
            new Measure(Figure.of(Metric.LOG_LIKELIHOOD), "Log-likelihood", 4),
            new Measure(Figure.of(Metric.AUC_PR), "AUC-PR", 3),
            new Measure(Figure.of(Metric.AUC_ROC), "AUC-ROC", 3),
            new Measure(Figure.of(Metric.BRIER), "Brier", 4),
            new Measure(Figure.of(Metric.LIKELIHOOD), "Likelihood", 3),
            new Measure(Figure.of(Metric.BALANCED_LIKELIHOOD), "Balanced", 3));

    private static final List<Measure> OF_DECISIONS = List.of(
            new Measure(Figure.ACCURACY, "Accuracy", 3),
            new Measure(Figure.PRECISION, "Precision", 3),
            new Measure(Figure.RECALL, "Recall", 3),
            new Measure(Figure.F1, "F1", 3),
            new Measure(Figure.MRR, "MRR", 3),
            new Measure(Figure.HITS_AT_1, "Hits@1", 3),
            new Measure(Figure.HITS_AT_10, "Hits@10", 3));

    /** Its name and what it means. */
    Map.Entry<String, String> term() {
        return Map.entry(name, figure.meaning());
    }

    /** The mean logarithm of a probability or a density, by which rows are ranked and rules gain. */
    static Measure logScore(Comparison comparison) {
        return main(comparison).get(0);
    }

    /** Those of the first table. */
    static List<Measure> main(Comparison comparison) {
        if (!comparison.isNumeric()) {
            return OF_PROBABILITIES;
        }
        int decimals = unitDecimals(comparison);
        return List.of(
                new Measure(Figure.LOG_DENSITY, "Log-density", 4),
                new Measure(Figure.MAE, "MAE", decimals),
                new Measure(Figure.RMSE, "RMSE", decimals),
                new Measure(Figure.COVERAGE, "Coverage", 3));
    }

    /** The decimals that show four digits of the least error in a numeric target. */
    static int unitDecimals(Comparison comparison) {
        double error = comparison.leader(Figure.MAE).pooled().figure(Figure.MAE);
        return (int) Math.max(0, Math.min(12, 3 - Math.floor(Math.log10(error))));
    }

    /** Those that the verdict and the paired tests go by. */
    static List<Measure> tested(Comparison comparison) {
        return main(comparison).subList(0, 2);
    }

    static List<Measure> ofDecisions(Comparison comparison) {
        return OF_DECISIONS.stream()
                .filter(measure -> comparison.figures().contains(measure.figure))
                .toList();
    }
}
