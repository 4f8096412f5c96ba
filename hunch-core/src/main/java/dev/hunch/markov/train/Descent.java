package dev.hunch.markov.train;

import dev.hunch.common.Settings;
import dev.hunch.optimize.Box;
import dev.hunch.optimize.Impatient;
import dev.hunch.optimize.Lasso;
import dev.hunch.optimize.Lbfgs;
import dev.hunch.optimize.Minimum;
import dev.hunch.optimize.Objective;
import dev.hunch.optimize.Patience;
import dev.hunch.optimize.ScaledDescent;
import dev.hunch.optimize.Vectors;
import dev.hunch.run.Progress;
import java.util.Arrays;

/** Minimises a smooth objective over a basis, plus any Laplace prior, with the chosen optimiser. */
final class Descent {
    /** In whitened coordinates this leaves an error of about a millionth of a weight's own uncertainty. */
    static final double GAIN = 1e-15;

    private final Settings.Optimizer optimizer;
    private final double[] penalties;

    /** Under a Laplace prior, the basis must be a scaled one. */
    Descent(Settings.Optimizer optimizer, Basis basis, Prior prior) {
        this.optimizer = optimizer;
        penalties = Arrays.stream(basis.squares())
                .map(square -> prior.penalty() * Math.sqrt(square))
                .toArray();
    }

    double penalty(double[] z) {
        return Vectors.dot(penalties, Arrays.stream(z).map(Math::abs).toArray());
    }

    Outcome minimize(Objective objective, double[] start, Patience patience) {
        Minimum minimum = search(objective, start, patience);
        return outcome(objective, minimum, minimum.converged());
    }

    private boolean isLasso() {
        return Arrays.stream(penalties).anyMatch(penalty -> penalty > 0);
    }

    private Outcome outcome(Objective objective, Minimum minimum, boolean converged) {
        double[] z = isLasso()
                ? Lasso.position(objective, penalties, minimum)
                : minimum.point().x();
        return new Outcome(z, minimum.point().value(), minimum.iterations(), converged);
    }

    private Minimum search(Objective objective, double[] start, Patience patience) {
        return isLasso()
                ? Lasso.minimize(objective, penalties, start, patience)
                : switch (optimizer) {
                    case LBFGS, EM, PERCEPTRON ->
                        Lbfgs.minimize(objective, Box.unbounded(start.length), start, patience);
                    case CG -> ScaledDescent.conjugateGradient(objective, start, patience);
                    case NEWTON -> ScaledDescent.newton(objective, start, patience);
                };
    }

    /** For an objective that is only as precise as the patience's gain, and that may jump. It has converged if no more than that is left. */
    Outcome minimizeRoughly(Objective objective, double[] start, Patience patience) {
        Minimum minimum = search(new Impatient(objective, 10 * patience.gain()), start, patience);
        return outcome(objective, minimum, patience.isContent(minimum.point()));
    }

    /** EM. Each round takes a few steps on the bound, and it ends where a fresh bound offers none. */
    Outcome expectationMaximization(Posterior posterior, double[] start, int rounds, Progress progress) {
        var patience = new Patience(10, 1e-12);
        Outcome step = minimize(posterior.bound(start), start, patience);
        int round = 1;
        for (; round < rounds && step.iterations() > 0; round++) {
            step = minimize(posterior.bound(step.z()), step.z(), patience);
            progress.accept((double) round / rounds);
        }
        Outcome last = minimize(posterior, step.z(), new Patience(0, 0));
        return new Outcome(last.z(), last.value(), round, last.converged());
    }
}
