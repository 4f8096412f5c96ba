package dev.hunch.directed;

import dev.hunch.learn.WeightedRows;
import dev.hunch.optimize.Objective;
import java.util.Arrays;

/**
 * The loss on the training examples, plus that of each entry on its imaginary examples, which is the prior.
 *
 * @param otherwise the probability of an example with no instance; it adds a constant
 * @param prior the imaginary true examples for each entry, and as many false ones
 */
record TrainingLoss(Structure structure, WeightedRows rows, Loss loss, double otherwise, double prior)
        implements Objective {

    @Override
    public double evaluate(double[] parameters, double[] gradient, double[] curvature) {
        Arrays.fill(gradient, 0);
        Arrays.fill(curvature, 0);
        var votes = new Votes(structure.statements());
        double value = 0;
        for (int row = 0; row < rows.size(); row++) {
            value += structure.vote(rows.counts(row), parameters, votes)
                    ? addRow(row, votes, parameters, gradient, curvature)
                    : loss.value(rows.positives(row), rows.negatives(row), new Chance(otherwise, 1 - otherwise));
        }
        for (int entry = 0; prior > 0 && entry < structure.entries(); entry++) {
            var chance = new Chance(parameters[entry], 1 - parameters[entry]);
            value += loss.value(prior, prior, chance);
            gradient[entry] += loss.slope(prior, prior, chance);
            curvature[entry] += square(loss.bend(prior, prior, chance));
        }
        return value;
    }

    /** The chain rule: ∂L/∂t = ∂L/∂P · ∂P/∂p · ∂p/∂t, and ∂L/∂w = ∂L/∂P · ∂P/∂w. Curvature is Gauss-Newton's. */
    private double addRow(int row, Votes votes, double[] parameters, double[] gradient, double[] curvature) {
        double[] counts = rows.counts(row);
        double trues = rows.positives(row);
        double falses = rows.negatives(row);
        Chance result = structure.outer().combine(votes);
        double byResult = loss.slope(trues, falses, result);
        double bend = loss.bend(trues, falses, result);
        for (int i = 0; i < votes.size; i++) {
            int statement = votes.statement[i];
            OuterRule.Slope slope = structure.outer().slope(votes, i, result);
            gradient[structure.weightIndex(statement)] += byResult * slope.byWeight();
            curvature[structure.weightIndex(statement)] += square(bend * slope.byWeight());
            InnerRule inner = structure.inner(statement);
            Chance own = votes.chance(i);
            for (int entry = structure.tableStart(statement); entry < structure.tableEnd(statement); entry++) {
                if (counts[entry] > 0) {
                    double change = slope.byProbability()
                            * inner.slope(counts[entry], votes.instances[i], parameters[entry], own);
                    gradient[entry] += byResult * change;
                    curvature[entry] += square(bend * change);
                }
            }
        }
        return loss.value(trues, falses, result);
    }

    private static double square(double x) {
        return x * x;
    }
}
