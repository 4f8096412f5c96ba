package dev.hunch.directed.combine;

import dev.hunch.logic.Slope;
import dev.hunch.logic.Statement;
import java.util.List;

/** P = Σ m p / Σ m, for statements with m instances each. Over inner means, that is one mean of all the instances. */
final class OuterPooledMean extends OuterRule {
    private final OuterRule mean = new OuterWeightedMean();

    OuterPooledMean() {
        super("PooledMean", "pooled-mean");
    }

    @Override
    void checkWeights(List<Statement> statements) {
        requireWeights(statements, 1, 1, "A pooled mean weighs each statement by its instances, so remove the weight.");
    }

    @Override
    public double leastWeight() {
        return 1;
    }

    @Override
    double weigh(double weight, double instances) {
        return instances;
    }

    @Override
    Tally tally() {
        return mean.tally();
    }

    @Override
    public Slope slope(Votes votes, int i, Chance result) {
        return new Slope(mean.slope(votes, i, result).byProbability(), 0);
    }
}
