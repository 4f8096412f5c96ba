package dev.hunch.evaluate;

import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.learn.Fit;
import dev.hunch.learn.Labels;
import dev.hunch.learn.Learner;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Predictor;
import dev.hunch.learn.Progress;
import dev.hunch.learn.Training;
import dev.hunch.optimize.Logistic;
import java.util.List;
import java.util.Optional;

/** The baseline: every atom gets the share of true labels in the training data. */
public final class BaseRate implements Learner<Atoms> {
    private record Constant(double rate, Fit fit) implements Predictor<Atoms> {
        @Override
        public Optional<Marginals> conditionals(Atoms atoms, Labels labels) {
            return Optional.empty();
        }

        @Override
        public Marginals predict(Atoms atoms, Labels given, Progress progress) {
            return new Marginals(atom -> 0, new double[] {rate}, new double[] {Logistic.logit(rate)});
        }
    }

    @Override
    public Atoms ground(Evidence world, Atoms atoms, Progress progress) {
        return atoms;
    }

    @Override
    public Predictor<Atoms> learn(List<Training<Atoms>> worlds, Progress progress) {
        double trues = worlds.stream().mapToLong(w -> w.labels().positives()).sum();
        double examples = worlds.stream().mapToLong(w -> w.labels().size()).sum();
        double rate = trues / examples;
        double loss = rate == 0 || rate == 1 ? 0 : -trues * Math.log(rate) - (examples - trues) * Math.log1p(-rate);
        return new Constant(rate, new Fit(true, 0, loss, List.of()));
    }
}
