package dev.hunch.markov.train;

import dev.hunch.optimize.Objective;
import dev.hunch.optimize.Vectors;
import java.util.Arrays;
import java.util.function.ToDoubleBiFunction;

/**
 * −log P(labels | weights) + Σ (w − stated)² / 2σ² over a basis, as far as it is exact. The gradient is
 * n(data) − E[n] + (w − stated) / σ², where n counts a clause's false groundings.
 */
final class Posterior implements Objective {
    final Basis basis;
    final Coupled coupled;

    /** Over the coordinates if the basis mixes the weights. Otherwise they stay over the weights, which saves a copy of every row. */
    private final Choices choices;

    private final Prior prior;

    Posterior(Basis basis, Choices choices, Coupled coupled, Prior prior) {
        this.basis = basis;
        this.choices = basis.mixes() ? choices.in(basis) : choices;
        this.coupled = coupled;
        this.prior = prior;
    }

    @Override
    public double evaluate(double[] z, double[] gradient, double[] curvature) {
        return evaluate(z, gradient, curvature, coupled::addClamped);
    }

    /** This objective plus the damped model of its sampled part. */
    Objective plus(SampledLoss sample, double damping) {
        return (z, gradient, curvature) ->
                evaluate(z, gradient, curvature) + sample.add(z, damping, gradient, curvature);
    }

    /** EM's bound, which touches the objective at {@code at}: the unknown variables keep their distribution there. */
    Objective bound(double[] at) {
        double[] weights = basis.weights(at);
        double[] expected = new double[weights.length];
        double value = coupled.addClamped(weights, expected);
        return (z, gradient, curvature) -> evaluate(z, gradient, curvature, (others, byWeight) -> {
            Vectors.add(byWeight, 1, expected);
            return value
                    + Arrays.stream(prior.free())
                            .mapToDouble(j -> expected[j] * (others[j] - weights[j]))
                            .sum();
        });
    }

    private double evaluate(
            double[] z, double[] gradient, double[] curvature, ToDoubleBiFunction<double[], double[]> clamped) {
        double[] weights = basis.weights(z);
        double[] byWeight = new double[weights.length];
        double value = prior.addGaussian(weights, byWeight)
                + coupled.addFree(weights, byWeight)
                + clamped.applyAsDouble(weights, byWeight);
        double[] bends = new double[weights.length];
        Arrays.fill(bends, prior.precision());
        value += basis.mixes() ? 0 : choices.add(weights, byWeight, bends);
        System.arraycopy(basis.pull(byWeight), 0, gradient, 0, z.length);
        System.arraycopy(basis.squares(bends), 0, curvature, 0, z.length);
        value += basis.mixes() ? choices.add(z, gradient, curvature) : 0;
        if (!coupled.isEmpty()) {
            Arrays.fill(curvature, 1); // exact inference gives no Hessian, and the basis makes it about this
        }
        return value;
    }

    /** The same with the most probable world's counts in place of expected ones. */
    double evaluateMostProbable(double[] z, double[] gradient) {
        double[] weights = basis.weights(z);
        double[] byWeight = new double[weights.length];
        double value = prior.addGaussian(weights, byWeight) + coupled.addMostProbable(weights, byWeight);
        value += basis.mixes() ? 0 : choices.addMostProbable(weights, byWeight);
        System.arraycopy(basis.pull(byWeight), 0, gradient, 0, z.length);
        return value + (basis.mixes() ? choices.addMostProbable(z, gradient) : 0);
    }
}
