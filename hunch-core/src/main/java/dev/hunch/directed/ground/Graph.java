package dev.hunch.directed.ground;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntHashSet;
import dev.hunch.learn.Labels;
import dev.hunch.logic.Influence;
import dev.hunch.network.Variables;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which variables of a world bear on which, whatever their labels. */
public final class Graph {
    private static final int[] NONE = {};

    /** By range of variables. Missing values have none. */
    public final List<Optional<Instances>> instances;

    public final @Nullable DenseStatements dense;

    /** Parents before their children. It is short of some variables if there is a cycle. */
    private final IntArrayList order = new IntArrayList();

    private final int[][] parents;
    private final int[][] children;
    private final int size;

    Graph(GroundModel ground) {
        Variables variables = ground.variables;
        size = ground.isFlat() ? 0 : variables.size();
        Uncertainty allOpen = ground.isFlat()
                ? new Uncertainty(ground.model, ground.world, variables)
                : new Uncertainty(ground.model, ground.world, variables, ground.levels(Labels.none()));
        dense = ground.isFlat() || ground.model.isAcyclic()
                ? null
                : Optional.of(new DenseStatements(ground.model, allOpen))
                        .filter(found -> !found.statements.isEmpty())
                        .orElse(null);
        Set<Influence> counted = dense == null ? Set.of() : dense.statements;
        instances = variables.ranges.stream()
                .map(range -> ground.model.dependency(range.attribute.name()))
                .map(dependency -> dependency.map(found -> ground.instances(found, () -> allOpen, counted)))
                .toList();
        parents = new int[size][];
        Arrays.setAll(
                parents,
                v -> instances
                        .get(variables.indexOfRange(v))
                        .filter(own -> own.hasParents(v))
                        .map(own -> own.parents(v))
                        .orElse(NONE));
        int[] count = new int[size];
        Arrays.stream(parents).flatMapToInt(Arrays::stream).forEach(parent -> count[parent]++);
        children =
                Arrays.stream(count).mapToObj(n -> n == 0 ? NONE : new int[n]).toArray(int[][]::new);
        IntStream.range(0, size)
                .forEach(child ->
                        Arrays.stream(parents[child]).forEach(parent -> children[parent][--count[parent]] = child));
        sort();
    }

    private void sort() {
        int[] waiting = Arrays.stream(parents).mapToInt(own -> own.length).toArray();
        IntStream.range(0, size).filter(v -> waiting[v] == 0).forEach(order::add);
        for (int next = 0; next < order.size(); next++) {
            for (int child : children[order.get(next)]) {
                if (--waiting[child] == 0) {
                    order.add(child);
                }
            }
        }
    }

    /** With a cycle the model is a dependency network, and without one a Bayesian network. */
    public boolean isCyclic() {
        return dense != null || order.size() < size;
    }

    /** The variables of one cycle, each before a parent of it. A variable that the order lacks has a parent that it lacks too. */
    int[] cycle() {
        var sorted = new IntHashSet(order);
        var path = new IntArrayList();
        var visited = new BitSet();
        IntStream next = IntStream.range(0, size);
        while (true) {
            int variable = next.filter(v -> !sorted.contains(v)).findFirst().orElseThrow();
            if (visited.get(variable)) {
                return path.stream().skip(path.indexOf(variable)).toArray();
            }
            visited.set(variable);
            path.add(variable);
            next = Arrays.stream(parents[variable]);
        }
    }

    public int[] order() {
        return order.toArray();
    }

    /** The array must not be changed. It leaves out what dense statements read. */
    public int[] parents(int variable) {
        return size == 0 ? NONE : parents[variable];
    }

    public int[] children(int variable) {
        return size == 0 ? NONE : children[variable];
    }

    /** About how many nanoseconds it takes to work out every variable's distribution. */
    public double effort() {
        double effort = 0;
        for (int range = 0; range < instances.size(); range++) {
            double plans = dense == null ? 0 : dense.counts(range).effort();
            effort += instances
                    .get(range)
                    .map(own -> 8.0 * own.stored() + own.range().keys.size() * (100 + plans))
                    .orElse(0.0);
        }
        return effort;
    }
}
