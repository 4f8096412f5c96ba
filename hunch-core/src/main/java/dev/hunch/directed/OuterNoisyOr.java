package dev.hunch.directed;

import dev.hunch.logic.Statement;
import java.util.List;

/** P = 1 − Π (1 − w p). Each statement draws an outcome, and a true one gets through with probability w. */
final class OuterNoisyOr extends OuterRule {
    OuterNoisyOr() {
        super("NoisyOr", "noisy-or");
    }

    @Override
    void checkWeights(List<Statement> statements) {
        statements.stream().flatMap(s -> s.weight().stream()).forEach(weight -> {
            if (weight.value() < 0 || weight.value() > 1) {
                throw weight.place()
                        .error(
                                "the weight " + weight.place().text() + " is out of range",
                                "Under noisy-or a weight is a probability, from 0 to 1.");
            }
        });
    }

    @Override
    double leastWeight() {
        return 1e-12;
    }

    @Override
    Chance combine(Votes votes) {
        return without(votes, -1);
    }

    private static Chance without(Votes votes, int skipped) {
        double yes = 0;
        double no = 1;
        for (int i = 0; i < votes.size; i++) {
            if (i != skipped) {
                yes += no * votes.weight[i] * votes.yes[i];
                no *= 1 - votes.weight[i] + votes.weight[i] * votes.no[i];
            }
        }
        return new Chance(Math.min(1, yes), no);
    }

    @Override
    Slope slope(Votes votes, int i, Chance result) {
        double othersFail = without(votes, i).no();
        return new Slope(votes.weight[i] * othersFail, votes.yes[i] * othersFail);
    }

    /** The next weight is the share of the statement's true outcomes that got through. */
    @Override
    Expected expect(Votes votes, int i, Chance result, boolean label) {
        Chance others = without(votes, i);
        double othersExplain = label ? others.yes() / result.yes() : others.no() / result.no();
        double through = label ? votes.yes[i] * votes.weight[i] / result.yes() : 0;
        double trues = through + votes.yes[i] * (1 - votes.weight[i]) * othersExplain;
        return new Expected(trues, votes.no[i] * othersExplain, through, trues);
    }
}
