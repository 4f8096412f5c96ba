package dev.hunch.markov;

import dev.hunch.learn.Marginals;
import dev.hunch.optimize.Logistic;
import dev.hunch.query.CountRows;
import java.util.Arrays;

/**
 * What is left of a Markov logic network's ground clauses once the evidence has decided all it can.
 *
 * <p>Each ground clause that is left has one unknown atom, so equal ones merge into a count for each atom and clause.
 * The atoms are then independent, and each has the log-odds Σ weight · sign · count.
 */
public final class GroundNetwork {
    private final CountRows unitClauses;
    private final int[] signs;

    /**
     * @param unitClauses for each atom and clause, the groundings whose truth hangs on that atom alone
     * @param signs for each clause, 1 if the atom makes those groundings true, and -1 if its negation does
     */
    GroundNetwork(CountRows unitClauses, int[] signs) {
        this.unitClauses = unitClauses;
        this.signs = signs;
    }

    CountRows unitClauses() {
        return unitClauses;
    }

    int[] signs() {
        return signs.clone();
    }

    /** The exact marginals under one weight for each clause. */
    public Marginals marginals(double[] weights) {
        double[] logOdds = new double[unitClauses.distinct()];
        for (int row = 0; row < logOdds.length; row++) {
            long[] counts = unitClauses.row(row);
            for (int clause = 0; clause < weights.length; clause++) {
                logOdds[row] += weights[clause] * signs[clause] * counts[clause];
            }
        }
        return new Marginals(
                unitClauses::rowOf,
                Arrays.stream(logOdds).map(Logistic::sigmoid).toArray(),
                logOdds);
    }
}
