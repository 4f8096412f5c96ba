package dev.hunch.evaluate;

import com.carrotsearch.hppc.LongLongHashMap;
import dev.hunch.common.Metric;
import dev.hunch.optimize.Logistic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Scores held-out probabilities. A metric that needs a class that is absent is NaN. */
public final class Metrics {
    /** Probabilities that agree to twelve decimals are one tie, or rounding noise would decide the ranking. */
    private static final double RESOLUTION = 1e12;

    /** The atoms of one kind, as true against false. */
    private static final class Tally {
        double trues;
        double falses;
        double onTrues;
        double onFalses;

        /** The number of atoms, by a rounded probability with the label in its lowest bit. */
        final LongLongHashMap ranks = new LongLongHashMap();
    }

    private final Map<Classes.Kind, Tally> tallies = new LinkedHashMap<>();
    private double examples;
    private double likelihood;
    private double logLikelihood;
    private double squaredError;

    private Metrics() {}

    /** The metrics of the folds' examples, pooled. Balanced likelihood and both areas are means over the classes. */
    public static Map<Metric, Double> of(List<HeldOut> folds) {
        var sums = new Metrics();
        folds.forEach(sums::add);
        List<Double> recalls = new ArrayList<>();
        List<double[]> areas = new ArrayList<>();
        sums.tallies.forEach((kind, tally) -> {
            if (kind.isBinary()) {
                recalls.add(tally.onFalses / tally.falses);
            }
            if (kind.isBinary() || tally.trues > 0) {
                recalls.add(tally.onTrues / tally.trues);
                areas.add(areas(tally.ranks));
            }
        });
        Map<Metric, Double> metrics = new EnumMap<>(Metric.class);
        metrics.put(Metric.LIKELIHOOD, sums.likelihood / sums.examples);
        metrics.put(
                Metric.BALANCED_LIKELIHOOD,
                recalls.stream().mapToDouble(recall -> recall).average().orElse(Double.NaN));
        metrics.put(Metric.LOG_LIKELIHOOD, sums.logLikelihood / sums.examples);
        metrics.put(Metric.BRIER, sums.squaredError / sums.examples);
        metrics.put(
                Metric.AUC_PR,
                areas.stream().mapToDouble(own -> own[0]).average().orElse(Double.NaN));
        metrics.put(
                Metric.AUC_ROC,
                areas.stream().mapToDouble(own -> own[1]).average().orElse(Double.NaN));
        return metrics;
    }

    /** A many-valued variable is one example, whose squared error is half that of its atoms together. */
    private void add(HeldOut fold) {
        List<Classes.Kind> kinds = fold.classes().kinds();
        List<Tally> own = kinds.stream()
                .map(kind -> tallies.computeIfAbsent(kind, key -> new Tally()))
                .toList();
        for (int atom : fold.fold().heldOut().atoms()) {
            boolean label = fold.fold().heldOut().isTrue(atom);
            boolean binary = kinds.get(fold.classes().of(atom)).isBinary();
            Tally tally = own.get(fold.classes().of(atom));
            double p = fold.marginals().probability(atom);
            double right = label ? p : 1 - p;
            long copies = fold.fold().heldOut().copies(atom);
            double mass = (double) copies;
            if (label) {
                tally.trues += mass;
                tally.onTrues += mass * right;
            } else {
                tally.falses += mass;
                tally.onFalses += mass * right;
            }
            if (label || binary) {
                examples += mass;
                likelihood += mass * right;
                logLikelihood += mass
                        * Logistic.logSigmoid(
                                (label ? 1 : -1) * fold.marginals().logOdds(atom));
            }
            squaredError += mass * (label ? (1 - p) * (1 - p) : p * p) / (binary ? 1 : 2);
            tally.ranks.addTo(2 * Math.round(p * RESOLUTION) + (label ? 1 : 0), copies);
        }
    }

    /** Average precision, and the area under the ROC curve. A tie is passed in one step. */
    private static double[] areas(LongLongHashMap counts) {
        long[] ranks = counts.keys().toArray();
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
                tiedTrues += (double) ((ranks[next] & 1) * counts.get(ranks[next]));
                tiedFalses += (double) ((1 - (ranks[next] & 1)) * counts.get(ranks[next]));
            }
            rightPairs += tiedFalses * (trues + tiedTrues / 2);
            trues += tiedTrues;
            falses += tiedFalses;
            precisions += tiedTrues * trues / (trues + falses);
        }
        return new double[] {precisions / trues, rightPairs / (trues * falses)};
    }
}
