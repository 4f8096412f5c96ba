package dev.hunch.directed.ground;

import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.learn.Cost;
import dev.hunch.learn.Labels;
import dev.hunch.learn.Solving;
import dev.hunch.logic.Dependency;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Query;
import dev.hunch.network.Estimate;
import dev.hunch.network.Variables;
import dev.hunch.run.Lazy;
import dev.hunch.run.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A directed model in one world, with no numbers and no labels. It grounds statements that read variables on first use. */
public final class GroundModel {
    public final FociModel model;
    public final Evidence world;
    public final Variables variables;

    /** By target: the instances of statements whose influents are all observed, so that labels do not change them. */
    private final Map<String, Instances> observed = new HashMap<>();

    private final Lazy<Graph> graph = new Lazy<>(() -> new Graph(this));

    public GroundModel(FociModel model, Evidence world, Atoms atoms, Progress progress) {
        this.model = model;
        this.world = world;
        variables = new Variables(
                world,
                atoms,
                Stream.concat(
                                atoms.parts().stream()
                                        .map(part -> part.predicate().name()),
                                world.unknown().keySet().stream())
                        .distinct()
                        .sorted()
                        .map(model::attribute)
                        .toList());
        for (Dependency dependency : model.dependencies()) {
            if (readsNoVariable(dependency, model, world)) {
                observed.put(
                        dependency.target().name(),
                        new Instances(dependency, new Uncertainty(model, world, variables), Set.of(), progress));
            }
        }
        if (model.isAcyclic() && graph().isCyclic()) {
            throw GroundCycle.error(this);
        }
    }

    /** The sources that are not observed: targets, predicates with missing values, and aggregates of either. */
    public static Set<String> random(FociModel model, Evidence world) {
        Set<String> random = new HashSet<>(world.unknown().keySet());
        model.dependencies().forEach(each -> random.add(each.target().name()));
        model.aggregators().stream()
                .filter(a -> !Collections.disjoint(a.inputs(), random))
                .toList()
                .forEach(a -> random.add(a.keys().name()));
        return random;
    }

    private static boolean readsNoVariable(Dependency dependency, FociModel model, Evidence world) {
        Set<String> random = random(model, world);
        return dependency.influents().noneMatch(influent -> random.contains(influent.source()));
    }

    /** If no variable depends on another, and counts settle all: the instances on each row of each table. */
    public static Optional<List<Query>> questions(FociModel model, Evidence world) {
        if (!model.dependencies().stream()
                .allMatch(dependency -> readsNoVariable(dependency, model, world) && !dependency.hasLogisticTable())) {
            return Optional.empty();
        }
        List<Query> questions = new ArrayList<>();
        for (Influence influence : model.influences()) {
            IntStream.range(0, influence.rows()).forEach(row -> questions.addAll(influence.instances(row)));
        }
        return Optional.of(questions);
    }

    /** The instances of a target when the variables have the given levels. */
    public Instances instances(
            Dependency dependency, Supplier<Uncertainty> uncertainty, Set<Influence> countedElsewhere) {
        Instances ready = observed.get(dependency.target().name());
        return ready != null ? ready : new Instances(dependency, uncertainty.get(), countedElsewhere, Progress.none());
    }

    /** Each variable's level under the labels, or {@link Variables#UNKNOWN}. */
    public int[] levels(Labels labels) {
        int[] levels = new int[variables.size()];
        Arrays.fill(levels, Variables.UNKNOWN);
        for (int atom : labels.atoms()) {
            int variable = variables.variableOf(atom);
            if (labels.isTrue(atom) || variables.rangeOf(variable).binary) {
                levels[variable] = labels.isTrue(atom) ? variables.levelOf(atom) : 0;
            }
        }
        return levels;
    }

    /** The slots of many-valued variables whose atoms are false, by a label or by being no candidate. */
    public BitSet barred(Labels labels) {
        var barred = new BitSet();
        for (Variables.Range range : variables.ranges) {
            for (int slot = range.slot(range.first, 0); !range.binary && slot < range.slot(range.end(), 0); slot++) {
                int atom = variables.atomOf(slot);
                barred.set(slot, atom < 0 || (labels.has(atom) && !labels.isTrue(atom)));
            }
        }
        return barred;
    }

    /** How many candidates a target's variable stands for. */
    public long copies(int variable, Labels labels) {
        Variables.Range range = variables.rangeOf(variable);
        return range.binary ? labels.copies(range.part.first() + variable - range.first) : 1;
    }

    /** Whether no variable depends on another. */
    public boolean isFlat() {
        return observed.size() == model.dependencies().size();
    }

    public Graph graph() {
        return graph.get();
    }

    /** Without a cycle, whether a cluster is sampled depends on the labels and is not foreseen. */
    public Cost cost(Solving solving) {
        long parameters = model.dependencies().stream()
                .mapToLong(own -> own.influences().size()
                        + (own.target().values().size() - 1L)
                                * (1
                                        + own.influences().stream()
                                                .mapToInt(GroundModel::entries)
                                                .sum()))
                .sum();
        if (isFlat()) {
            return new Cost(parameters, 0, 0, 0, 0);
        }
        Graph whole = graph();
        long coupled = IntStream.range(0, variables.size())
                .filter(v -> whole.dense != null || whole.parents(v).length + whole.children(v).length > 0)
                .count();
        return new Cost(
                parameters,
                whole.instances.stream()
                        .flatMap(Optional::stream)
                        .mapToLong(Instances::stored)
                        .sum(),
                coupled,
                whole.isCyclic() ? coupled : 0,
                whole.isCyclic() ? Estimate.seconds(whole.effort(), solving.samples()) : 0);
    }

    private static int entries(Influence influence) {
        return influence.rows() * (1 + influence.template().copies().size())
                + 2 * influence.slopes().size();
    }
}
