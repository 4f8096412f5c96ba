package dev.hunch.markov.train;

import dev.hunch.common.InputException;
import dev.hunch.common.Note;
import dev.hunch.common.Settings;
import dev.hunch.learn.Fit;
import dev.hunch.learn.Fitting;
import dev.hunch.learn.Grounded;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Training;
import dev.hunch.markov.clausal.WeightValues;
import dev.hunch.markov.ground.GroundMln;
import dev.hunch.markov.infer.InferenceMethod;
import dev.hunch.optimize.Objective;
import dev.hunch.optimize.Patience;
import dev.hunch.run.Progress;
import dev.hunch.run.Shares;
import dev.hunch.text.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One run of weight learning: it sets up the objective, picks a start and a basis, and calls the optimiser. */
final class WeightSearch {
    private static final int ITERATIONS = 2000;

    /** Pseudo-likelihood can be flat where the likelihood is not, so a basis for the latter always has this ridge. */
    private static final double LEAST_RIDGE = 0.01;

    /** A weight is rounded to this share of its own uncertainty. Further digits are the search's noise. */
    private static final double RESOLUTION = 1e-7;

    /** With more weights than this, the search is not whitened and its last digits are slow, so it stops at this gain. */
    private static final int WIDE = 1000;

    private static final double WIDE_GAIN = 1e-10;

    /** A trial of a prior's scale needs less precision than a model does, and fewer sweeps where it samples. */
    private static final double TRIAL_GAIN = 1e-4;

    private static final int TRIAL_SWEEPS = 512;

    private final WeightLearner learner;
    private final Fitting fitting;
    private final Units units;
    private Prior prior;

    /** Where the last trial ended. */
    private double @Nullable [] warm;

    private final Coupled coupled;
    private final List<Note> notes = new ArrayList<>();

    /** The part of the loss that has a closed form, and the pseudo-likelihood, which sets the scales and the start. */
    private final Choices closed;

    private final Choices pseudo;

    /** Whether some atoms are summed out that are no targets, and so never have a label. */
    private final boolean hasHidden;

    private boolean startsAtPseudo;

    /** The basis of {@link SteppedDescent}, if the last search ended in that. */
    @Nullable
    Basis stepped;

    WeightSearch(WeightLearner learner, List<Training<GroundMln>> training) {
        this(learner, Shares.of(new Grounded<>(learner, training)));
    }

    WeightSearch(WeightLearner learner, Shares<Grounded<WeightLearner, GroundMln>> training) {
        this.learner = learner;
        fitting = learner.fitting();
        units = new Units(learner.model(), training);
        prior = Prior.of(units.weights(), fitting.priors());
        Units.Scales scales = units.scales();
        double[] stated = prior.stated();
        Shares<Observations> worlds = training.map(own -> Observations.of(own, scales, stated));
        hasHidden = worlds.ask(Observations::hasHidden).contains(true);
        boolean pseudoOnly = fitting.loss() == Settings.Loss.PSEUDO;
        coupled = worlds.here()
                .map(Observations::coupled)
                .orElseGet(() -> new SpreadCoupled(worlds, stated.length, learner.inference()));
        closed = choices(worlds, pseudoOnly, Observed.Unknowns.LEAVE_OUT_EXAMPLE);
        // Where labels are few, made-up neighbours would say far more about a weight than the beliefs in them do.
        pseudo = coupled.isEmpty()
                ? closed
                : choices(
                        worlds,
                        true,
                        coupled.propagatedVariables() > 0
                                ? Observed.Unknowns.LEAVE_OUT_CLAUSE
                                : Observed.Unknowns.FILL_IN);
    }

    private Choices choices(Shares<Observations> worlds, boolean conditional, Observed.Unknowns unknowns) {
        List<Observations.Tally> tallies = worlds.ask(own -> own.tally(conditional, unknowns));
        Choices choices =
                Choices.sum(tallies.stream().map(Observations.Tally::choices).toList());
        long leftOut = tallies.stream().mapToLong(Observations.Tally::leftOut).sum();
        if (leftOut > 0 && choices.isEmpty()) {
            throw new InputException(
                    "pseudo-likelihood has no example to learn from, since each depends on an unknown atom; use the log loss");
        } else if (leftOut > 0) {
            note("pseudo-likelihood left out " + Words.count(leftOut, "example")
                    + " whose probability depends on an unknown atom; the log loss uses them all");
        }
        return choices;
    }

