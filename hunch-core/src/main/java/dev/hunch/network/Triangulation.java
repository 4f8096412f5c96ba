package dev.hunch.network;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Eliminates a network's variables by least fill-in, and gives up once every clique on offer is too large. */
final class Triangulation {
    /** A variable, and the neighbours that it had when it was eliminated. */
    record Step(int variable, IntArrayList neighbours) {}

    private record Offer(int fill, double size, int variable) implements Comparable<Offer> {
        @Override
        public int compareTo(Offer other) {
            int order = fill != other.fill ? Integer.compare(fill, other.fill) : Double.compare(size, other.size);
            return order != 0 ? order : Integer.compare(variable, other.variable);
        }
    }

    /** No table over more variables than this could be held. */
    private static final int MAX_DEGREE = 30;

    private final GroundNetwork network;
    private final double maxClique;
    private final IntHashSet[] neighbours;

    private Triangulation(GroundNetwork network, double maxClique) {
        this.network = network;
        this.maxClique = maxClique;
        neighbours = new IntHashSet[network.variables()];
        Arrays.setAll(neighbours, variable -> new IntHashSet());
    }

    /** The steps in order, unless one would need a table of more than {@code maxClique} entries. */
    static Optional<List<Step>> of(GroundNetwork network, double maxClique) {
        var graph = new Triangulation(network, maxClique);
        return graph.connect() ? graph.eliminateAll() : Optional.empty();
    }

    /** A graph of treewidth k has fewer than k edges a vertex, so a dense one is known before it is whole. */
    private boolean connect() {
        long edges = 0;
        for (int clause = 0; clause < network.clauses(); clause++) {
            int[] variables = network.variablesOf(clause);
            if (variables.length > MAX_DEGREE) {
                return false;
            }
            edges += link(variables);
            if (edges > (long) MAX_DEGREE * network.variables()) {
                return false;
            }
        }
        return true;
    }

    private int link(int[] variables) {
        int added = 0;
        for (int i = 0; i < variables.length; i++) {
            for (int j = 0; j < i; j++) {
                if (neighbours[variables[i]].add(variables[j])) {
                    neighbours[variables[j]].add(variables[i]);
                    added++;
                }
            }
        }
        return added;
    }

    private Optional<List<Step>> eliminateAll() {
        var offers = new TreeSet<Offer>();
        @Nullable Offer[] current = new Offer[network.variables()];
        IntConsumer renew = variable -> {
            Offer old = current[variable];
            if (old != null) {
                offers.remove(old);
            }
            Offer offer = offer(variable);
            current[variable] = offer;
            if (offer != null) {
                offers.add(offer);
            }
        };
        IntStream.range(0, network.variables()).forEach(renew);
        List<Step> steps = new ArrayList<>();
        for (Offer best = offers.pollFirst(); best != null; best = offers.pollFirst()) {
            int variable = best.variable();
            int[] around = neighbours[variable].toArray();
            Arrays.sort(around);
            link(around);
            Arrays.stream(around).forEach(other -> neighbours[other].remove(variable));
            Arrays.stream(around).forEach(renew);
            steps.add(new Step(variable, IntArrayList.from(around)));
        }
        return steps.size() == network.variables() ? Optional.of(steps) : Optional.empty();
    }

    private @Nullable Offer offer(int variable) {
        if (neighbours[variable].size() > MAX_DEGREE) {
            return null;
        }
        int[] around = neighbours[variable].toArray();
        double size = network.values(variable);
        for (int other : around) {
            size *= network.values(other);
        }
        if (size > maxClique) {
            return null;
        }
        int fill = 0;
        for (int i = 0; i < around.length; i++) {
            for (int j = 0; j < i; j++) {
                fill += neighbours[around[i]].contains(around[j]) ? 0 : 1;
            }
        }
        return new Offer(fill, size, variable);
    }
}
