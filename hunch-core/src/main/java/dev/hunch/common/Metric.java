package dev.hunch.common;

/** A measure of probabilities against labels. Higher is better for all but {@link #BRIER}. */
public enum Metric {
    /** The mean probability of the true label. */
    LIKELIHOOD,
    /** {@link #LIKELIHOOD} with the true and the false examples weighted equally. */
    BALANCED_LIKELIHOOD,
    /** The mean natural logarithm of the probability of the true label. */
    LOG_LIKELIHOOD,
    /** The mean squared difference between probability and label. */
    BRIER,
    /** The area under the precision-recall curve, as average precision. */
    AUC_PR,
    /** The area under the ROC curve. */
    AUC_ROC
}
