package dev.hunch.directed.combine;

import dev.hunch.logic.Slope;
import dev.hunch.logic.Statement;
import java.util.Arrays;
import java.util.List;

/** P = 1 − Π (1 − w p). Each statement draws an outcome, and a true one gets through with probability w. */
public final class OuterNoisyOr extends OuterRule implements HiddenChoice, ByColumn {
    public OuterNoisyOr() {
        super("NoisyOr", "noisy-or");
    }

    @Override
    void checkWeights(List<Statement> statements) {
        requireWeights(statements, 0, 1, "Under noisy-or a weight is a probability, from 0 to 1.");
    }

    @Override
    public double leastWeight() {
        return 1e-12;
    }

    @Override
    Tally tally() {
        return new Tally() {
            private double some;
            private double none = 1;

            @Override
            public void add(double weight, double yes, double no) {
                some += none * weight * yes;
                none *= fails(weight, no);
            }

            @Override
            public Chance chance() {
                return new Chance(Math.min(1, some), none);
            }
        };
    }

    private static double fails(double weight, double no) {
        return 1 - weight + weight * no;
    }

    @Override
    public Slope slope(Votes votes, int i, Chance result) {
        double othersFail = 1;
        for (int other = 0; other < votes.size; other++) {
            if (other != i) {
                othersFail *= fails(votes.weight[other], votes.no[other]);
            }
        }
        return new Slope(votes.weight[i] * othersFail, votes.yes[i] * othersFail);
    }

    /** The chance that all other statements fail is that for the earlier ones times that for the later ones. */
    @Override
    public void combine(VoteColumns votes) {
        double[] none = votes.resultNo;
        Arrays.fill(votes.resultYes, 0);
        Arrays.fill(none, 1);
        for (int s = 0; s < votes.weight.length; s++) {
            for (int row = 0; row < none.length; row++) {
                votes.byProbability[s][row] = none[row] * votes.weight[s][row];
                votes.byWeight[s][row] = none[row] * votes.yes[s][row];
                votes.resultYes[row] += votes.byProbability[s][row] * votes.yes[s][row];
                none[row] *= fails(votes.weight[s][row], votes.no[s][row]);
            }
        }
        double[] laterFail = new double[none.length];
        Arrays.fill(laterFail, 1);
        for (int s = votes.weight.length - 2; s >= 0; s--) {
            for (int row = 0; row < none.length; row++) {
                laterFail[row] *= fails(votes.weight[s + 1][row], votes.no[s + 1][row]);
                votes.byProbability[s][row] *= laterFail[row];
                votes.byWeight[s][row] *= laterFail[row];
            }
        }
    }

    @Override
    public double exposure(Votes votes) {
        return 1;
    }

    /** The expected share of examples in which the statement got through. For one, that is w + w (1 − w) ∂ log P / ∂w. */
    @Override
    public double nextWeight(double weight, double slope, double exposure) {
        return weight + weight * (1 - weight) * slope / exposure;
    }
}
