package dev.hunch.directed;

import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.learn.Progress;
import dev.hunch.logic.Dependency;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Influence;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A directed model in one world, with no numbers and no labels. It grounds statements that read variables on first use. */
public final class GroundModel {
    final FociModel model;
    final Evidence world;
    final Nodes nodes;

    /** By target: the instances of statements whose influents are all observed, so that labels do not change them. */
    private final Map<String, Instances> observed = new HashMap<>();

    private @Nullable Graph graph;

    GroundModel(FociModel model, Evidence world, Atoms atoms, Progress progress) {
        this.model = model;
        this.world = world;
        nodes = new Nodes(model, world, atoms);
        Set<String> random = nodes.groups.stream()
                .map(group -> group.attribute.name())
                .collect(Collectors.toCollection(HashSet::new));
        model.aggregators().stream()
                .filter(a -> !Collections.disjoint(a.inputs(), random))
                .toList()
                .forEach(a -> random.add(a.keys().name()));
        for (Dependency dependency : model.dependencies()) {
            if (dependency.influences().stream()
                    .flatMap(i -> i.influents().stream())
                    .noneMatch(influent -> random.contains(influent.source()))) {
                observed.put(
                        dependency.target().name(),
                        new Instances(dependency, new Uncertainty(model, world, nodes), Set.of(), progress));
            }
        }
    }

    /** The instances of a target when the variables have the given levels. */
    Instances instances(Dependency dependency, Supplier<Uncertainty> uncertainty, Set<Influence> countedElsewhere) {
        Instances ready = observed.get(dependency.target().name());
        return ready != null ? ready : new Instances(dependency, uncertainty.get(), countedElsewhere, Progress.none());
    }

    /** Whether no variable depends on another. */
    boolean isFlat() {
        return observed.size() == model.dependencies().size();
    }

    synchronized Graph graph() {
        if (graph == null) {
            graph = new Graph(this);
        }
        return graph;
    }
}
