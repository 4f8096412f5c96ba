package dev.hunch.markov.train;

import dev.hunch.common.Settings;
import dev.hunch.learn.Grounded;
import dev.hunch.markov.ground.GroundMln;
import java.io.Serializable;
import java.util.List;

/** One worker's share of the labelled worlds, over the weights that are being learned. */
record Observations(WeightLearner learner, List<Observed> worlds, int weights) {
    /** The choices of some worlds, and the number of examples that pseudo-likelihood left out of them. */
    record Tally(Choices choices, long leftOut) implements Serializable {}

    static Observations of(Grounded<WeightLearner, GroundMln> share, Units.Scales units, double[] stated) {
        List<Observed> worlds = units.apply(share).stream()
                .map(world -> new Observed(world, stated))
                .toList();
        return new Observations(share.learner(), worlds, stated.length);
    }

    /** Whether some atoms are summed out that are no targets, and so never have a label. */
    boolean hasHidden() {
        return worlds.stream()
                .map(world -> world.grounding.variables())
                .anyMatch(variables -> variables.asked < variables.atoms.size());
    }

    Coupled coupled() {
        boolean pseudoOnly = learner.fitting().loss() == Settings.Loss.PSEUDO;
        return new Coupled(
                pseudoOnly ? List.of() : worlds,
                weights,
                learner.inference(),
                !learner.fitting().mapCounts());
    }

    List<Observations> eachWorld() {
        return worlds.stream()
                .map(world -> new Observations(learner, List.of(world), weights))
                .toList();
    }

    /** @param conditional whether the variables that are in clauses count too, each given the others */
    Tally tally(boolean conditional, Observed.Unknowns unknowns) {
        var choices = new Choices.Builder(weights);
        long leftOut = 0;
        for (Observed world : worlds) {
            double mass = learner.perAtom() ? 1.0 / world.grounding.variables().asked : 1;
            world.addIndependent(choices, mass);
            if (conditional && unknowns == Observed.Unknowns.LEAVE_OUT_EXAMPLE) {
                world.components().forEach(world::condition);
            }
            leftOut += conditional ? world.addConditional(choices, mass, unknowns) : 0;
        }
        return new Tally(choices.build(), leftOut);
    }
}
