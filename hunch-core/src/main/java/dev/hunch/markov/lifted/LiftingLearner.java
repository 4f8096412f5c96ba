package dev.hunch.markov.lifted;

import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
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
import dev.hunch.learn.Training;
import dev.hunch.logic.Query;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.markov.clausal.Weight;
import dev.hunch.markov.clausal.WeightValues;
import dev.hunch.markov.ground.GroundMln;
import dev.hunch.markov.train.WeightLearner;
import dev.hunch.run.Lazy;
import dev.hunch.run.Progress;
import dev.hunch.run.Shares;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Learns and predicts by counting where that applies, and hands the rest to the learner of ground networks. */
public record LiftingLearner(WeightLearner ground) implements Learner<LiftingLearner.World> {
    private static final int ITERATIONS = 2000;

    /** A world that can be counted is grounded only if some labels or options call for that. */
    public record World(Evidence evidence, Optional<LiftedMln> lifted, boolean counted, Lazy<GroundMln> grounding) {}

    /** Learned weights, which predict in the same way. */
    public record Learned(WeightLearner.Learned ground) implements Predictor<World> {
        @Override
        public Marginals predict(World world, Labels given, Progress progress) {
            return world.lifted
                    .filter(lifted -> world.counted)
                    .flatMap(lifted -> new Lifting(ground.inference().method())
                            .attempt(
                                    world.evidence,
                                    policy -> lifted.given(given)
                                            .solve(ground.values())
                                            .marginals()))
                    .orElseGet(() -> ground.predict(world.grounding.get(), given, progress));
        }

        @Override
        public Fit fit() {
            return ground.fit();
        }

        @Override
        public List<Parameter> parameters() {
            return ground.parameters();
        }

        @Override
        public Optional<Marginals> conditionals(World world, Labels labels) {
            return ground.conditionals(world.grounding.get(), labels);
        }
    }

    private Lifting lifting() {
        return new Lifting(ground.inference().method());
    }

    @Override
    public World ground(Evidence world, Atoms atoms, Progress progress) {
        List<Weight> weights = ground.model().weights();
        Optional<LiftedMln> lifted = lifting()
                .attempt(
                        world,
                        policy -> LiftedMln.of(
                                ground.model(),
                                j -> weights.get(j).kind() == WeightedFormula.Kind.SOFT
                                        || weights.get(j).stated() != 0,
                                world,
                                atoms,
                                policy));
        boolean counted = lifted.filter(LiftedMln::isWorthwhile).isPresent();
        var grounding = new Lazy<>(() -> ground.ground(world, atoms, counted ? Progress.none() : progress));
        if (!counted) {
            var unused = grounding.get();
        }
        return new World(world, lifted, counted, grounding);
    }

    @Override
    public Optional<List<Query>> questions(Evidence world, Set<String> targets) {
        return lifting().unlessCounted(ground.model(), world, () -> ground.questions(world, targets));
    }

    @Override
    public Cost cost(World world) {
        if (!world.counted) {
            return ground.cost(world.grounding.get());
        }
        long parameters = ground.model().weights().stream()
                .filter(weight -> weight.kind() == WeightedFormula.Kind.SOFT)
                .count();
        return new Cost(parameters, 0, world.lifted.orElseThrow().atoms.size(), 0, 0);
    }

    @Override
    public Forecast inferenceTime(World world) {
        return world.counted ? Forecast.NONE : ground.inferenceTime(world.grounding.get());
    }

    @Override
    public Forecast learningTime(World world) {
        return world.counted ? Forecast.NONE : ground.learningTime(world.grounding.get());
    }

