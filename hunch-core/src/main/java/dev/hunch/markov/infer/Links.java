package dev.hunch.markov.infer;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import dev.hunch.data.Atoms;
import dev.hunch.data.Relation;
import dev.hunch.network.DisjointSets;
import dev.hunch.network.GroundNetwork;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A component's atoms of a relation on one type, as a graph. Object a has a <em>link</em> to b if R(a, b) or R(b, a) is
 * unknown or known to be true. The link's <em>sides</em> are those two atoms, in that order.
 */
final class Links {
    /** In place of a variable: the atom is known. */
    static final int FALSE = -1;

    static final int TRUE = -2;

    private final GroundNetwork network;

    /** By object: its first link. An object's links are in the order of their other ends. */
    private final int[] first;

    private final int[] others;

    /** By link times 2, plus side. */
    private final int[] variables;

    /** The objects that have an unknown atom. */
    private final int[] objects;

    private final int widest;

    Links(Component component, Atoms.Part relation) {
        network = component.network();
        int size = component
                .grounding()
                .world()
                .domain(relation.predicate().types().get(0))
                .size();
        Relation atoms = relation.atoms();
        int[] open = IntStream.range(0, network.variables())
                .filter(v -> network.values(v) == 2 && row(component, relation, v) >= 0)
                .toArray();
        boolean[] isOpen = new boolean[size];
        var pairs = new LongArrayList();
        for (int variable : open) {
            int row = row(component, relation, variable);
            isOpen[atoms.get(row, 0)] = true;
            isOpen[atoms.get(row, 1)] = true;
            addPair(pairs, atoms, row);
        }
        objects = IntStream.range(0, size).filter(object -> isOpen[object]).toArray();
        Relation facts =
                component.grounding().world().relation(relation.predicate().name());
        int[] factRows = IntStream.range(0, facts.size())
                .filter(row -> isOpen[facts.get(row, 0)] && isOpen[facts.get(row, 1)])
                .toArray();
        int[] labelRows = component
                .settledTruths()
                .map(atom -> atom - relation.first())
                .filter(row -> row >= 0 && row < atoms.size() && isOpen[atoms.get(row, 0)] && isOpen[atoms.get(row, 1)])
                .toArray();
        Arrays.stream(factRows).forEach(row -> addPair(pairs, facts, row));
        Arrays.stream(labelRows).forEach(row -> addPair(pairs, atoms, row));

        Arrays.sort(pairs.buffer, 0, pairs.size());
        first = new int[size + 1];
        int[] ends = new int[pairs.size()];
        int count = 0;
        for (int i = 0; i < pairs.size(); i++) {
            if (i == 0 || pairs.get(i) != pairs.get(i - 1)) {
                first[(int) (pairs.get(i) >>> 32) + 1]++;
                ends[count++] = (int) pairs.get(i);
            }
        }
        Arrays.setAll(first, object -> object == 0 ? 0 : first[object - 1] + first[object]);
        widest = Arrays.stream(objects).map(this::degree).max().orElse(0);
        others = Arrays.copyOf(ends, count);
        variables = new int[2 * count];
        Arrays.fill(variables, FALSE);
        Arrays.stream(factRows).forEach(row -> put(facts, row, TRUE));
        Arrays.stream(labelRows).forEach(row -> put(atoms, row, TRUE));
        Arrays.stream(open).forEach(variable -> put(atoms, row(component, relation, variable), variable));
    }

    /** The row of the variable's atom in the relation, or -1. */
    private int row(Component component, Atoms.Part relation, int variable) {
        int row = component.atomOn(network.firstSlot(variable) + 1) - relation.first();
        return row >= 0 && row < relation.atoms().size() ? row : -1;
    }

    private static void addPair(LongArrayList pairs, Relation atoms, int row) {
        long a = atoms.get(row, 0);
        long b = atoms.get(row, 1);
        if (a != b) {
            pairs.add(a << 32 | b, b << 32 | a);
        }
    }

    private void put(Relation atoms, int row, int variable) {
        int a = atoms.get(row, 0);
        int b = atoms.get(row, 1);
        if (a != b) {
            variables[2 * find(a, b)] = variable;
            variables[2 * find(b, a) + 1] = variable;
        }
    }

    /** The link from one object to another, or a negative number. */
    int find(int object, int other) {
        return Arrays.binarySearch(others, first[object], first[object + 1], other);
    }

    /** The variables of each set of objects that links connect. */
    List<int[]> regions() {
        var sets = new DisjointSets(size());
        for (int object : objects) {
            IntStream.range(first[object], first[object + 1]).forEach(link -> sets.join(object, others[link]));
        }
        Map<Integer, IntArrayList> regions = new TreeMap<>();
        for (int object : objects) {
            IntArrayList region = regions.computeIfAbsent(sets.root(object), root -> new IntArrayList());
            IntStream.range(first[object], first[object + 1])
                    .map(link -> variable(link, 0))
                    .filter(variable -> variable >= 0)
                    .forEach(region::add);
        }
        return regions.values().stream().map(IntArrayList::toArray).toList();
    }

    /** The size of the type. */
    int size() {
        return first.length - 1;
    }

    int count() {
        return others.length;
    }

    /** The array itself, which must not be changed. */
    int[] objects() {
        return objects;
    }

    /** The object's links run from here to the next object's first. */
    int first(int object) {
        return first[object];
    }

    int degree(int object) {
        return first[object + 1] - first[object];
    }

    /** The largest degree. */
    int widest() {
        return widest;
    }

    int other(int link) {
        return others[link];
    }

    /** A variable, {@link #TRUE} or {@link #FALSE}. */
    int variable(int link, int side) {
        return variables[2 * link + side];
    }

    boolean isTrue(int link, int side, State state) {
        int variable = variables[2 * link + side];
        return variable < 0 ? variable == TRUE : state.slotOf(variable) != network.firstSlot(variable);
    }

    /** The slot that an unknown side is not on. */
    int opposite(int link, int side, State state) {
        int variable = variables[2 * link + side];
        return 2 * network.firstSlot(variable) + 1 - state.slotOf(variable);
    }
}
