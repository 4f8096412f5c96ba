package dev.hunch.markov.train;

import dev.hunch.common.Settings;
import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.learn.Cost;
import dev.hunch.learn.Fit;
import dev.hunch.learn.Fitting;
import dev.hunch.learn.Forecast;
import dev.hunch.learn.Grounded;
import dev.hunch.learn.Labels;
import dev.hunch.learn.Learner;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Parameter;
import dev.hunch.learn.Predictor;
import dev.hunch.learn.PriorScale;
import dev.hunch.learn.Solving;
import dev.hunch.learn.Training;
import dev.hunch.logic.LearnedFormula;
import dev.hunch.logic.Notation;
import dev.hunch.logic.Query;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.markov.clausal.ClauseForm;
import dev.hunch.markov.clausal.WeightValues;
import dev.hunch.markov.ground.GroundMln;
import dev.hunch.markov.ground.Grounder;
import dev.hunch.markov.infer.InferenceMethod;
import dev.hunch.markov.infer.SamplingTime;
import dev.hunch.run.Progress;
import dev.hunch.run.Shares;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Learns a weight for each clause.
 *
 * @param iterations a limit in place of the optimiser's own
 * @param perAtom whether each world's pseudo-likelihood is divided by its number of atoms
 */
public record WeightLearner(
        ClauseForm model, Fitting fitting, InferenceMethod inference, OptionalInt iterations, boolean perAtom)
        implements Learner<GroundMln> {
    /** The search ends when it converges, which commonly takes about this many rounds. */
    private static final int USUAL_ROUNDS = 25;

    public WeightLearner(ClauseForm model, Fitting fitting, Solving solving) {
        this(model, fitting, InferenceMethod.of(solving), OptionalInt.empty(), false);
    }

    /** A model with values for its weights. */
    public record Learned(ClauseForm model, WeightValues weights, Fit fit, InferenceMethod inference)
            implements Predictor<GroundMln> {
        /** All of them, in the order of {@link ClauseForm#weights}. */
        public double[] values() {
            return IntStream.range(0, model.weights().size())
                    .mapToDouble(weights::get)
                    .toArray();
        }

        @Override
        public Marginals predict(GroundMln grounding, Labels given, Progress progress) {
            return inference.marginals(grounding, grounding.weights().values(weights), given, progress);
        }

        @Override
        public List<Parameter> parameters() {
            return parameters(ClauseForm.Listing.NONE);
        }

        public List<Parameter> parameters(ClauseForm.Listing listing) {
            return model.learned(weights, listing)
                    .map(LearnedFormula::source)
                    .filter(formula -> formula.kind() != WeightedFormula.Kind.HARD)
                    .map(formula -> new Parameter(
                            Notation.plain().formula(formula),
                            "weight",
                            formula.weight().orElseThrow()))
                    .toList();
        }

        @Override
        public Optional<Marginals> conditionals(GroundMln grounding, Labels labels) {
            return inference.conditionals(grounding, grounding.weights().values(weights), labels);
        }
    }

    @Override
    public GroundMln ground(Evidence world, Atoms atoms, Progress progress) {
        return Grounder.ground(
                model,
                weight -> weight.kind() == WeightedFormula.Kind.SOFT || weight.stated() != 0,
                inference.countsDenseClauses(),
                world,
                atoms,
                progress);
    }

    @Override
    public Optional<List<Query>> questions(Evidence world, Set<String> targets) {
        return Grounder.questions(model, world, targets);
    }

    @Override
    public Cost cost(GroundMln grounding) {
        return inference.cost(grounding);
    }

    @Override
    public Forecast inferenceTime(GroundMln grounding) {
        return new SamplingTime(inference, grounding).ofMarginals();
    }

    /**
     * How long the chains will run on one world. Pseudo-likelihood visits each variable once. A round of the likelihood is taken at
     * its fewest default sweeps, since it gets more only where it stays short.
     */
    @Override
    public Forecast learningTime(GroundMln grounding) {
        double rounds = Math.min(USUAL_ROUNDS, iterations.orElse(USUAL_ROUNDS));
        double sweeps = fitting.loss() == Settings.Loss.PSEUDO
                ? 1
                : rounds * Math.max(Coupled.MIN_SWEEPS, inference.samples().orElse(0));
        Forecast oneFit = new SamplingTime(inference, grounding).of(effort -> sweeps);
        return oneFit.times(fitting.priors().auto() ? PriorScale.USUAL_FITS : 1);
    }

    @Override
    public Learned learn(List<Training<GroundMln>> worlds, Progress progress) {
        return learn(Shares.of(new Grounded<>(this, worlds)), progress);
    }

    /** Each share works out its own part of the loss, and the parts add. */
    public Learned learn(Shares<Grounded<WeightLearner, GroundMln>> shares, Progress progress) {
        if (!fitting.priors().auto()) {
            Learned learned = new WeightSearch(this, shares).run(progress);
            double stretch = fitting.priors().stretch();
            return stretch == 1
                    ? learned
                    : new Learned(model, learned.weights().stretched(model, stretch), learned.fit(), inference);
        }
        List<Training<GroundMln>> worlds = shares.whole(PriorScale.METHOD).worlds();
        PriorScale.Chosen chosen = PriorScale.choose(
                fitting,
                worlds,
                grounding -> grounding.variables().atoms,
                some -> new WeightSearch(this, some)::trial,
                Double.isFinite(fitting.priors().gaussian()) && isLinear(worlds),
                progress.part(0.8));
        Learned learned = new WeightLearner(model, chosen.fitting(), inference, iterations, perAtom)
                .learn(worlds, progress.part(0.2));
        return new Learned(model, learned.weights(), learned.fit().noting(chosen.note()), inference);
    }

    /** Whether multiplying the learned weights by a factor does the same to every log-odds. */
    private boolean isLinear(List<Training<GroundMln>> worlds) {
        return worlds.stream()
                        .map(Training::grounding)
                        .allMatch(world -> world.coupled(world.network()).isEmpty())
                && model.weights().stream()
                        .allMatch(weight -> weight.kind() == WeightedFormula.Kind.SOFT && weight.stated() == 0);
    }
}
