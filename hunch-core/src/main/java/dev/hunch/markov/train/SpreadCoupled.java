package dev.hunch.markov.train;

import dev.hunch.markov.infer.InferenceMethod;
import dev.hunch.optimize.Vectors;
import dev.hunch.run.Indivisible;
import dev.hunch.run.Parallel;
import dev.hunch.run.Shares;
import java.io.Serializable;
import java.util.List;

/**
 * The same loss, where the components stay with the workers that grounded them. Each evaluation sends the weights out, and gets a value and
 * a gradient back from each world. They are added in the order of the worlds, as one process adds them, so the sums agree to the last bit.
 *
 * <p>Only exact components can be spread. Chains and beliefs carry on from one evaluation to the next, so a worker that took over from a
 * lost one would give other numbers.
 */
final class SpreadCoupled extends Coupled {
    private interface Sum extends Serializable {
        double add(Coupled world, double[] weights, double[] gradient);
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record Term(double value, double[] gradient) implements Serializable {}

    private final Shares<List<Coupled>> worlds;
    private final boolean isEmpty;
    private final boolean hasUnknowns;

    SpreadCoupled(Shares<Observations> shares, int weights, InferenceMethod inference) {
        super(List.of(), weights, inference, false);
        worlds = shares.map(own -> own.eachWorld().stream()
                .map(Observations::coupled)
                .filter(world -> !world.isEmpty())
                .toList());
        if (any(world -> world.sampledVariables() + world.propagatedVariables() > 0)) {
            throw new Indivisible("learning on components that are not solved exactly");
        }
        List<double[]> each =
                worlds.gather(own -> own.stream().map(world -> world.settled).toList());
        each.forEach(own -> Vectors.add(settled, 1, own));
        isEmpty = each.isEmpty();
        hasUnknowns = !isEmpty && any(Coupled::hasUnknowns);
    }

    private boolean any(Shares.Question<Coupled, Boolean> test) {
        return worlds.ask(own -> own.stream().anyMatch(test::of)).contains(true);
    }

    @Override
    boolean isEmpty() {
        return isEmpty;
    }

    @Override
    boolean hasUnknowns() {
        return hasUnknowns;
    }

    @Override
    double addExact(double[] weights, double[] gradient) {
        return isEmpty ? 0 : addAll(Coupled::addExact, weights, gradient);
    }

    @Override
    double addClamped(double[] weights, double[] gradient) {
        return hasUnknowns ? addAll(Coupled::addClamped, weights, gradient) : 0;
    }

    @Override
    double addMostProbable(double[] weights, double[] gradient) {
        if (!isEmpty) {
            throw new Indivisible("learning from the most probable world");
        }
        return 0;
    }

    private double addAll(Sum sum, double[] weights, double[] gradient) {
        List<Term> terms = worlds.gather(own -> Parallel.map(own.size(), world -> {
            double[] slopes = new double[weights.length];
            return new Term(sum.add(own.get(world), weights, slopes), slopes);
        }));
        terms.forEach(term -> Vectors.add(gradient, 1, term.gradient));
        return terms.stream().map(Term::value).reduce(0.0, Double::sum);
    }
}
