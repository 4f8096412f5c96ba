package dev.hunch.directed.combine;

import dev.hunch.logic.Statement;
import java.util.List;

/**
 * Combines the statements that have an instance. Below, statement i has weight w and probability p; P is the result.
 *
 * <p>A rule need only handle true and false. For more values it is applied to each <em>tail</em>, the probability of being
 * above a level, so P must not fall when a p rises.
 */
public abstract class OuterRule {
    /** ∂P/∂p and ∂P/∂w. */
    public record Slope(double byProbability, double byWeight) {}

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

    static void requireWeights(List<Statement> statements, double least, double most, String fix) {
        statements.stream().flatMap(s -> s.weight().stream()).forEach(weight -> {
            if (weight.value() < least || weight.value() > most) {
                throw weight.error("the weight " + weight.place().text() + " is out of range", fix);
            }
        });
    }

    /** Learning keeps weights between this and 1. */
    public double leastWeight() {
        return 1e-9;
    }

    /** Equivalent weights, in the form that reads best. */
    public double[] tidy(double[] weights) {
        return weights;
    }

    /** What a statement counts for in one example, in which it has some instances. */
    double weigh(double weight, double instances) {
        return weight;
    }

    /** Starts with no statement. The order in which they are added must not matter. */
    abstract Tally tally();

    public final Chance combine(Votes votes) {
        Tally tally = tally();
        for (int i = 0; i < votes.size; i++) {
            votes.addTo(tally, i);
        }
        return tally.chance();
    }

    public abstract Slope slope(Votes votes, int i, Chance result);
}
