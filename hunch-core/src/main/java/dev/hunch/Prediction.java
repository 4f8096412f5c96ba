package dev.hunch;

/** The probability of a ground atom. */
public final class Prediction {
    private final String atom;
    private final double probability;
    private final double standardError;

    Prediction(String atom, double probability, double standardError) {
        this.standardError = standardError;
        this.atom = atom;
        this.probability = probability;
    }

    /** The atom, as in {@code advisedBy(S1,P1)}. */
    public String atom() {
        return atom;
    }

    public double probability() {
        return probability;
    }

    /** The standard error that sampling leaves in the probability. It is 0 where nothing was sampled. */
    public double standardError() {
        return standardError;
    }

    @Override
    public String toString() {
        return atom + " " + probability;
    }
}
