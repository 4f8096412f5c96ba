package dev.hunch.learn;

/** A model that has been learned. */
public interface Predictor<G> {
    /** The probability of each atom of a grounding, given the labels of some of them. */
    Marginals predict(G grounding, Labels given, Progress progress);

    Fit fit();
}
