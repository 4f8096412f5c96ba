package dev.hunch.directed.infer;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import dev.hunch.directed.combine.Chance;
import dev.hunch.directed.ground.Graph;
import dev.hunch.directed.ground.GroundModel;
import dev.hunch.network.CostNetwork;
import dev.hunch.network.Variables;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A cluster of a Bayesian network as costs, −log P(child | parents), for exact inference. */
final class Tabulation {
    /** The most rows in one variable's table, and in all, when exactness was not asked for; and the factor when it was. */
    private static final double FAMILY = 1 << 11;

    private static final double TOTAL = 1 << 19;
    private static final double INSISTING = 16;

    /** A noisy-or with more rows than this is cut into a chain, if that is smaller. */
    private static final double WIDE = 1 << 7;

    private final Variables variables;
    private final boolean hasAggregates;
    private final Graph graph;
    private final Assignment assignment;
    private final CostNetwork terms = new CostNetwork();
    private final IntIntHashMap firstSlot = new IntIntHashMap();

    private Tabulation(GroundModel ground, Assignment assignment) {
        variables = ground.variables;
        hasAggregates = !ground.model.aggregators().isEmpty();
        graph = ground.graph();
        this.assignment = assignment;
    }

    /** The variables are the cluster's members, in order. Empty if the tables would be too large. */
    static Optional<CostNetwork> of(Cluster cluster, GroundModel ground, Assignment assignment, boolean insist) {
        var tables = new Tabulation(ground, assignment);
        cluster.members().stream().forEach(tables::declare);
        double[] sizes = cluster.all().boxed().flatMapToDouble(tables::sizes).toArray();
        double slack = insist ? INSISTING : 1;
        if (Arrays.stream(sizes).max().orElse(0) > slack * FAMILY
                || Arrays.stream(sizes).sum() > slack * TOTAL) {
            return Optional.empty();
        }
        cluster.all()
                .forEach(child -> tables.chain(child)
                        .ifPresentOrElse(causes -> tables.addChain(child, causes), () -> tables.addTable(child)));
        return Optional.of(tables.terms);
    }

    private void declare(int variable) {
        Variables.Range range = variables.rangeOf(variable);
        int first = terms.variable(IntStream.range(0, range.levels)
                .map(level -> range.slot(variable, level))
                .toArray());
        firstSlot.put(variable, first);
        IntStream.range(0, range.levels)
                .filter(level -> assignment.isBarred(variable, level))
                .forEach(level -> terms.add(Double.POSITIVE_INFINITY, first + level));
    }

    private int[] unknown(int[] parents) {
        return Arrays.stream(parents).filter(firstSlot::containsKey).toArray();
    }

    private double rows(int[] parents) {
        return Arrays.stream(unknown(parents))
                .mapToDouble(parent -> variables.rangeOf(parent).levels)
                .reduce(1, (a, b) -> a * b);
    }

    private double size(int child) {
        return rows(graph.parents(child)) * variables.rangeOf(child).levels;
    }

    /** Those of the child's table, or of the links of its chain. */
    private DoubleStream sizes(int child) {
        return chain(child).map(this::sizes).orElseGet(() -> DoubleStream.of(size(child)));
    }

    private DoubleStream sizes(Causes causes) {
        return Arrays.stream(causes.open()).mapToDouble(cause -> 3 * rows(causes.parents(cause)));
    }

    private Optional<Causes> chain(int child) {
        return hasAggregates || size(child) <= WIDE
                ? Optional.empty()
                : assignment.causes(child).filter(causes -> sizes(causes).sum() < size(child));
    }

    private void addTable(int child) {
        forEachRow(unknown(graph.parents(child)), new IntArrayList(), slots -> {
            double[] probabilities = assignment.givenParents(child);
            if (!firstSlot.containsKey(child)) {
                add(probabilities[assignment.level(child)], slots);
                return;
            }
            for (int level = 0; level < probabilities.length; level++) {
                add(probabilities[level], slots, firstSlot.get(child) + level);
            }
        });
    }

    /**
     * A new variable after each cause says whether it, or one before it, has made the child true. See Heckerman and Breese, "A new look at
     * causal independence" (1994). The first slot of each is false.
     */
    private void addChain(int child, Causes causes) {
        var none = new IntArrayList();
        int last = terms.variable(-1, -1);
        add(causes.leak().no(), none, last);
        add(causes.leak().yes(), none, last + 1);
        for (int cause : causes.open()) {
            int before = last;
            int after = terms.variable(-1, -1);
            add(0, none, before + 1, after);
            forEachRow(unknown(causes.parents(cause)), new IntArrayList(), slots -> {
                Chance chance = causes.chance(cause);
                add(chance.no(), slots, before, after);
                add(chance.yes(), slots, before, after + 1);
            });
            last = after;
        }
        if (firstSlot.containsKey(child)) {
            add(0, none, last, firstSlot.get(child) + 1);
            add(0, none, last + 1, firstSlot.get(child));
        } else {
            add(0, none, last + 1 - assignment.level(child));
        }
    }

    private void add(double probability, IntArrayList ofParents, int... more) {
        int[] slots = Arrays.copyOf(more, more.length + ofParents.size());
        System.arraycopy(ofParents.buffer, 0, slots, more.length, ofParents.size());
        terms.add(-Math.log(probability), slots);
    }

    /** Runs through the levels of the parents that have no slot in {@code slots} yet. */
    private void forEachRow(int[] parents, IntArrayList slots, Consumer<IntArrayList> action) {
        if (slots.size() == parents.length) {
            action.accept(slots);
            return;
        }
        int parent = parents[slots.size()];
        for (int level = 0; level < variables.rangeOf(parent).levels; level++) {
            if (!assignment.isBarred(parent, level)) {
                assignment.set(parent, level);
                slots.add(firstSlot.get(parent) + level);
                forEachRow(parents, slots, action);
                slots.removeLast();
            }
        }
    }
}
