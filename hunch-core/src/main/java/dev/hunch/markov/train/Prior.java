package dev.hunch.markov.train;

import dev.hunch.learn.Fitting;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.markov.clausal.Weight;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What is believed of the weights before the data: nothing, a Gaussian around the stated ones, or a Laplace around 0.
 * The arrays must not be changed.
 *
 * @param free the weights that learning sets
 * @param precision 1 / σ², or 0
 * @param penalty what a unit of |w| costs under a Laplace prior, or 0
 */
@SuppressWarnings("ArrayRecordComponent")
record Prior(double[] stated, int[] free, double precision, double penalty) {
    static Prior of(List<Weight> weights, Fitting.Priors priors) {
        double[] stated = weights.stream().mapToDouble(Weight::stated).toArray();
        int[] free = IntStream.range(0, stated.length)
                .filter(j -> weights.get(j).kind() == WeightedFormula.Kind.SOFT)
                .toArray();
        return new Prior(stated, free, Math.pow(priors.gaussian(), -2), 1 / priors.laplace());
    }

    double addGaussian(double[] weights, double[] gradient) {
        double value = 0;
        for (int j : free) {
            double gap = weights[j] - stated[j];
            value += precision * gap * gap / 2;
            gradient[j] += precision * gap;
        }
        return value;
    }
}
