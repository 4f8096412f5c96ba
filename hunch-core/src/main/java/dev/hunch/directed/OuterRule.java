package dev.hunch.directed;

import dev.hunch.logic.Statement;
import java.util.List;

/** Combines the statements that have an instance. Below, statement i has weight w and probability p; P is the result. */
public abstract class OuterRule {
    /** ∂P/∂p and ∂P/∂w. */
    record Slope(double byProbability, double byWeight) {}

    /**
     * What EM expects of a statement, given an example's label.
     *
     * @param trues the probability that the statement's outcome was drawn, and was true
     * @param falses the probability that it was drawn, and was false
     * @param credit summed over the examples, and divided by the sum of {@code exposure}, this is the next weight
     */
    record Expected(double trues, double falses, double credit, double exposure) {}

    private final String keyword;
    private final String name;

    OuterRule(String keyword, String name) {
        this.keyword = keyword;
        this.name = name;
    }

    /** The name in a model. */
    public final String keyword() {
        return keyword;
    }

    /** The name in settings and in a comparison. */
    public final String name() {
        return name;
    }

    /** Refuses typed weights that the rule cannot take. A weight that is left out is 1. */
    abstract void checkWeights(List<Statement> statements);

    /** Learning keeps weights between this and 1. */
    abstract double leastWeight();

    /** Equivalent weights, in the form that reads best. */
    double[] tidy(double[] weights) {
        return weights;
    }

    abstract Chance combine(Votes votes);

    abstract Slope slope(Votes votes, int i, Chance result);

    abstract Expected expect(Votes votes, int i, Chance result, boolean label);
}
