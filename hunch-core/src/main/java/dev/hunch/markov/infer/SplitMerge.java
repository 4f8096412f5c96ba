package dev.hunch.markov.infer;

import com.carrotsearch.hppc.IntArrayList;
import dev.hunch.network.GroundNetwork;
import dev.hunch.optimize.Logistic;
import java.util.SplittableRandom;

/**
 * Splits a cluster of a relation such as "same as" in two, or merges two clusters. The world need not be a partition.
 *
 * <p>Two objects are <em>together</em> if both their atoms are true, and an object's <em>cluster</em> is itself and those
 * that it is together with. A move picks two anchors a and b without a look at the world. If their clusters A and B are
 * disjoint, it flips the atoms between A and B. If a and b are together, it deals the union of their clusters into an A and
 * a B, one object at a time in a random order, and flips the same atoms; that counts only if A and B are then their
 * clusters. A flip leaves the union as it is, so a split and a merge undo each other, and Metropolis-Hastings needs only
 * the probability of the deal. A flip that leaves a and b apart must leave A and B as they are, and so undoes itself. Some
 * moves flip only the atoms from A to B, since a transitive relation need not be symmetric.
 *
 * <p>A large move is tried less often. That chance depends only on A and B, which its reverse shares, so it cancels.
 *
 * <p>See Dahl, "An Improved Merge-Split Sampler for Conjugate Dirichlet Process Mixture Models" (2003), and Jain and Neal,
 * "A Split-Merge Markov Chain Monte Carlo Procedure for the Dirichlet Process Mixture Model" (2004).
 */
final class SplitMerge {
    /** The move is made where clauses {@linkplain Ties#hold hold} clusters by this much. */
    private static final double HEAVY_IN_ALL = 16;

    /** A round has a move for each object in this many. */
    private static final int SHARE = 2;

    /** Moves of up to this many objects, and this many pairs, are always tried. */
    private static final double OBJECTS = 16;

    private static final double PAIRS = 32;

    /** How strongly a deal follows the evidence. Each move picks one. */
    private static final double[] SHARPNESS = {0, 4, 16, 64};

    private static final byte OUTSIDE = 0;
    private static final byte A = 1;
    private static final byte B = 2;
    private static final byte BOTH = A | B;

    private final GroundNetwork network;
    private final Links links;

    /** By object: whose cluster it is in, and where the deal has put it. */
    private final byte[] cluster;

    private final byte[] dealt;

    /** The union of the two clusters, with the anchors first. */
    private final IntArrayList members = new IntArrayList();

    private final IntArrayList slots = new IntArrayList();

    private float[] affinities = {};
    private boolean heavy;

    SplitMerge(GroundNetwork network, Links links) {
        this.network = network;
        this.links = links;
        cluster = new byte[links.size()];
        dealt = new byte[links.size()];
    }

    void setCosts(double[] costs) {
        heavy = Ties.hold(network, links, costs, HEAVY_IN_ALL);
        if (heavy) {
            affinities = Ties.affinities(network, links, costs);
        }
    }

    /** Whether the costs call for this move. */
    boolean isActive() {
        return heavy;
    }

    void round(State state, SplittableRandom random) {
        int[] objects = links.objects();
        for (int moves = 0; heavy && moves * SHARE < objects.length; moves++) {
            int a = objects[random.nextInt(objects.length)];
            if (links.degree(a) > 0) {
                propose(a, links.first(a) + random.nextInt(links.degree(a)), state, random);
                for (int i = 0; i < members.size(); i++) {
                    cluster[members.get(i)] = OUTSIDE;
                    dealt[members.get(i)] = OUTSIDE;
                }
            }
        }
    }

    private void propose(int a, int link, State state, SplittableRandom random) {
        int b = links.other(link);
        int sides = random.nextInt(4) == 0 ? 1 : 2;
        members.elementsCount = 0;
        admit(a, A);
        admit(b, B);
        gather(a, A, state);
        boolean overlap = gather(b, B, state);
        boolean together = isTogether(link, 0, state);
        boolean togetherAfter = isTogether(link, sides, state);
        if ((together ? togetherAfter : overlap) || random.nextDouble() * members.size() > OBJECTS) {
            return;
        }
        double mostPairs = PAIRS / random.nextDouble();
        if (!together && (double) count(cluster, A) * count(cluster, B) > mostPairs) {
            return;
        }
        double logDeal = 0;
        if (together || togetherAfter) {
            logDeal = deal(together, mostPairs, random);
        } else {
            for (int i = 0; i < members.size(); i++) {
                dealt[members.get(i)] = cluster[members.get(i)];
            }
        }
        if (logDeal == Double.NEGATIVE_INFINITY
                || !(togetherAfter || (isParted(a, sides, state) && isParted(b, sides, state)))) {
            return;
        }
        slots.elementsCount = 0;
        byte fewer = 2 * count(dealt, A) <= members.size() ? A : B;
        for (int i = 0; i < members.size(); i++) {
            if (dealt[members.get(i)] == fewer) {
                addFlips(members.get(i), sides, state);
            }
        }
        state.attempt(slots, together ? -logDeal : logDeal, random);
    }

