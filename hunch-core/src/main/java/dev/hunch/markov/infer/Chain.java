package dev.hunch.markov.infer;

import dev.hunch.network.Estimate;
import dev.hunch.network.GroundNetwork;
import dev.hunch.network.Walk;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** One Markov chain over the possible worlds of a network. */
public final class Chain implements Walk {
    private final GroundNetwork network;
    private final SplittableRandom random;
    private final State state;
    private final Regrowth regrowth;
    private final List<Reassignment> reassignments;
    private boolean checked;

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
            long @Nullable [] tally) {
        network = component.network();
        this.random = random;
        this.costs = costs;
        state = new State(component, costs, start, tally);
        regrowth = new Regrowth(network, component.occurrences());
        reassignments = component.grounding().clustered().stream()
                .map(relation -> new Reassignment(component, relation))
                .toList();
        sliced = sampler == Sampler.MCSAT ? new State(component, costs, start, null) : null;
        slice = new double[sliced == null ? 0 : costs.length];
        keep = new double[slice.length];
        prepare();
    }

    /** One of {@link Estimate}'s chains. Half start at random, from all false to all true, and half from the evidence. */
    static Chain nth(int index, Component component, Sampler sampler, double[] costs, SplittableRandom random) {
        int half = Estimate.CHAINS / 2;
        int[] start = index < half
                ? component.randomWorld(costs, index / (half - 1.0), random)
                : component.evidentWorld(costs, 1 << (index - half), random);
        return new Chain(component, sampler, costs, start, random, null);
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

    /** Each slot's conditional probability, which varies less than its truth does. */
    @Override
    public void addChances(double[] sums) {
        if (!checked) {
            state.requirePossible();
            checked = true;
        }
        for (int variable = 0; sliced != null && variable < network.variables(); variable++) {
            state.condition(variable);
        }
        for (int slot = 0; slot < sums.length; slot++) {
            sums[slot] += state.chance(slot);
        }
    }

    @Override
    public void sweep() {
        if (sliced == null) {
            update(state);
            return;
        }
        for (int term = 0; term < slice.length; term++) {
            if (term < network.slots() || term >= network.terms() || costs[term] <= 0) {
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
        regrowth.round(moving, random);
        for (Reassignment reassignment : reassignments) {
            reassignment.round(moving, random);
        }
        for (int variable = 0; variable < network.variables(); variable++) {
            moving.condition(variable);
            moving.move(moving.draw(variable, random));
        }
    }
}
