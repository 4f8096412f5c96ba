package dev.hunch.directed.combine;

import dev.hunch.logic.Slope;
import dev.hunch.logic.Statement;
import dev.hunch.optimize.Vectors;
import java.util.Arrays;
import java.util.List;

/** P = Σ w p / Σ w. One statement, drawn by weight, gives the label. */
public final class OuterWeightedMean extends OuterRule implements HiddenChoice, ByColumn {
    public OuterWeightedMean() {
        super("WeightedMean", "weighted-mean");
    }

    @Override
    void checkWeights(List<Statement> statements) {
        boolean weighted = statements.stream().anyMatch(s -> s.weight().isPresent());
        for (Statement statement : statements) {
            if (statement.hasFixedWeight()) {
                throw statement
                        .weight()
                        .orElseThrow()
                        .error(
                                "a weighted mean cannot keep one weight fixed, since only their ratios count",
                                "Remove 'fixed', or name the block NoisyOr or Logistic.");
            }
            if (weighted && statement.weight().isEmpty()) {
                throw statement.error(
                        "this statement has no weight, but another has",
                        "A weighted mean compares weights, so give one to every statement or to none.");
            }
        }
        requireWeights(statements, 1e-100, 1e100, "A weighted mean takes positive weights, from 1e-100 to 1e100.");
    }

    @Override
    public double[] tidy(double[] weights) {
        double total = Arrays.stream(weights).sum();
        return Arrays.stream(weights).map(weight -> weight / total).toArray();
    }

    @Override
    Tally tally() {
        return new Tally() {
            private double yesSum;
            private double noSum;
            private double weightSum;

            @Override
            public void add(double weight, double yes, double no) {
                yesSum += weight * yes;
                noSum += weight * no;
                weightSum += weight;
            }

            @Override
            public Chance chance() {
                return new Chance(yesSum / weightSum, noSum / weightSum);
            }
        };
    }

    @Override
    public Slope slope(Votes votes, int i, Chance result) {
        double byWeight =
                votes.size == 1 ? 0 : excess(votes.yes[i], votes.no[i], result.yes(), result.no()) / votes.totalWeight;
        return new Slope(votes.weight[i] / votes.totalWeight, byWeight);
    }

    /** p − P, in a form that keeps its digits where both are near 1. */
    private static double excess(double yes, double no, double resultYes, double resultNo) {
        return yes * resultNo - no * resultYes;
    }

    @Override
    public void combine(VoteColumns votes) {
        double[] yes = votes.resultYes;
        double[] no = votes.resultNo;
        double[] total = new double[yes.length];
        Arrays.fill(yes, 0);
        Arrays.fill(no, 0);
        for (double[] weight : votes.weight) {
            Vectors.add(total, 1, weight);
        }
        for (int s = 0; s < votes.weight.length; s++) {
            double[] share = votes.byProbability[s];
            for (int row = 0; row < total.length; row++) {
                share[row] = votes.weight[s][row] / total[row];
                yes[row] += share[row] * votes.yes[s][row];
                no[row] += share[row] * votes.no[s][row];
            }
        }
        for (int s = 0; s < votes.weight.length; s++) {
            for (int row = 0; row < total.length; row++) {
                votes.byWeight[s][row] = excess(votes.yes[s][row], votes.no[s][row], yes[row], no[row]) / total[row];
            }
        }
    }

    /**
     * The weights have no closed-form update, since examples differ in which statements apply. Bounding log Σ w by its
     * tangent gives the step w ← Σ responsibility / Σ (1 / Σ w), over the examples that have a choice of statement.
     */
    @Override
    public double nextWeight(double weight, double slope, double exposure) {
        return weight + weight * slope / exposure;
    }

    @Override
    public double exposure(Votes votes) {
        return votes.size > 1 ? 1 / votes.totalWeight : 0;
    }
}
