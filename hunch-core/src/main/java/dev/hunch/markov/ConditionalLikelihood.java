package dev.hunch.markov;

import dev.hunch.learn.Training;
import dev.hunch.learn.WeightedRows;
import dev.hunch.optimize.Logistic;
import dev.hunch.optimize.Objective;
import java.util.List;

/**
 * −log P(labels | evidence) + Σ w² / 2σ². Its gradient is E[n] − n(data) + w / σ², where n counts a clause's true
 * groundings. The expectation is exact, and an atom with no label sums out.
 */
final class ConditionalLikelihood implements Objective {
    /** The log-odds past which a fitted probability is within a billionth of 0 or 1. */
    private static final double CERTAIN = 21;

    private final WeightedRows rows;
    private final int[] signs;
    private final double precision;

    ConditionalLikelihood(List<Training<GroundNetwork>> worlds, double priorDeviation) {
        rows = new WeightedRows(worlds.stream()
                .map(world -> new Training<>(world.grounding().unitClauses(), world.labels()))
                .toList());
        signs = worlds.get(0).grounding().signs();
        precision = 1 / (priorDeviation * priorDeviation);
    }

    @Override
    public double evaluate(double[] weights, double[] gradient, double[] curvature) {
        double value = 0;
        for (int clause = 0; clause < weights.length; clause++) {
            value += precision * weights[clause] * weights[clause] / 2;
            gradient[clause] = precision * weights[clause];
            curvature[clause] = precision;
        }
        for (int row = 0; row < rows.size(); row++) {
            double[] counts = rows.counts(row);
            double logOdds = logOdds(counts, weights);
            double yes = Logistic.sigmoid(logOdds);
            double no = Logistic.sigmoid(-logOdds);
            value -= rows.positives(row) * Logistic.logSigmoid(logOdds)
                    + rows.negatives(row) * Logistic.logSigmoid(-logOdds);
            double excess = rows.negatives(row) * yes - rows.positives(row) * no;
            double variance = rows.examples(row) * yes * no;
            for (int clause = 0; clause < weights.length; clause++) {
                gradient[clause] += excess * signs[clause] * counts[clause];
                curvature[clause] += variance * counts[clause] * counts[clause];
            }
        }
        return value;
    }

    private double logOdds(double[] counts, double[] weights) {
        double sum = 0;
        for (int clause = 0; clause < weights.length; clause++) {
            sum += weights[clause] * signs[clause] * counts[clause];
        }
        return sum;
    }

    /** Whether some example is fitted with certainty, as happens when a clause separates the labels. */
    boolean isCertainOfSome(double[] weights) {
        for (int row = 0; row < rows.size(); row++) {
            if (Math.abs(logOdds(rows.counts(row), weights)) > CERTAIN) {
                return true;
            }
        }
        return false;
    }
}
