package dev.hunch.markov.infer;

import dev.hunch.markov.ground.GroundNetwork;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** One Markov chain over the possible worlds of a network. */
public final class Chain {
    private final GroundNetwork network;
    private final SplittableRandom random;
    private final State state;
    private final Regrowth regrowth;

    /** For MC-SAT: the same world under the costs of the current slice. */
    private final @Nullable State sliced;

    private final double[] slice;
    private final double[] keep;
    private double[] costs;

    /**
     * @param start a possible world
     * @param tally by row; while the chain lives, it adds to this the terms that count in its world
     */
    public Chain(
            Component component,
            Sampler sampler,
            double[] costs,
            int[] start,
            SplittableRandom random,
            int @Nullable [] tally) {
        network = component.network();
        this.random = random;
        this.costs = costs;
        state = new State(network, component.occurrences(), costs, start, tally);
        regrowth = new Regrowth(network, component.occurrences());
        sliced = sampler == Sampler.MCSAT ? new State(network, component.occurrences(), costs, start, null) : null;
        slice = new double[sliced == null ? 0 : costs.length];
        keep = new double[slice.length];
        prepare();
    }

    /** Goes on under other costs, of which the same ones must be infinite. */
    public void setCosts(double[] others) {
        costs = others;
        state.setCosts(costs);
        prepare();
    }

    private void prepare() {
        regrowth.setCosts(costs);
        Arrays.setAll(keep, term -> -Math.expm1(-costs[term]));
    }

    public int[] world() {
        return state.world();
    }

    public void moveTo(int[] world) {
        for (int slot : world) {
            state.move(slot);
            if (sliced != null) {
                sliced.move(slot);
            }
        }
    }

    State state() {
        return state;
    }

    public void sweep() {
        if (sliced == null) {
            update(state);
            return;
        }
        for (int term = 0; term < slice.length; term++) {
            if (term < network.slots() || costs[term] <= 0) {
                slice[term] = costs[term];
            } else {
                slice[term] = !state.counts(term) && random.nextDouble() < keep[term] ? Double.POSITIVE_INFINITY : 0;
            }
        }
        sliced.setCosts(slice);
        regrowth.setCosts(slice);
        update(sliced);
        for (int variable = 0; variable < network.variables(); variable++) {
            state.move(sliced.slotOf(variable));
        }
    }

    private void update(State moving) {
        for (int variable = 0; variable < network.variables(); variable++) {
            moving.condition(variable);
            moving.move(moving.draw(variable, random));
        }
        regrowth.round(moving, random);
    }
}
