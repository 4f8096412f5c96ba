package dev.hunch;

/** The probability of a ground atom. */
public final class Prediction {
    private final String atom;
    private final double probability;

    Prediction(String atom, double probability) {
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

    /** The standard error that sampling leaves in the probability. It is 0 where inference is exact. */
    public double standardError() {
        return 0;
    }

    @Override
    public String toString() {
        return atom + " " + probability;
    }
}
