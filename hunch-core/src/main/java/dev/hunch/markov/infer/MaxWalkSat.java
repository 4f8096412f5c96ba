package dev.hunch.markov.infer;

import com.carrotsearch.hppc.IntArrayList;
import dev.hunch.learn.Shuffle;
import dev.hunch.network.GroundNetwork;
import dev.hunch.network.Occurrences;
import dev.hunch.network.Walk;
import java.util.Arrays;
import java.util.Comparator;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Seeks the most probable world. Each step picks an unsatisfied term and changes one of its variables: at random, or
 * else the best. In a large network a free walk breaks more than it mends, so each walk is short, follows what it has
 * itself broken or set free, and is cut back to its best possible world.
 *
 * <p>MaxWalkSAT is from Kautz, Selman and Jiang, "A General Stochastic Approach to Solving Problems with Hard and Soft
 * Constraints" (1997).
 */
public final class MaxWalkSat {
    private static final double NOISE = 0.2;
    private static final int WALK = 24;
    private static final int TEMPERATURES = 12;
    private static final int SWEEPS_PER_TEMPERATURE = 8;

    /** A search ends after this many walks for each variable without a gain. */
    private static final long PATIENCE = 8;

    /** Walks do not reach a distant optimum, and only a new try may. So a small network gets tries of this many variables in all. */
    private static final int TRIED_VARIABLES = 320;

    private static final int LEAST_TRIES = 3;

    private final GroundNetwork network;
    private final Occurrences occurrences;
    private final double[] costs;
    private final State state;
    private final SplittableRandom random;
    private final IntArrayList suspects = new IntArrayList();
    private final IntArrayList gainful = new IntArrayList();
    private final IntArrayList moves = new IntArrayList();

    /** The slots that this walk has left, in order. */
    private final IntArrayList trail = new IntArrayList();

    private MaxWalkSat(Component component, double[] costs, int[] start, SplittableRandom random) {
        network = component.network();
        occurrences = component.occurrences();
        this.costs = costs;
        this.random = random;
        state = new State(component, costs, start, null);
    }

    /** The best of a few searches, each from a world that annealing gave. */
    static int[] search(Component component, double[] costs, SplittableRandom random) {
        int tries = Math.max(LEAST_TRIES, TRIED_VARIABLES / component.network().variables());
        State best = IntStream.range(0, tries)
                .mapToObj(attempt ->
                        new MaxWalkSat(component, costs, anneal(component, costs, attempt, random), random).run())
                .map(search -> search.state)
                .min(Comparator.comparingDouble(state -> state.cost(costs)))
                .orElseThrow();
        best.requirePossible();
        return best.world();
    }

    /** One search from a possible world. */
    public static int[] improve(Component component, double[] costs, int[] start, SplittableRandom random) {
        return new MaxWalkSat(component, costs, start, random).run().state.world();
    }

    /** The second try starts cold from all false, and the third from all true. The others start hot from a random world. */
    private static int[] anneal(Component component, double[] costs, int attempt, SplittableRandom random) {
        boolean cold = attempt == 1 || attempt == 2;
        int[] start = component.randomWorld(costs, cold ? attempt - 1 : 0.5, random);
        var chain = new Chain(component, Sampler.GIBBS, costs, start, random, null);
        for (int step = cold ? TEMPERATURES / 3 : 0; step < TEMPERATURES; step++) {
            double coldness = 0.2 * Math.pow(1.5, step);
            chain.setCosts(Arrays.stream(costs).map(cost -> cost * coldness).toArray());
            Walk.after(chain, SWEEPS_PER_TEMPERATURE);
        }
        return chain.world();
    }

    private MaxWalkSat run() {
        descend();
        long idle = 0;
        while (idle < PATIENCE * network.variables()) {
            int[] open = Shuffle.of(
                    IntStream.range(0, network.terms())
                            .filter(this::isUnsatisfied)
                            .toArray(),
                    random);
            if (open.length == 0) {
                break;
            }
            for (int i = 0; i < Math.min(open.length, 2 * network.variables()); i++) {
                idle = walk(open[i]) ? 0 : idle + 1;
            }
        }
        return this;
    }

    /** Makes each single change that gains. No walk starts from a dense clause, so this is what mends those. */
    private void descend() {
        for (boolean gained = true; gained; ) {
            gained = false;
            for (int slot = 0; slot < network.slots(); slot++) {
                if (gains(slot)) {
                    state.move(slot);
                    gained = true;
                }
            }
        }
    }

