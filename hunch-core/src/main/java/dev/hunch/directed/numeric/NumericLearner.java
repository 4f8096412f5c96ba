package dev.hunch.directed.numeric;

import dev.hunch.common.Note;
import dev.hunch.common.Settings;
import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.directed.train.Cutting;
import dev.hunch.learn.Cost;
import dev.hunch.learn.Fit;
import dev.hunch.learn.Fitting;
import dev.hunch.learn.Labels;
import dev.hunch.learn.Learner;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Parameter;
import dev.hunch.learn.Predictor;
import dev.hunch.learn.Training;
import dev.hunch.logic.FociModel;
import dev.hunch.optimize.Minimum;
import dev.hunch.run.Progress;
import java.util.List;
import java.util.Optional;

/** Learns a numeric target's cuts, tables and weights, by the likelihood. No example depends on another's label. */
public record NumericLearner(FociModel model, Fitting fitting) implements Learner<NumericGround> {
    public record Learned(NumericModel model, Fit fit) implements Predictor<NumericGround> {
        @Override
        public Marginals predict(NumericGround grounding, Labels given, Progress progress) {
            return model.predict(grounding);
        }

        @Override
        public List<Parameter> parameters() {
            return model.parameters();
        }

        @Override
        public Optional<Marginals> conditionals(NumericGround grounding, Labels labels) {
            return Optional.of(model.predict(grounding));
        }
    }

    @Override
    public NumericGround ground(Evidence world, Atoms atoms, Progress progress) {
        return new NumericGround(model, world, atoms.parts().get(0).atoms());
    }

    @Override
    public Cost cost(NumericGround grounding) {
        long parameters = 2
                + model.influences().stream()
                        .mapToLong(influence ->
                                1 + 2L * (influence.rows() + influence.slopes().size()))
                        .sum();
        long stored = grounding.instances(model).stream()
                .mapToLong(own -> own.rows.length)
                .sum();
        return new Cost(parameters, stored, 0, 0, 0);
    }

    @Override
    public Learned learn(List<Training<NumericGround>> worlds, Progress progress) {
        Cutting cutting = NumericCuts.of(model, worlds);
        var search = new NumericSearch(cutting.model(), worlds, fitting.priors().dirichlet());
        Minimum minimum = search.run();
        progress.accept(1);
        List<Note> notes = fitting.loss() == Settings.Loss.MSE
                ? List.of(
                        new Note(
                                Note.Kind.SETTINGS,
                                "a numeric target is learned by its likelihood, since squared error would not settle its deviations"))
                : List.of();
        var fit = new Fit(
                minimum.converged(),
                minimum.iterations(),
                minimum.point().value() + search.restOfLoss(),
                new Fit.Method(Settings.Loss.LOG, Settings.Optimizer.LBFGS, true),
                notes);
        return new Learned(search.learned(minimum.point().x()), cutting.with(fit));
    }
}