    @Override
    public Learned learn(List<Training<World>> worlds, Progress progress) {
        Optional<List<LiftedLoss>> losses = losses(worlds);
        if (losses.isPresent() && ground.fitting().priors().auto()) {
            return learnWithBestPrior(worlds, progress);
        }
        if (losses.isPresent()) {
            var search = new LiftedSearch(losses.get(), ground.model().weights(), ground.fitting());
            Optional<Fit> fit = lifting()
                    .attempt(
                            worlds.get(0).grounding().evidence,
                            policy -> search.run(ground.iterations().orElse(ITERATIONS), progress));
            if (fit.isPresent()) {
                double[] values = search.weights();
                var weights = new WeightValues(
                        ground.model(),
                        IntStream.range(0, values.length).toArray(),
                        values,
                        Double.isFinite(ground.fitting().priors().laplace()));
                return new Learned(new WeightLearner.Learned(ground.model(), weights, fit.get(), ground.inference()));
            }
        }
        List<Training<GroundMln>> grounded = grounded(worlds);
        if (worlds.stream().anyMatch(world -> world.grounding().counted)) {
            ground.learningTimeOfAll(grounded).warning("learning").ifPresent(progress::note);
        }
        return new Learned(ground.learn(grounded, progress));
    }

    /** The same from worlds that have been dealt out. */
    public Learned learn(Shares<Grounded<LiftingLearner, World>> shares, Progress progress) {
        if (lifting().insists()
                || shares.ask(own -> own.groundings().stream().anyMatch(world -> world.counted))
                        .contains(true)) {
            return learn(shares.whole("lifted learning").worlds(), progress);
        }
        return new Learned(ground.learn(
                shares.map(own -> new Grounded<>(own.learner().ground, grounded(own.worlds()))), progress));
    }

    private static List<Training<GroundMln>> grounded(List<Training<World>> worlds) {
        return worlds.stream()
                .map(world -> new Training<>(world.grounding().grounding.get(), world.labels()))
                .toList();
    }

    private Learned learnWithBestPrior(List<Training<World>> worlds, Progress progress) {
        Fitting asked = ground.fitting();
        PriorScale.Chosen chosen = PriorScale.choose(
                asked, worlds, world -> world.lifted.orElseThrow().atoms, this::under, progress.part(0.8));
        WeightLearner.Learned best =
                under(chosen.fitting()).learn(worlds, progress.part(0.2)).ground();
        return new Learned(new WeightLearner.Learned(
                best.model(), best.weights(), best.fit().noting(chosen.note()), best.inference()));
    }

    private LiftingLearner under(Fitting fitting) {
        return new LiftingLearner(
                new WeightLearner(ground.model(), fitting, ground.inference(), ground.iterations(), ground.perAtom()));
    }

    /** Present if all the worlds can be counted, and some is worth it. Pseudo-likelihood needs no inference. */
    private Optional<List<LiftedLoss>> losses(List<Training<World>> worlds) {
        boolean perceptron =
                ground.fitting().mapCounts() || ground.fitting().optimizer() == Settings.Optimizer.PERCEPTRON;
        if (ground.fitting().priors().stretch() != 1 && lifting().insists()) {
            throw new UsageException("the method lifted takes no factor after the prior's scale");
        }
        if (perceptron && lifting().insists()) {
            throw new UsageException("the method lifted learns with exact counts, and not with the perceptron");
        }
        if (perceptron
                || ground.fitting().priors().stretch() != 1
                || ground.fitting().loss() == Settings.Loss.PSEUDO
                || worlds.stream().noneMatch(world -> world.grounding().counted)) {
            return Optional.empty();
        }
        double[] stated =
                ground.model().weights().stream().mapToDouble(Weight::stated).toArray();
        List<LiftedLoss> losses = new ArrayList<>();
        for (Training<World> world : worlds) {
            world.grounding()
                    .lifted
                    .flatMap(lifted -> lifting()
                            .attempt(
                                    lifted.world,
                                    policy -> new LiftedLoss(
                                            lifted, ground.model().schema(), world.labels(), stated)))
                    .ifPresent(losses::add);
        }
        return losses.size() == worlds.size() ? Optional.of(losses) : Optional.empty();
    }
}
