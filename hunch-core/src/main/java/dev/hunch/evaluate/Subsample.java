package dev.hunch.evaluate;

import dev.hunch.data.Atoms;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Labels;
import dev.hunch.learn.Shuffle;
import dev.hunch.query.Distinctions;
import dev.hunch.run.Parallel;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * A share of the training examples, chosen by their objects. An example of k objects stays if all are among the first share^(1/k) of their
 * types, in a random order. So a larger share has all the examples of a smaller one.
 *
 * @param worlds the first model's, so that every model gets the same examples
 */
public record Subsample(List<Examples> worlds, double share, long seed) {
    /** The same worlds, with every group wholly inside the share or wholly outside it. */
    public List<Examples> aligned() {
        return Parallel.map(
                worlds.size(), index -> worlds.get(index).split(part -> Distinctions.ofObjects(inside(index, part))));
    }

    /**
     * The share of some labels of one world, which must be {@link #aligned}. An example that is left out is no candidate, as in a smaller
     * world; or, if it has one object, it only loses its label, since others may depend on it.
     *
     * @param own the world as the model that is to learn has it
     */
    Examples of(int index, Examples own, Labels labels) {
        var chosen = new BitSet();
        var kept = new BitSet();
        List<Atoms.Part> parts = worlds.get(index).atoms().parts();
        for (int target = 0; target < parts.size(); target++) {
            Atoms.Part part = parts.get(target);
            int[] keys = part.predicate().blockKey();
            List<int[]> inside = inside(index, target);
            IntStream.range(0, part.atoms().size())
                    .filter(row -> IntStream.range(0, keys.length)
                            .allMatch(i -> inside.get(i)[part.atoms().get(row, keys[i])] == 1))
                    .forEach(row -> chosen.set(part.first() + row));
            kept.set(part.first(), part.first() + part.atoms().size(), keys.length < 2);
        }
        kept.or(chosen);
        return new Examples(
                own.world(),
                own.atoms().select(kept::get),
                labels.only(chosen).select(kept.stream().toArray()));
    }

    /** By key and id: 1 for an object that is in the share, and otherwise 0. */
    private List<int[]> inside(int index, int part) {
        Examples world = worlds.get(index);
        List<String> types = world.atoms().parts().get(part).predicate().keyTypes();
        return types.stream()
                .map(type -> {
                    int[] ranks = Shuffle.of(
                            IntStream.range(0, world.world().domain(type).size())
                                    .toArray(),
                            new SplittableRandom(seed + index + type.hashCode()));
                    double cut = ranks.length * Math.pow(share, 1.0 / types.size());
                    return Arrays.stream(ranks).map(rank -> rank < cut ? 1 : 0).toArray();
                })
                .toList();
    }
}
