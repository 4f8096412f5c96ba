package dev.hunch.evaluate;

import com.carrotsearch.hppc.LongArrayList;
import dev.hunch.common.Metric;
import dev.hunch.optimize.Logistic;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Scores held-out probabilities. A metric that needs a class that is absent is NaN. */
public final class Metrics {
    /** Probabilities that agree to twelve decimals are one tie, or rounding noise would decide the ranking. */
    private static final double RESOLUTION = 1e12;

    private Metrics() {}

    /** The metrics of the folds' examples, pooled. */
    public static Map<Metric, Double> of(List<HeldOut> folds) {
        double trues = 0;
        double falses = 0;
        double onTrues = 0;
        double onFalses = 0;
        double logLikelihood = 0;
        double squaredError = 0;
        var ranks = new LongArrayList();
        for (HeldOut fold : folds) {
            for (int atom : fold.fold().heldOut().atoms()) {
                boolean label = fold.fold().heldOut().isTrue(atom);
                double p = fold.marginals().probability(atom);
                if (label) {
                    trues++;
                    onTrues += p;
                } else {
                    falses++;
                    onFalses += 1 - p;
                }
                logLikelihood +=
                        Logistic.logSigmoid((label ? 1 : -1) * fold.marginals().logOdds(atom));
                squaredError += label ? (1 - p) * (1 - p) : p * p;
                ranks.add(2 * Math.round(p * RESOLUTION) + (label ? 1 : 0));
            }
        }
        Map<Metric, Double> metrics = new EnumMap<>(Metric.class);
        metrics.put(Metric.LIKELIHOOD, (onTrues + onFalses) / (trues + falses));
        metrics.put(Metric.BALANCED_LIKELIHOOD, (onTrues / trues + onFalses / falses) / 2);
        metrics.put(Metric.LOG_LIKELIHOOD, logLikelihood / (trues + falses));
        metrics.put(Metric.BRIER, squaredError / (trues + falses));
        putAreas(ranks.toArray(), metrics);
        return metrics;
    }

    /** Each rank holds a rounded probability, and the label in its lowest bit. A tie is passed in one step. */
    private static void putAreas(long[] ranks, Map<Metric, Double> metrics) {
        Arrays.sort(ranks);
        double trues = 0;
        double falses = 0;
        double precisions = 0;
        double rightPairs = 0;
        for (int next = ranks.length - 1; next >= 0; ) {
            long tie = ranks[next] / 2;
            double tiedTrues = 0;
            double tiedFalses = 0;
            for (; next >= 0 && ranks[next] / 2 == tie; next--) {
                tiedTrues += ranks[next] & 1;
                tiedFalses += 1 - (ranks[next] & 1);
            }
            rightPairs += tiedFalses * (trues + tiedTrues / 2);
            trues += tiedTrues;
            falses += tiedFalses;
            precisions += tiedTrues * trues / (trues + falses);
        }
        metrics.put(Metric.AUC_PR, precisions / trues);
        metrics.put(Metric.AUC_ROC, rightPairs / (trues * falses));
    }
}
