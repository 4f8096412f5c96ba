package dev.hunch.markov.infer;

import com.carrotsearch.hppc.IntArrayList;
import dev.hunch.network.Walk;
import dev.hunch.run.Parallel;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * A likely world of {@linkplain Agglomeration whole clusters}, which shows chains where they are stuck. A chain that is right about
 * most clusters may have frozen into fragments elsewhere, so each {@linkplain Links#regions region} is judged by itself. The log
 * weight of a region's worlds is taken as their entropy less their cost, as in {@link BurnIn}. This is no move of a chain.
 */
final class Scout {
    /** It keeps the best of so many tries in each region. */
    private static final int TRIES = 4;

    /** After so many sweeps the world is about as noisy as a chain's, and so can be compared with one. */
    private static final int SWEEPS = 2;

    /** The gap in log weight that counts as far: so much, and more for the noise in the cost of a region's world. */
    private static final double GAP = 5;

    private static final double GAP_PER_ROOT_OF_ENTROPY = 4;

    private final double[] costs;

    /** By region: its variables. */
    private final List<int[]> regions;

    private final int[] world;
    private final double[] entropies;

    private Scout(Component component, List<Links> relations, double[] costs, SplittableRandom random) {
        this.costs = costs;
        regions = relations.stream().flatMap(links -> links.regions().stream()).toList();
        int[] start = component.randomWorld(costs, 0, random);
        var chain = new Chain(component, Sampler.GIBBS, costs, start, random, null);
        State state = chain.state();
        for (int done = 0; done < TRIES; done++) {
            Parallel.stopIfCancelled();
            int[] best = chain.world();
            chain.moveTo(start);
            for (Links links : relations) {
                Agglomeration.run(links, Ties.affinities(component.network(), links, costs), state, random);
            }
            if (done > 0) {
                regions.stream()
                        .map(region -> slots(region, best))
                        .filter(slots -> state.costOf(slots) < 0)
                        .forEach(state::take);
            }
        }
        world = Walk.after(chain, SWEEPS).world();
        entropies = regions.stream().mapToDouble(state::entropy).toArray();
    }

    /** Empty unless dense clauses hold clusters together. */
    static Optional<Scout> of(Component component, double[] costs, SplittableRandom random) {
        List<Links> relations = component.isDense() ? Agglomeration.suited(component, costs) : List.of();
        return relations.isEmpty() ? Optional.empty() : Optional.of(new Scout(component, relations, costs, random));
    }

    /**
     * Gives a chain this world in each region where its own weigh far less. Says whether there was such a region. The
     * chain first sweeps a little, since a start by itself says nothing of the worlds that it leads to.
     */
    boolean rescue(Chain chain) {
        Walk.after(chain, SWEEPS).setCosts(costs); // that also takes away a slice
        State state = chain.state();
        boolean stuck = false;
        for (int region = 0; region < entropies.length; region++) {
            IntArrayList slots = slots(regions.get(region), world);
            double entropy = state.entropy(regions.get(region));
            double gain = entropies[region] - entropy - state.costOf(slots);
            if (gain > GAP + GAP_PER_ROOT_OF_ENTROPY * Math.sqrt(entropies[region] + entropy)) {
                state.take(slots);
                stuck = true;
            }
        }
        return stuck;
    }

    private static IntArrayList slots(int[] region, int[] world) {
        return IntArrayList.from(
                Arrays.stream(region).map(variable -> world[variable]).toArray());
    }
}
