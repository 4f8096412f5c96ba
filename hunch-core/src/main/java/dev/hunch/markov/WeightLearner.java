package dev.hunch.markov;

import dev.hunch.common.Settings;
import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.learn.Fit;
import dev.hunch.learn.Learner;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Predictor;
import dev.hunch.learn.Progress;
import dev.hunch.learn.Training;
import dev.hunch.logic.MarkovModel;
import dev.hunch.optimize.Box;
import dev.hunch.optimize.Lbfgs;
import dev.hunch.optimize.Minimum;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Learns a weight for each clause, discriminatively. */
public record WeightLearner(MarkovModel model, Settings settings) implements Learner<GroundNetwork> {

    public record Learned(List<Double> weights, Fit fit) implements Predictor<GroundNetwork> {
        @Override
        public Marginals predict(GroundNetwork network) {
            return network.marginals(
                    weights.stream().mapToDouble(Double::doubleValue).toArray());
        }
    }

    @Override
    public GroundNetwork ground(Evidence world, Relation atoms, Progress progress) {
        return Grounder.ground(model, world, atoms, progress);
    }

    @Override
    public Learned learn(List<Training<GroundNetwork>> worlds, Progress progress) {
        var likelihood = new ConditionalLikelihood(worlds, settings.gaussianPrior());
        int size = likelihood.dimension();
        Minimum minimum = Lbfgs.minimize(likelihood, Box.unbounded(size), new double[size]);
        double[] weights = likelihood.weights(minimum.point().x());
        List<String> notes = new ArrayList<>();
        if (Double.isInfinite(settings.gaussianPrior())) {
            if (likelihood.isCertainOfSome(minimum.point().x())) {
                notes.add("with no prior, Markov logic fits some training examples with certainty, so its best"
                        + " weights may be infinite; a Gaussian prior keeps them finite");
            }
            if (size < weights.length) {
                notes.add("with no prior, the training data does not determine every Markov logic weight; a clause"
                        + " whose counts follow from earlier clauses' gets the weight 0");
            }
        }
        return new Learned(Arrays.stream(weights).boxed().toList(), Fit.of(minimum, notes));
    }
}