    /** Learns roughly under a prior of another scale, from where the last trial ended, and gives what predicts with those weights. */
    Function<Training<GroundMln>, Marginals> trial(double scale) {
        prior = Prior.of(units.weights(), fitting.priors().scaled(scale));
        Posterior posterior = warm == null ? posterior() : new Posterior(basis(warm, warm), closed, coupled, prior);
        warm = weights(posterior, search(posterior, TRIAL_GAIN, Progress.none()));
        WeightValues values = values(warm);
        InferenceMethod full = learner.inference();
        var rough = new InferenceMethod(
                full.method() == Settings.Method.MAP ? Settings.Method.AUTO : full.method(),
                full.sampler(),
                OptionalInt.of(TRIAL_SWEEPS),
                false,
                full.seed());
        return world -> {
            double[] weights = world.grounding().weights().values(values);
            return (coupled.propagatedVariables() > 0
                            ? Propagated.marginals(world, weights)
                            : Optional.<Marginals>empty())
                    .orElseGet(() -> rough.marginals(world.grounding(), weights, world.labels(), Progress.none()));
        };
    }

    /** Where the last search ended. */
    private double[] weights(Posterior posterior, Outcome outcome) {
        return (stepped == null ? posterior.basis : stepped).weights(outcome.z());
    }

    private WeightValues values(double[] weights) {
        return new WeightValues(
                learner.model(), units.scales().indexes(), rounded(weights.clone()), prior.penalty() > 0);
    }

    WeightLearner.Learned run(Progress progress) {
        Posterior posterior = posterior();
        Outcome outcome = search(posterior, posterior.basis.size() > WIDE ? WIDE_GAIN : Descent.GAIN, progress);
        if (coupled.propagatedVariables() > 0) {
            note("learning used belief propagation on components with "
                    + Words.count(coupled.propagatedVariables(), "variable")
                    + " that it could not solve exactly, so the likelihood is approximate"
                    + (outcome.converged() ? "" : "; the search ended where strong clauses make the beliefs jump"));
        }
        double[] weights = weights(posterior, outcome);
        if (stepped != null) {
            note(
                    "the chains froze at the weights of pseudo-likelihood, so learning climbed the likelihood in short steps from weights of 0");
        }
        if (coupled.sampledVariables() > 0) {
            note("learning " + (fitting.mapCounts() ? "searched" : "sampled") + " components with "
                    + Words.count(coupled.sampledVariables(), "variable")
                    + " that it could not solve exactly, so the weights vary a little with the seed");
        }
        if (fitting.loss() == Settings.Loss.PSEUDO && pseudo.height() == 0) {
            note(
                    "the hard formulas decide each example given the others, so pseudo-likelihood learns nothing; use the log loss");
        }
        if (prior.precision() == 0 && prior.penalty() == 0) {
            remarkOnNoPrior(posterior.basis, weights);
        } else {
            notes.addAll(units.notes());
        }
        var fit = new Fit(outcome.converged(), outcome.iterations(), outcome.value(), method(), notes);
        return new WeightLearner.Learned(learner.model(), values(weights), fit, learner.inference());
    }

    private Fit.Method method() {
        boolean exact = coupled.sampledVariables() == 0;
        boolean plain =
                stepped != null || (fitting.optimizer() == Settings.Optimizer.EM && !(exact && coupled.hasUnknowns()));
        return new Fit.Method(
                fitting.loss() == Settings.Loss.PSEUDO ? Settings.Loss.PSEUDO : Settings.Loss.LOG,
                isPerceptron() ? Settings.Optimizer.PERCEPTRON : plain ? Settings.Optimizer.LBFGS : fitting.optimizer(),
                exact && !fitting.mapCounts() && coupled.propagatedVariables() == 0);
    }

    /** The objective, over a basis whose start is where the search begins. */
    Posterior posterior() {
        double[] stated = prior.stated();
        if (coupled.isEmpty() || isPerceptron() || coupled.hasUnknowns()) {
            return new Posterior(basis(new double[stated.length], jittered(stated)), closed, coupled, prior);
        }
        Basis plain = basis(new double[stated.length], stated);
        var guide =
                new Posterior(plain, pseudo, new Coupled(List.of(), stated.length, learner.inference(), false), prior);
        double[] near = plain.weights(new Descent(Settings.Optimizer.LBFGS, plain, prior)
                .minimize(guide, plain.start(), new Patience(100, 1e-6))
                .z());
        // With no prior that optimum may be far out where all is flat.
        startsAtPseudo = !(prior.precision() == 0 && pseudo.isCertainOfSome(near));
        return new Posterior(
                startsAtPseudo ? basis(near, near) : basis(new double[stated.length], jittered(stated)),
                closed,
                coupled,
                prior);
    }

    private boolean isPerceptron() {
        return fitting.mapCounts() || fitting.optimizer() == Settings.Optimizer.PERCEPTRON;
    }

    /** Where the values of an unknown atom are interchangeable, equal weights are a saddle that no gradient leaves. */
    private double[] jittered(double[] weights) {
        double[] start = weights.clone();
        if (coupled.hasUnknowns() && (hasHidden || coupled.propagatedVariables() == 0)) {
            double[] diagonal = pseudo.diagonal(new double[weights.length]);
            var random = new SplittableRandom(fitting.seed());
            Arrays.stream(prior.free())
                    .filter(j -> diagonal[j] > 0)
                    .forEach(j -> start[j] += random.nextDouble(-0.5, 0.5) / Math.sqrt(1 + diagonal[j]));
        }
        return start;
    }

