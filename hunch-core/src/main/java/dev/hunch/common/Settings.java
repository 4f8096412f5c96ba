package dev.hunch.common;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** How to learn and compare. Immutable. A setting that suits one family of model leaves the other alone. */
public final class Settings {
    /** What directed learning minimises. Markov logic always maximises the conditional likelihood. */
    public enum Loss {
        LOG,
        MSE
    }

    /** How directed models are fitted. Markov logic always uses L-BFGS. */
    public enum Optimizer {
        LBFGS,
        EM
    }

    private final Loss loss;
    private final Optimizer optimizer;
    private final Optional<String> combine;
    private final double dirichletPrior;
    private final double gaussianPrior;
    private final boolean unitClauses;
    private final double negatives;
    private final long seed;
    private final OptionalInt folds;
    private final List<String> rows;

    private Settings(Builder builder) {
        loss = builder.loss;
        optimizer = builder.optimizer;
        combine = builder.combine;
        dirichletPrior = builder.dirichletPrior;
        gaussianPrior = builder.gaussianPrior;
        unitClauses = builder.unitClauses;
        negatives = builder.negatives;
        seed = builder.seed;
        folds = builder.folds;
        rows = builder.rows;
    }

    public static Settings defaults() {
        return builder().build();
    }

    public static Builder builder() {
        return new Builder();
    }

    public Loss loss() {
        return loss;
    }

    public Optimizer optimizer() {
        return optimizer;
    }

    public Optional<String> combine() {
        return combine;
    }

    public double dirichletPrior() {
        return dirichletPrior;
    }

    public double gaussianPrior() {
        return gaussianPrior;
    }

    public boolean unitClauses() {
        return unitClauses;
    }

    public double negatives() {
        return negatives;
    }

    public long seed() {
        return seed;
    }

    public OptionalInt folds() {
        return folds;
    }

    public List<String> rows() {
        return rows;
    }

    /** Starts from the defaults. A value out of range is a {@link UsageException}. */
    public static final class Builder {
        private Loss loss = Loss.LOG;
        private Optimizer optimizer = Optimizer.LBFGS;
        private Optional<String> combine = Optional.empty();
        private double dirichletPrior = 0.1;
        private double gaussianPrior = 2;
        private boolean unitClauses = true;
        private double negatives = Double.POSITIVE_INFINITY;
        private long seed = 1;
        private OptionalInt folds = OptionalInt.empty();
        private List<String> rows = List.of();

        private Builder() {}

        public Builder loss(Loss loss) {
            this.loss = loss;
            return this;
        }

        public Builder optimizer(Optimizer optimizer) {
            this.optimizer = optimizer;
            return this;
        }

        /** The outer rule of a model that names none: {@code weighted-mean} or {@code noisy-or}. */
        public Builder combine(String rule) {
            combine = Optional.of(rule);
            return this;
        }

        /** The imaginary true examples, and as many false ones, that each table entry gets. 0 is no prior. */
        public Builder dirichletPrior(double examples) {
            require(examples >= 0 && examples <= 1e12, "a Dirichlet prior must lie between 0 and 1e12", examples);
            dirichletPrior = examples;
            return this;
        }

        /** The standard deviation of the prior on each clause weight. Infinity is no prior. */
        public Builder gaussianPrior(double deviation) {
            require(deviation >= 1e-12, "a Gaussian prior's standard deviation must be at least 1e-12", deviation);
            gaussianPrior = deviation;
            return this;
        }

        /** Whether a translation to Markov logic gets a unit clause on the target. */
        public Builder unitClauses(boolean unitClauses) {
            this.unitClauses = unitClauses;
            return this;
        }

        /** The false examples to keep for each true one, in each world. Infinity keeps them all. */
        public Builder negatives(double ratio) {
            require(ratio > 0, "the ratio of negatives must be above 0", ratio);
            negatives = ratio;
            return this;
        }

        public Builder seed(long seed) {
            this.seed = seed;
            return this;
        }

        /** The number of folds when a comparison has a single world. */
        public Builder folds(int count) {
            require(count >= 2, "the number of folds must be at least 2", count);
            folds = OptionalInt.of(count);
            return this;
        }

        /** The rows of a comparison, by name and in order. An empty list stands for all of them. */
        public Builder rows(List<String> names) {
            rows = List.copyOf(names);
            return this;
        }

        public Settings build() {
            if (optimizer == Optimizer.EM && loss != Loss.LOG) {
                throw new UsageException("EM maximises the likelihood, so it cannot minimise squared error;"
                        + " choose the log loss or the lbfgs optimizer");
            }
            return new Settings(this);
        }

        private static void require(boolean holds, String rule, Number value) {
            if (!holds) {
                throw new UsageException(rule + ", not " + value);
            }
        }
    }
}
