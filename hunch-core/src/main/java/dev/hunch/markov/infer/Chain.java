package dev.hunch.markov.infer;

import dev.hunch.network.Estimate;
import dev.hunch.network.GroundNetwork;
import dev.hunch.network.Walk;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One Markov chain over the possible worlds of a network. */
public final class Chain implements Walk {
    private final Component component;
    private final GroundNetwork network;
    private final SplittableRandom random;
    private final State state;
    private final Regrowth regrowth;
    private final List<Reassignment> reassignments;
    private final List<SplitMerge> splits;
    private final AlternatingPaths paths;
    private boolean checked;

    private final Sampler sampler;

    /** For MC-SAT. */
    private @Nullable Slices slices;

    private long turn;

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

        state = new State(component, costs, start, tally);
        regrowth = new Regrowth(network, component.occurrences());
        reassignments = component.links().stream().map(Reassignment::new).toList();
        splits = component.links().stream()
                .map(links -> new SplitMerge(network, links))
                .toList();
        paths = new AlternatingPaths(component);
        this.component = component;
        this.sampler = sampler;
        prepare(costs);
    }

    /** One of {@link Estimate}'s chains. Half start at random, from all false to all true, and half from the evidence. */
    static Chain nth(int index, Component component, Sampler sampler, double[] costs, SplittableRandom random) {
        int half = Estimate.CHAINS / 2;
        int[] start;
        if (index < half) {
            start = component.randomWorld(costs, index / (half - 1.0), random);
        } else if (index > half && component.isDense() && !component.links().isEmpty()) {
            start = component.rankedWorld(costs, (double) (index - half) / half);
        } else {
            start = component.evidentWorld(costs, 1 << (index - half), random);
        }
        return new Chain(component, sampler, costs, start, random, null);
    }

    /** Goes on under other costs, of which the same ones must be infinite. */
    public void setCosts(double[] costs) {
        state.setCosts(costs);
        prepare(costs);
    }

    private void prepare(double[] costs) {
        regrowth.setCosts(costs);
        splits.forEach(split -> split.setCosts(costs));
        paths.setCosts(costs);
        slices = sampler == Sampler.MCSAT ? component.slices(costs) : null;
    }

    /** The moves that it makes for the shapes that it found, by their names in a sentence. */
    List<String> moves() {
        return Stream.concat(
                        splits.stream()
                                .filter(SplitMerge::isActive)
                                .limit(1)
                                .map(split -> "splits and merges of clusters"),
                        Stream.of("swaps under at-most-one constraints").filter(name -> paths.isActive()))
                .toList();
    }

    /** A lower bound on the entropy of the worlds that it moves among, from the last sweep. */
    public double entropy() {
        return state.entropy();
    }

    public int[] world() {
        return state.world();
    }

    public void moveTo(int[] world) {
        for (int slot : world) {
            state.move(slot);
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
        for (int slot = 0; slot < sums.length; slot++) {
            sums[slot] += state.chance(slot);
        }
    }

    @Override
    public void sweep() {
        if (slices != null) {
            slices.draw(state, turn++, random);
        }
        regrowth.round(state, random);
        moveClusters();
        paths.round(state, random);
        for (int variable = 0; variable < network.variables(); variable++) {
            state.update(variable, random);
        }
    }

    private void moveClusters() {
        for (int relation = 0; relation < splits.size(); relation++) {
            reassignments.get(relation).round(state, random);
            if (splits.get(relation).isActive()) {
                splits.get(relation).round(state, random);
                reassignments.get(relation).round(state, random);
            }
        }
    }
}
