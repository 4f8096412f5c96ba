package dev.hunch.markov.infer;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongHashSet;
import dev.hunch.learn.Shuffle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Builds a chain's start from whole clusters. Atoms that are drawn one by one would instead freeze into fragments that point at each
 * other one way. This is no move of a chain, and need keep no distribution.
 *
 * <p>It goes through the links, those with the best evidence first, and merges their clusters where that lowers the cost, or by chance
 * raises it little. Then it mends early mistakes: each cluster of an earlier stage, down to single objects, moves to where it costs
 * least. That is the multilevel refinement of Rotta and Noack, "Multilevel Local Search Algorithms for Modularity Clustering" (2011).
 */
final class Agglomeration {
    /** Chains freeze into fragments where clauses {@linkplain Ties#hold hold} clusters by this much. */
    private static final double HELD_IN_ALL = 8;

    /** It stops after so many flips for each link, or so many in all. */
    private static final int EFFORT = 32;

    private static final int MAX_FLIPS = 2_000_000;

    /** A flip takes about as long as a look at this many links. */
    private static final int LINKS_PER_FLIP = 32;

    /** A stage ends with a level of evidence, once it has left no more than this share of the clusters. */
    private static final double STAGE = 0.75;

    private final Links links;
    private final State state;
    private final SplittableRandom random;

    /** By object. A number is never used again, so that a merged cluster's pairs are tried afresh. */
    private final int[] clusterOf;

    private final IntArrayList slots = new IntArrayList();
    private int unused;
    private long effort;

    private Agglomeration(Links links, State state, SplittableRandom random) {
        this.links = links;
        this.state = state;
        this.random = random;
        clusterOf = IntStream.range(0, links.size()).toArray();
        unused = links.size();
        effort = Math.min(MAX_FLIPS, (long) EFFORT * links.count());
    }

    /** The relations whose clusters the costs hold together. */
    static List<Links> suited(Component component, double[] costs) {
        return component.links().stream()
                .filter(links -> Ties.hold(component.network(), links, costs, HELD_IN_ALL))
                .toList();
    }

    /** @param affinities by link: how much its evidence favours it */
    static void run(Links links, float[] affinities, State state, SplittableRandom random) {
        var search = new Agglomeration(links, state, random);
        List<int[]> stages = search.merge(affinities);
        for (int stage = stages.size() - 1; stage >= 0; stage--) {
            search.refine(stages.get(stage));
        }
        search.refine(search.clusterOf.clone());
    }

    /** Returns each object's cluster at each stage, from single objects on. */
    private List<int[]> merge(float[] affinities) {
        int[] owners = new int[links.count()];
        int[][] members = new int[2 * links.size()][];
        for (int object = 0; object < links.size(); object++) {
            Arrays.fill(owners, links.first(object), links.first(object + 1), object);
            members[object] = new int[] {object};
        }
        int[] ranked = ranked(owners, affinities);
        List<int[]> stages = new ArrayList<>(List.of(clusterOf.clone()));
        var tried = new LongHashSet();
        int clusters = links.objects().length;
        int atStage = clusters;
        for (int i = ranked.length - 1; i >= 0 && effort > 0; i--) {
            int a = clusterOf[owners[ranked[i]]];
            int b = clusterOf[links.other(ranked[i])];
            if (a != b && tried.add((long) Math.min(a, b) << 32 | Math.max(a, b)) && tryToMerge(a, b, members)) {
                clusters--;
            }
            if (i > 0 && affinities[ranked[i - 1]] < affinities[ranked[i]] && clusters <= STAGE * atStage) {
                stages.add(clusterOf.clone());
                atStage = clusters;
            }
        }
        return stages;
    }

    /** One link for each pair, by rising affinity, with ties in a random order. */
    private int[] ranked(int[] owners, float[] affinities) {
        int[] shuffled = Shuffle.of(
                IntStream.range(0, owners.length)
                        .filter(link -> owners[link] < links.other(link))
                        .toArray(),
                random);
        // The bits of a float that is not negative are in the order of its values.
        return IntStream.range(0, shuffled.length)
                .mapToLong(i -> (long) Float.floatToIntBits(affinities[shuffled[i]]) << 32 | i)
                .sorted()
                .mapToInt(key -> shuffled[(int) key])
                .toArray();
    }

    private boolean tryToMerge(int a, int b, int[][] members) {
        boolean fromA = members[a].length < members[b].length;
        boolean merges = state.attempt(flips(members[fromA ? a : b], fromA ? b : a, true), 0, random);
        if (merges) {
            members[unused] = IntStream.concat(Arrays.stream(members[a]), Arrays.stream(members[b]))
                    .toArray();
            assign(members[unused], unused);
            unused++;
        }
        return merges;
    }

    private void assign(int[] group, int cluster) {
        Arrays.stream(group).forEach(object -> clusterOf[object] = cluster);
    }

    /** Moves each group of objects that were together at a stage and still are. */
    private void refine(int[] stage) {
        List<List<Integer>> groups = List.copyOf(Arrays.stream(links.objects())
                .boxed()
                .collect(Collectors.groupingBy(
                        object -> (long) stage[object] << 32 | clusterOf[object], TreeMap::new, Collectors.toList()))
                .values());
        for (int index : Shuffle.of(IntStream.range(0, groups.size()).toArray(), random)) {
            if (effort > 0) {
                relocate(groups.get(index).stream().mapToInt(Integer::intValue).toArray());
            }
        }
    }

    /** Takes a group out of its cluster, and puts it in the best that it has a link to, or leaves it alone. */
    private void relocate(int[] group) {
        int home = clusterOf[group[0]];
        int alone = unused++;
        assign(group, alone);
        double toLeave = state.take(flips(group, home, false));
        int best = toLeave < 0 ? alone : home;
        double least = Math.min(0, -toLeave);
        for (int cluster : neighbours(group)) {
            double cost = cluster == home || cluster == alone ? least : state.costOf(flips(group, cluster, true));
            if (cost < least - 1e-9) {
                best = cluster;
                least = cost;
            }
        }
        if (best != alone) {
            state.take(flips(group, best, true));
            assign(group, best);
        }
    }

    private int[] neighbours(int[] group) {
        return Arrays.stream(group)
                .flatMap(object -> IntStream.range(links.first(object), links.first(object + 1)))
                .map(link -> clusterOf[links.other(link)])
                .distinct()
                .toArray();
    }

    /** The slots to take, so that the unknown atoms between a group and a cluster have some truth. The next call overwrites them. */
    private IntArrayList flips(int[] group, int cluster, boolean truth) {
        slots.elementsCount = 0;
        for (int object : group) {
            effort -= 1 + links.degree(object) / LINKS_PER_FLIP;
            for (int link = links.first(object); link < links.first(object + 1); link++) {
                for (int side = 0; side < 2 && clusterOf[links.other(link)] == cluster; side++) {
                    if (links.variable(link, side) >= 0 && links.isTrue(link, side, state) != truth) {
                        slots.add(links.opposite(link, side, state));
                    }
                }
            }
        }
        effort -= slots.size();
        return slots;
    }
}
