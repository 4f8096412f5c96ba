package dev.hunch;

import dev.hunch.learn.Fit;

/** A model with its numbers filled in, and how the search for them ended. */
public final class Learned {
    private final Model model;
    private final Fit fit;

    Learned(Model model, Fit fit) {
        this.model = model;
        this.fit = fit;
    }

    public Model model() {
        return model;
    }

    public boolean converged() {
        return fit.converged();
    }

    public int iterations() {
        return fit.iterations();
    }

    /** The negative log-likelihood or the sum of squared errors of the training examples, plus the prior's part. */
    public double objective() {
        return fit.objective();
    }
}
