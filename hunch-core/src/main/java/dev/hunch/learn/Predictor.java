package dev.hunch.learn;

/** A model that has been learned. */
public interface Predictor<G> {
    /** The probability of each atom of a grounding. */
    Marginals predict(G grounding);

    Fit fit();
}
