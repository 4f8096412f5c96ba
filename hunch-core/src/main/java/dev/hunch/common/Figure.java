package dev.hunch.common;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * A measure of predictions against labels: a {@link Metric}, or one of the constants here. Later releases add constants, so this is no
 * enum. Two figures are equal only if they are the same object.
 */
public final class Figure {
    /** The share of examples that are decided rightly: by the threshold or, for a many-valued target, by the most probable value. */
    public static final Figure ACCURACY = new Figure("accuracy", "the share of examples that are decided rightly");

    /** The share of the atoms that are decided true which are true. */
    public static final Figure PRECISION = new Figure("precision", "the share of those decided true that are true");

    /** The share of the true atoms that are decided true. */
    public static final Figure RECALL = new Figure("recall", "the share of the true ones that are decided true");

    /** The harmonic mean of precision and recall. */
    public static final Figure F1 = new Figure("f1", "the harmonic mean of precision and recall");

    /** The mean reciprocal rank of a true link among the false ones that differ from it at one end. */
    public static final Figure MRR =
            new Figure("mrr", "the mean of 1 / rank, for a true link among the false ones that share an end with it");

    /** The share of those ranks that are 1. */
    public static final Figure HITS_AT_1 = new Figure("hits_at_1", "the share of true links that rank first");

    /** The share of those ranks that are at most 10. */
    public static final Figure HITS_AT_10 =
            new Figure("hits_at_10", "the share of true links that rank in the first ten");

    /** The mean absolute error of a numeric target's predicted mean. Lower is better. */
    public static final Figure MAE =
            new Figure("mae", "the mean distance from the predicted number to the true one; lower is better");

    /** The root of its mean squared error. Lower is better. */
    public static final Figure RMSE = new Figure("rmse", "like MAE, but large errors count for more; lower is better");

    /** The mean natural logarithm of the density at the true number. */
    public static final Figure LOG_DENSITY =
            new Figure("log_density", "the mean logarithm of the density at the true number; higher is better");

    /** The share of true numbers that lie in their 90% predictive intervals. Closer to 0.9 is better. */
    public static final Figure COVERAGE =
            new Figure("coverage", "the share of true numbers within their 90% predictive intervals; 0.9 is best");

    private static final List<Figure> METRICS = Arrays.stream(Metric.values())
            .map(metric -> new Figure(metric.name().toLowerCase(Locale.ROOT), meaningOf(metric)))
            .toList();

    private final String name;
    private final String meaning;

    private Figure(String name, String meaning) {
        this.name = name;
        this.meaning = meaning;
    }

    private static String meaningOf(Metric metric) {
        return switch (metric) {
            case LIKELIHOOD -> "the mean probability given to the true label; 1 is best";
            case BALANCED_LIKELIHOOD -> "the likelihood with every class weighted equally, however rare; 1 is best";
            case LOG_LIKELIHOOD -> "the mean logarithm of the true label's probability; 0 is best";
            case BRIER -> "the mean squared error of the probabilities; 0 is best";
            case AUC_PR -> "the mean precision at each true example, going down the ranking; 1 is best";
            case AUC_ROC -> "the chance that a true example ranks above a false one; 0.5 is guessing";
        };
    }

    public static Figure of(Metric metric) {
        return METRICS.get(Arrays.asList(Metric.values()).indexOf(metric));
    }

    /** Its field in CSV and JSON, such as {@code hits_at_10}. */
    public String name() {
        return name;
    }

    /** What it measures, in one line that starts in lower case. It is for reading, and later releases may word it otherwise. */
    public String meaning() {
        return meaning;
    }

    @Override
    public String toString() {
        return name;
    }
}
