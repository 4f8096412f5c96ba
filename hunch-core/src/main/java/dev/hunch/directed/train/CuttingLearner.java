package dev.hunch.directed.train;

import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.directed.ground.GroundModel;
import dev.hunch.learn.Cost;
import dev.hunch.learn.Fit;
import dev.hunch.learn.Labels;
import dev.hunch.learn.Learner;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Parameter;
import dev.hunch.learn.Predictor;
import dev.hunch.learn.Training;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Query;
import dev.hunch.run.Progress;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Learns a model whose numbers have no cuts yet. Each fold finds its own, and hands the model that has them to a learner of either
 * family. So only the numbers are shared among folds, and the rest is grounded for each.
 *
 * @param then the learner for a model whose cuts are to stay as they are
 */
public record CuttingLearner(FociModel model, Function<FociModel, Learner<?>> then)
        implements Learner<CuttingLearner.Uncut> {
    /** A world's candidates, and the grounding that says which variable each is of. */
    public record Uncut(Atoms atoms, GroundModel ground) {}

    @Override
    public Uncut ground(Evidence world, Atoms atoms, Progress progress) {
        return new Uncut(atoms, new GroundModel(model, world, atoms, progress));
    }

    /** Which candidates are alike depends on the cuts. */
    @Override
    public Optional<List<Query>> questions(Evidence world, Set<String> targets) {
        return Optional.empty();
    }

    @Override
    public Cost cost(Uncut grounding) {
        return cost(then.apply(model), grounding);
    }

    private static <G> Cost cost(Learner<G> learner, Uncut uncut) {
        return learner.cost(learner.ground(uncut.ground().world, uncut.atoms(), Progress.none()));
    }

    /** The first step alone. */
    public Cutting cut(List<Training<Uncut>> worlds) {
        return Cutting.of(
                model,
                worlds.stream()
                        .map(world -> new Training<>(world.grounding().ground(), world.labels()))
                        .toList());
    }

    @Override
    public Predictor<Uncut> learn(List<Training<Uncut>> worlds, Progress progress) {
        Cutting cutting = cut(worlds);
        return new Cut<>(cutting, then.apply(cutting.model()), worlds, progress);
    }

    /** What was learned under some cuts. */
    public static final class Cut<G> implements Predictor<Uncut> {
        private final Cutting cutting;
        private final Learner<G> learner;
        private final Map<Uncut, G> grounded = Collections.synchronizedMap(new IdentityHashMap<>());
        private final Predictor<G> predictor;

        Cut(Cutting cutting, Learner<G> learner, List<Training<Uncut>> worlds, Progress progress) {
            this.cutting = cutting;
            this.learner = learner;
            predictor = learner.learn(
                    worlds.stream()
                            .map(world -> new Training<>(ground(world.grounding()), world.labels()))
                            .toList(),
                    progress);
        }

        public FociModel model() {
            return cutting.model();
        }

        public Predictor<G> predictor() {
            return predictor;
        }

        private G ground(Uncut uncut) {
            return grounded.computeIfAbsent(
                    uncut, key -> learner.ground(cutting.derive(uncut.ground().world), uncut.atoms(), Progress.none()));
        }

        @Override
        public Marginals predict(Uncut grounding, Labels given, Progress progress) {
            return predictor.predict(ground(grounding), given, progress);
        }

        @Override
        public Fit fit() {
            return cutting.with(predictor.fit());
        }

        @Override
        public List<Parameter> parameters() {
            return predictor.parameters();
        }

        @Override
        public Optional<Marginals> conditionals(Uncut grounding, Labels labels) {
            return predictor.conditionals(ground(grounding), labels);
        }
    }
}