    private Basis basis(double[] near, double[] start) {
        double ridge = Math.max(prior.precision(), coupled.isEmpty() ? 0 : LEAST_RIDGE);
        return prior.penalty() > 0
                ? Basis.scaled(pseudo, near, ridge, prior.free(), start)
                : Basis.whitened(pseudo, near, ridge, prior.free(), start);
    }

    private Outcome search(Posterior posterior, double gain, Progress progress) {
        stepped = null;
        double[] start = posterior.basis.start();
        OptionalInt limit = learner.iterations();
        if (isPerceptron()) {
            return new Perceptron(posterior, fitting.mapCounts())
                    .run(start, limit.orElse(Perceptron.ITERATIONS), progress);
        }
        Descent descent = descent(posterior);
        if (coupled.sampledVariables() > 0) {
            return new SampledDescent(posterior, descent, start)
                    .run(limit.orElse(SampledDescent.ROUNDS), startsAtPseudo && coupled.isLargeAndDense(), progress)
                    .orElseGet(() -> stepFromZero(progress));
        }
        if (fitting.optimizer() == Settings.Optimizer.EM && coupled.hasUnknowns()) {
            return descent.expectationMaximization(posterior, start, limit.orElse(ITERATIONS), progress);
        }
        if (coupled.isEmpty() && prior.penalty() > 0 && start.length > WIDE) {
            return searchSparsely(posterior, descent, new Patience(limit.orElse(ITERATIONS), gain));
        }
        int[] evaluations = {0};
        Objective reporting = (z, gradient, curvature) -> {
            progress.accept(1 - Math.exp(- ++evaluations[0] / 30.0));
            return posterior.evaluate(z, gradient, curvature);
        };
        return coupled.propagatedVariables() > 0
                ? descent.minimizeRoughly(
                        reporting, start, new Patience(limit.orElse(ITERATIONS), Math.max(gain, Propagated.GAIN)))
                : descent.minimize(reporting, start, new Patience(limit.orElse(ITERATIONS), gain));
    }

    Descent descent(Posterior posterior) {
        return new Descent(fitting.optimizer(), posterior.basis, prior);
    }

    /** Proximal Newton steps do the bulk of the work. The usual optimiser has the last word, and so judges convergence. */
    private Outcome searchSparsely(Posterior posterior, Descent descent, Patience patience) {
        Basis basis = posterior.basis;
        Outcome near = new ProximalNewton(closed, prior, basis.weights(basis.start())).run(patience);
        Outcome last = descent.minimize(
                posterior,
                basis.coordinates(near.z()),
                new Patience(patience.iterations() - near.iterations(), patience.gain()));
        return new Outcome(last.z(), last.value(), near.iterations() + last.iterations(), last.converged());
    }

    Outcome stepFromZero(Progress progress) {
        double[] zeros = prior.stated().clone();
        Arrays.stream(prior.free()).forEach(j -> zeros[j] = 0);
        stepped = basis(new double[zeros.length], zeros);
        return new SteppedDescent(
                        new Posterior(stepped, closed, coupled, prior),
                        new Descent(Settings.Optimizer.LBFGS, stepped, prior),
                        learner.inference().samples())
                .run(learner.iterations().orElse(SampledDescent.ROUNDS), progress);
    }

    /** The weights in the units of the data. */
    private double[] rounded(double[] weights) {
        double[] diagonal = pseudo.diagonal(new double[weights.length]);
        for (int j : prior.free()) {
            int decimals = (int) Math.ceil(Math.log10(Math.sqrt(1 + diagonal[j]) * units.scale(j) / RESOLUTION));
            weights[j] = new BigDecimal(weights[j] / units.scale(j))
                    .setScale(decimals, RoundingMode.HALF_EVEN)
                    .doubleValue();
        }
        return weights;
    }

    private void remarkOnNoPrior(Basis basis, double[] weights) {
        if (coupled.sampledVariables() > 0) {
            note(
                    "with no prior, the best Markov logic weights may be infinite, and sampling cannot tell; a Gaussian prior keeps them finite");
        } else if (pseudo.isCertainOfSome(weights)) {
            note("with no prior, Markov logic fits some training examples with certainty, so its best"
                    + " weights may be infinite; a Gaussian prior keeps them finite");
        }
        double[] diagonal = pseudo.diagonal(new double[weights.length]);
        if (basis.size()
                < Arrays.stream(prior.free()).filter(j -> diagonal[j] > 0).count()) {
            note("with no prior, the training data does not determine every Markov logic weight; a clause"
                    + " whose counts follow from earlier clauses' keeps its stated weight, or 0");
        }
    }

    private void note(String text) {
        notes.add(new Note(Note.Kind.LEARNING, text));
    }
}
