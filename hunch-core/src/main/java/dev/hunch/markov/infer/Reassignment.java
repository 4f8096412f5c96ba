package dev.hunch.markov.infer;

import com.carrotsearch.hppc.IntArrayList;
import dev.hunch.data.Atoms;
import dev.hunch.network.GroundNetwork;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Takes a whole object from one cluster of a relation such as "same as" to another. One atom at a time, that would break
 * many clauses on the way.
 *
 * <p>Object b's <em>template</em> is its own links, and a link to b. To move a from its neighbour b to any c, flip each
 * link of a on which the two templates differ. Choosing c and then b undoes that, so Metropolis-Hastings needs only the
 * ratio of a's numbers of neighbours. An object with no neighbour has the empty template for one.
 */
final class Reassignment {
    private static final int NOBODY = -1;

    /** One round moves one object in this many. */
    private static final int SHARE = 16;

    /** By object: its variables, and for each the other object times 2, plus 1 if this one is the second argument. */
    private final IntArrayList[] variables;

    private final IntArrayList[] ends;
    private final int[] objects;
    private final boolean[] differs;
    private final GroundNetwork network;
    private final IntArrayList flipped = new IntArrayList();

    Reassignment(Component component, Atoms.Part relation) {
        network = component.network();
        int size = component
                .grounding()
                .world()
                .domain(relation.predicate().types().get(0))
                .size();
        variables = Stream.generate(IntArrayList::new).limit(size).toArray(IntArrayList[]::new);
        ends = Stream.generate(IntArrayList::new).limit(size).toArray(IntArrayList[]::new);
        differs = new boolean[2 * size];
        for (int variable = 0; variable < network.variables(); variable++) {
            int row = network.values(variable) == 2
                    ? component.atomOn(network.firstSlot(variable) + 1) - relation.first()
                    : -1;
            for (int side = 0; side < 2 && row >= 0 && row < relation.atoms().size(); side++) {
                int own = relation.atoms().get(row, side);
                int other = relation.atoms().get(row, 1 - side);
                if (own != other) {
                    variables[own].add(variable);
                    ends[own].add(2 * other + side);
                }
            }
        }
        objects = IntStream.range(0, size)
                .filter(object -> !variables[object].isEmpty())
                .toArray();
    }

    void round(State state, SplittableRandom random) {
        for (int moves = 0; moves * SHARE < objects.length; moves++) {
            propose(objects[random.nextInt(objects.length)], state, random);
        }
    }

    /** A link of the object stands for the object at its other end, and the index past the last link for nobody. */
    private void propose(int object, State state, SplittableRandom random) {
        int links = variables[object].size();
        int before = neighbours(object, state);
        int from = before == 0 ? links : nthNeighbour(object, random.nextInt(before), state);
        int to = random.nextInt(links + 1);
        toggleTemplate(other(object, from), state);
        toggleTemplate(other(object, to), state);
        flipped.elementsCount = 0;
        int after = before;
        for (int link = 0; link < links; link++) {
            if (differs[ends[object].get(link)]) {
                flipped.add(variables[object].get(link));
                after += isTrue(variables[object].get(link), state) ? -1 : 1;
            }
        }
        boolean reversible =
                to == links ? after == 0 : isTrue(variables[object].get(to), state) != differs[ends[object].get(to)];
        toggleTemplate(other(object, from), state);
        toggleTemplate(other(object, to), state);
        if (reversible && !flipped.isEmpty()) {
            double cost = flipAll(state);
            if (!(random.nextDouble() < Math.exp(-cost) * Math.max(1, before) / Math.max(1, after))) {
                for (int i = 0; i < flipped.size(); i++) {
                    state.move(opposite(flipped.get(i), state));
                }
            }
        }
    }

    /** Returns the change in cost. */
    private double flipAll(State state) {
        double cost = 0;
        int broken = 0;
        for (int i = 0; i < flipped.size(); i++) {
            int from = state.slotOf(flipped.get(i));
            int to = opposite(flipped.get(i), state);
            cost += state.unit() * (state.field(to) - state.field(from));
            broken += state.blocks(to) - state.blocks(from);
            state.move(to);
        }
        return broken > 0 ? Double.POSITIVE_INFINITY : cost;
    }

    private void toggleTemplate(int object, State state) {
        if (object != NOBODY) {
            differs[2 * object] ^= true;
            differs[2 * object + 1] ^= true;
            for (int link = 0; link < variables[object].size(); link++) {
                differs[ends[object].get(link)] ^= isTrue(variables[object].get(link), state);
            }
        }
    }

    private int other(int object, int link) {
        return link == ends[object].size() ? NOBODY : ends[object].get(link) / 2;
    }

    private int neighbours(int object, State state) {
        int count = 0;
        for (int link = 0; link < variables[object].size(); link++) {
            count += isTrue(variables[object].get(link), state) ? 1 : 0;
        }
        return count;
    }

    private int nthNeighbour(int object, int n, State state) {
        int link = -1;
        for (int seen = -1; seen < n; ) {
            seen += isTrue(variables[object].get(++link), state) ? 1 : 0;
        }
        return link;
    }

    private boolean isTrue(int variable, State state) {
        return state.slotOf(variable) != network.firstSlot(variable);
    }

    private int opposite(int variable, State state) {
        return network.firstSlot(variable) + (isTrue(variable, state) ? 0 : 1);
    }
}