    private boolean gains(int slot) {
        int from = state.slotOf(network.variableOf(slot));
        return from != slot && state.blocks(slot) == 0 && state.field(slot) < state.field(from);
    }

    /** Whether some change could make the term cost less. */
    private boolean isUnsatisfied(int term) {
        return costs[term] != 0 && state.counts(term) == costs[term] > 0;
    }

    /** Says whether the walk found a better world. It also keeps an equal one, so as to cross plateaus. */
    private boolean walk(int term) {
        suspects.elementsCount = 0;
        gainful.elementsCount = 0;
        trail.elementsCount = 0;
        suspects.add(term);
        long excess = 0;
        long least = 0;
        int broken = 0;
        int keep = 0;
        for (int to = next(); to != State.LIFTED && trail.size() < WALK; to = next()) {
            int from = state.slotOf(network.variableOf(to));
            excess += state.field(to) - state.field(from);
            broken += state.blocks(to) - state.blocks(from);
            state.move(to);
            trail.add(from);
            suspect(from);
            suspect(to);
            if (broken == 0 && excess <= least) {
                least = excess;
                keep = trail.size();
            }
        }
        for (int i = trail.size() - 1; i >= keep; i--) {
            state.move(trail.get(i));
        }
        return least < 0;
    }

    /** Notes the slot's unsatisfied clauses, and the changes that now gain among the variables of all its clauses. */
    private void suspect(int slot) {
        for (int entry = occurrences.start(slot); entry < occurrences.start(slot + 1); entry++) {
            int clause = occurrences.clauseAt(entry);
            if (isUnsatisfied(network.slots() + clause)) {
                suspects.add(network.slots() + clause);
            }
            for (int other = network.start(clause); other < network.start(clause + 1); other++) {
                noteGains(network.variableOf(network.slotAt(other)));
            }
        }
    }

    private void noteGains(int variable) {
        for (int slot = network.firstSlot(variable); slot < network.firstSlot(variable + 1); slot++) {
            if (gains(slot)) {
                gainful.add(slot);
            }
        }
    }

    /** A change that gains, or else one that mends a suspect, or else {@link State#LIFTED}. */
    private int next() {
        while (!gainful.isEmpty()) {
            int slot = takeAny(gainful);
            if (gains(slot) && !trail.contains(slot)) {
                return slot;
            }
        }
        int slot = State.LIFTED;
        while (slot == State.LIFTED && !suspects.isEmpty()) {
            int term = takeAny(suspects);
            slot = isUnsatisfied(term) ? choose(term) : State.LIFTED;
        }
        return slot;
    }

    private int takeAny(IntArrayList list) {
        int index = random.nextInt(list.size());
        int taken = list.get(index);
        list.set(index, list.get(list.size() - 1));
        list.elementsCount--;
        return taken;
    }

    /** A slot that brings the term nearer to what it wants. A slot that the walk has left is barred. */
    private int choose(int term) {
        int[] slots = network.slotsOf(term);
        moves.elementsCount = 0;
        for (int i = 0, end; i < slots.length; i = end) {
            int variable = network.variableOf(slots[i]);
            end = i;
            while (end < slots.length && network.variableOf(slots[end]) == variable) {
                end++;
            }
            boolean wanted = costs[term] < 0;
            if (Arrays.binarySearch(slots, i, end, state.slotOf(variable)) >= 0 != wanted) {
                for (int slot = network.firstSlot(variable); slot < network.firstSlot(variable + 1); slot++) {
                    if (Arrays.binarySearch(slots, i, end, slot) >= 0 == wanted && !trail.contains(slot)) {
                        moves.add(slot);
                    }
                }
            }
        }
        if (moves.isEmpty()) {
            return State.LIFTED;
        }
        int best = moves.get(random.nextInt(moves.size()));
        for (int i = random.nextDouble() < NOISE ? moves.size() : 0; i < moves.size(); i++) {
            best = isBetter(moves.get(i), best) ? moves.get(i) : best;
        }
        return best;
    }

    private boolean isBetter(int slot, int other) {
        int from = state.slotOf(network.variableOf(slot));
        int otherFrom = state.slotOf(network.variableOf(other));
        int hard = state.blocks(slot) - state.blocks(from) - (state.blocks(other) - state.blocks(otherFrom));
        return hard != 0
                ? hard < 0
                : state.field(slot) - state.field(from) < state.field(other) - state.field(otherFrom);
    }
}
