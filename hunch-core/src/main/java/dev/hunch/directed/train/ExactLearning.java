package dev.hunch.directed.train;

import dev.hunch.directed.ground.Graph;
import dev.hunch.directed.ground.GroundModel;
import dev.hunch.learn.Training;
import dev.hunch.logic.Cases;
import dev.hunch.logic.Dependency;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Influence;
import dev.hunch.network.Variables;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Each target is fitted to its own labels and those of its influents. That maximises the likelihood of all the labels only if no unknown
 * atom which bears on a label has a number to learn, or is read by one. These checks refuse the other cases.
 */
public final class ExactLearning {
    private ExactLearning() {}

    /** An auxiliary target is unknown in every world. */
    static void refuseAuxiliary(FociModel model) {
        for (Dependency dependency : model.dependencies()) {
            boolean unseen = Stream.concat(
                            Stream.of(dependency.target().name()),
                            dependency.influents().map(Cases::source))
                    .anyMatch(name -> model.isTarget(name) && model.isAuxiliary(name));
            if (unseen && !dependency.isFixed()) {
                throw open(dependency)
                        .error(
                                "a probability here cannot be learned exactly, since it depends on a random step that has no label",
                                "Give each random step a predicate of its own, and label that in the data.");
            }
        }
    }

    public static void requireLabels(Training<GroundModel> world) {
        GroundModel ground = world.grounding();
        refuseAuxiliary(ground.model);
        Graph graph = ground.graph();
        int[] levels = ground.levels(world.labels());
        int[] order = graph.order();
        var informed = new BitSet();
        for (int i = order.length - 1; i >= 0; i--) {
            int variable = order[i];
            int[] children = Arrays.stream(graph.children(variable))
                    .filter(informed::get)
                    .toArray();
            informed.set(variable, levels[variable] != Variables.UNKNOWN || children.length > 0);
            if (levels[variable] == Variables.UNKNOWN && children.length > 0) {
                requireFixed(ground, variable, variable);
                Arrays.stream(children).forEach(child -> requireFixed(ground, child, variable));
            }
        }
    }

    private static void requireFixed(GroundModel ground, int variable, int unknown) {
        Optional<Dependency> dependency = ground.model.dependency(
                ground.variables.rangeOf(variable).attribute.name());
        if (dependency.isPresent() && !dependency.get().isFixed()) {
            throw open(dependency.get())
                    .error(
                            "a probability here cannot be learned exactly, since " + ground.world.name() + " leaves "
                                    + ground.variables.text(ground.world, unknown)
                                    + " unknown, and labels what follows from it",
                            "Label that atom, or leave what follows from it unknown too.");
        }
    }

    private static Influence open(Dependency dependency) {
        return dependency.influences().stream()
                .filter(influence -> !influence.isFixed())
                .findFirst()
                .orElse(dependency.influences().get(0));
    }
}
