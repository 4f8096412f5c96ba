package dev.hunch.directed;

import dev.hunch.logic.Statement;
import java.util.Arrays;
import java.util.List;

/** P = Σ w p / Σ w. One statement, drawn by weight, gives the label. */
final class OuterWeightedMean extends OuterRule {
    OuterWeightedMean() {
        super("WeightedMean", "weighted-mean");
    }

    @Override
    void checkWeights(List<Statement> statements) {
        boolean weighted = statements.stream().anyMatch(s -> s.weight().isPresent());
        for (Statement statement : statements) {
            if (weighted && statement.weight().isEmpty()) {
                throw statement
                        .place()
                        .error(
                                "this statement has no weight, but another has",
                                "A weighted mean compares weights, so give one to every statement or to none.");
            }
            statement.weight().ifPresent(weight -> {
                if (weight.value() < 1e-100 || weight.value() > 1e100) {
                    throw weight.place()
                            .error(
                                    "the weight " + weight.place().text() + " is out of range",
                                    "A weighted mean takes positive weights, from 1e-100 to 1e100.");
                }
            });
        }
    }

    @Override
    double leastWeight() {
        return 1e-9;
    }

    @Override
    double[] tidy(double[] weights) {
        double total = Arrays.stream(weights).sum();
        return Arrays.stream(weights).map(weight -> weight / total).toArray();
    }

    @Override
    Chance combine(Votes votes) {
        double yes = 0;
        double no = 0;
        for (int i = 0; i < votes.size; i++) {
            yes += votes.weight[i] * votes.yes[i];
            no += votes.weight[i] * votes.no[i];
        }
        return new Chance(yes / votes.totalWeight, no / votes.totalWeight);
    }

    @Override
    Slope slope(Votes votes, int i, Chance result) {
        double byWeight = votes.size == 1 ? 0 : (votes.yes[i] - result.yes()) / votes.totalWeight;
        return new Slope(votes.weight[i] / votes.totalWeight, byWeight);
    }

    /**
     * The weights have no closed-form update, since examples differ in which statements apply. Bounding log Σ w by its
     * tangent gives the step w ← Σ responsibility / Σ (1 / Σ w), over the examples that have a choice of statement.
     */
    @Override
    Expected expect(Votes votes, int i, Chance result, boolean label) {
        double fit = label ? votes.yes[i] / result.yes() : votes.no[i] / result.no();
        double responsibility = fit * votes.weight[i] / votes.totalWeight;
        boolean choice = votes.size > 1;
        return new Expected(
                label ? responsibility : 0,
                label ? 0 : responsibility,
                choice ? responsibility : 0,
                choice ? 1 / votes.totalWeight : 0);
    }
}
