package dev.hunch.markov.infer;

import dev.hunch.network.GroundNetwork;

/** What some costs say of a relation's {@link Links}: how firmly clauses hold its clusters, and which links the evidence favours. */
final class Ties {
    /** A clause of this cost holds a cluster together by itself. */
    private static final double HEAVY = 2;

    private Ties() {}

    /** Whether some clause is heavy, or costs so much in all when multiplied by an object's links. */
    static boolean hold(GroundNetwork network, Links links, double[] costs, double inAll) {
        double strongest = 0;
        for (int term = network.slots(); term < costs.length; term++) {
            strongest = Math.max(strongest, Math.abs(costs[term]));
        }
        return links.widest() > 0 && (strongest >= HEAVY || strongest * links.widest() >= inAll);
    }

    /** By link. It runs from 1 to 2 as an unknown atom's own cost falls. A false atom has 0, and a true one far more. */
    static float[] affinities(GroundNetwork network, Links links, double[] costs) {
        float[] affinities = new float[links.count()];
        double cheapest = Double.POSITIVE_INFINITY;
        double dearest = Double.NEGATIVE_INFINITY;
        for (int link = 0; link < affinities.length; link++) {
            double cost = ownCost(network, links.variable(link, 0), costs);
            if (Double.isFinite(cost)) {
                cheapest = cost < cheapest ? cost : cheapest;
                dearest = cost > dearest ? cost : dearest;
            }
        }
        double range = Math.max(dearest - cheapest, 1e-9);
        for (int link = 0; link < affinities.length; link++) {
            double cost = ownCost(network, links.variable(link, 0), costs);
            affinities[link] =
                    Double.isFinite(cost) ? (float) (1 + (dearest - cost) / range) : cost < 0 ? links.widest() : 0;
        }
        return affinities;
    }

    /** What a side of a link costs by itself if true, which is infinite where that is settled. */
    private static double ownCost(GroundNetwork network, int variable, double[] costs) {
        return variable < 0
                ? (variable == Links.TRUE ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY)
                : costs[network.firstSlot(variable) + 1] - costs[network.firstSlot(variable)];
    }
}