    private void admit(int object, byte mark) {
        if (cluster[object] == OUTSIDE) {
            members.add(object);
        }
        cluster[object] |= mark;
    }

    /** Marks the anchor's cluster, and says whether it meets the other. */
    private boolean gather(int anchor, byte mark, State state) {
        boolean overlap = false;
        for (int link = links.first(anchor); link < links.first(anchor + 1); link++) {
            if (links.isTrue(link, 0, state) && links.isTrue(link, 1, state)) {
                admit(links.other(link), mark);
                overlap |= cluster[links.other(link)] == BOTH;
            }
        }
        return overlap;
    }

    /** Whether the link's ends would be together if so many of its sides were flipped, as far as they are unknown. */
    private boolean isTogether(int link, int flipped, State state) {
        return links.isTrue(link, 0, state) != (flipped > 0 && links.variable(link, 0) >= 0)
                && links.isTrue(link, 1, state) != (flipped > 1 && links.variable(link, 1) >= 0);
    }

    private int count(byte[] marks, byte mark) {
        int size = 0;
        for (int i = 0; i < members.size(); i++) {
            size += marks[members.get(i)] == mark ? 1 : 0;
        }
        return size;
    }

    /** Whether the flips leave the anchor together with none that was dealt to the other. */
    private boolean isParted(int anchor, int sides, State state) {
        byte own = dealt[anchor];
        for (int link = links.first(anchor); link < links.first(anchor + 1); link++) {
            if (dealt[links.other(link)] == (BOTH ^ own)
                    && isTogether(own == A ? link : links.find(links.other(link), anchor), sides, state)) {
                return false;
            }
        }
        return true;
    }

    /**
     * Deals the members at random or else as they lie, and returns the log probability of that deal. An object favours
     * the larger part, and the one that its own evidence ties it to. The world has no say. It gives up, with −∞, at a deal that makes too
     * many pairs or puts an object with an anchor that it is not together with.
     */
    private double deal(boolean draw, double mostPairs, SplittableRandom random) {
        double sharpness = SHARPNESS[random.nextInt(SHARPNESS.length)];
        dealt[members.get(0)] = A;
        dealt[members.get(1)] = B;
        double inA = 1;
        double logProbability = 0;
        for (int i = 2; i < members.size(); i++) {
            int pick = random.nextInt(i, members.size());
            int object = members.get(pick);
            members.set(pick, members.get(i));
            members.set(i, object);
            double inB = i - inA;
            float[] pulls = {0, 0, 0};
            for (int link = links.first(object), end = links.first(object + 1); sharpness > 0 && link < end; link++) {
                pulls[dealt[links.other(link)]] += affinities[link];
            }
            double logOdds = Math.log(inA / inB) + sharpness * (pulls[A] / inA - pulls[B] / inB);
            boolean toA = draw ? random.nextDouble() < Logistic.sigmoid(logOdds) : cluster[object] == A;
            dealt[object] = toA ? A : B;
            inA += toA ? 1 : 0;
            if ((cluster[object] & dealt[object]) == 0 || inA * (i + 1 - inA) > mostPairs) {
                return Double.NEGATIVE_INFINITY;
            }
            logProbability += Logistic.logSigmoid(toA ? logOdds : -logOdds);
        }
        return logProbability;
    }

    private void addFlips(int object, int sides, State state) {
        int across = BOTH ^ dealt[object];
        int first = across == B ? 0 : 2 - sides; // from B, the atom that runs from A to B is the second side
        for (int link = links.first(object); link < links.first(object + 1); link++) {
            for (int side = first; side < first + sides && dealt[links.other(link)] == across; side++) {
                if (links.variable(link, side) >= 0) {
                    slots.add(links.opposite(link, side, state));
                }
            }
        }
    }
}
