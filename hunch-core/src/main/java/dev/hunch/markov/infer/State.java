package dev.hunch.markov.infer;

import com.carrotsearch.hppc.IntArrayList;
import dev.hunch.network.Draw;
import dev.hunch.network.GroundNetwork;
import dev.hunch.network.Occurrences;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A world that local moves change. It keeps each slot's <em>field</em>: what its variable would cost there, given the
 * others. So a conditional probability takes constant time, and only a change of value visits clauses.
 *
 * <p>A variable may be <em>lifted</em>, and is then on no slot. Costs are held in fixed point, so fields do not drift.
 */
final class State {
    static final int LIFTED = -1;
    private static final long HARD = Long.MAX_VALUE;

    /** What a broken hard term adds to the cost of a change. It is finite, so that mending one takes as much away. */
    private static final double BROKEN = 1e100;

    private final GroundNetwork network;
    private final Occurrences occurrences;
    private final int[] world;

    /** By clause: how many of its variables are not on its slots, and the exclusive or of their numbers. */
    private final int[] missing;

    private final int[] whoIsMissing;

    private final long[] costs;
    private final long[] fields;

    /** By slot: the hard terms that would count. */
    private final int[] blocks;

    /** The cost that 1 stands for, and that times the coldness. */
    private double plainUnit = 1;

    private double unit = 1;

    /** The slots that an attempt has left. While it runs, the tally stands still. */
    private final IntArrayList left = new IntArrayList();

    private boolean trying;

    /** By row: the terms that count now. */
    private final long @Nullable [] tally;

    private final @Nullable DenseState dense;
    private final double denseBound;

    /** By variable of two values: the last difference of fields. By slot: the probability under it. */
    private final long[] cachedGap;

    private final double[] chances;

    State(Component component, double[] termCosts, int[] start, long @Nullable [] tally) {
        network = component.network();
        occurrences = component.occurrences();
        this.tally = tally;
        dense = component.isDense() ? new DenseState(component, tally) : null;
        denseBound = component.isDense() ? component.denseBound() : 0;
        world = new int[network.variables()];
        missing = new int[network.clauses()];
        whoIsMissing = new int[network.clauses()];
        costs = new long[termCosts.length];
        fields = new long[network.slots()];
        blocks = new int[network.slots()];
        cachedGap = new long[network.variables()];
        chances = new double[network.slots()];
        for (int clause = 0; clause < missing.length; clause++) {
            for (int entry = network.start(clause), last = -1; entry < network.start(clause + 1); entry++) {
                int variable = network.variableOf(network.slotAt(entry));
                if (variable != last) {
                    missing[clause]++;
                    whoIsMissing[clause] ^= variable;
                }
                last = variable;
            }
        }
        Arrays.stream(start).forEach(this::place);
        setCosts(termCosts);
    }

    void setCosts(double[] termCosts) {
        double total = 1;
        for (int term = 0; term < costs.length; term++) {
            total += Double.isFinite(termCosts[term])
                    ? Math.abs(termCosts[term]) * (term < network.terms() ? 1 : denseBound)
                    : 0;
        }
        double scale = Math.scalb(1.0, 60 - Math.getExponent(total));
        plainUnit = 1 / scale;
        unit = plainUnit;
        for (int term = 0; term < costs.length; term++) {
            costs[term] = (long) (termCosts[term] * scale); // infinity becomes HARD
        }
        for (int slot = 0; slot < fields.length; slot++) {
            fields[slot] = costs[slot] == HARD ? 0 : costs[slot];
            blocks[slot] = costs[slot] == HARD ? 1 : 0;
        }
        for (int clause = 0; clause < missing.length; clause++) {
            press(clause, 1);
        }
        if (dense != null) {
            dense.setCosts(Arrays.copyOfRange(costs, network.terms(), costs.length));
        }
        Arrays.fill(cachedGap, Long.MIN_VALUE);
    }

    /** Multiplies the soft costs by a positive number, until they are next set. */
    void setColdness(double coldness) {
        if (unit != coldness * plainUnit) {
            unit = coldness * plainUnit;
            Arrays.fill(cachedGap, Long.MIN_VALUE);
        }
    }

    /**
     * Takes all the slots at once, or none, by the Metropolis-Hastings rule.
     *
     * @param logRatio the log of the chance to propose the way back, over that of this proposal
     */
    boolean attempt(IntArrayList slots, double logRatio, SplittableRandom random) {
        trying = true;
        double cost = take(slots);
        boolean accepted = cost < BROKEN / 2 && random.nextDouble() < Math.exp(logRatio - cost);
        if (!accepted || tally != null) {
            goBack();
        }
        trying = false;
        for (int i = 0; accepted && tally != null && i < slots.size(); i++) {
            move(slots.get(i));
        }
        return accepted;
    }

    /** Takes all the slots, and returns what that adds to the cost. */
    double take(IntArrayList slots) {
        left.elementsCount = 0;
        double cost = 0;
        int broken = 0;
        for (int i = 0; i < slots.size(); i++) {
            int to = slots.get(i);
            int from = world[network.variableOf(to)];
            if (from != to) {
                cost += (double) (field(to) - field(from));
                broken += blocks[to] - blocks[from];
                left.add(from);
                move(to);
            }
        }
        return cost * unit + BROKEN * broken;
    }

    /** What taking the slots would add to the cost. */
    double costOf(IntArrayList slots) {
        double cost = take(slots);
        goBack();
        return cost;
    }

    private void goBack() {
        for (int i = left.size() - 1; i >= 0; i--) {
            move(left.get(i));
        }
    }

    /** Makes a clause hard, or takes its cost away, until the costs are next set. */
    void slice(int term, boolean hard) {
        setCost(term, hard ? HARD : 0);
    }

    /** Gives a clause back the cost that it was set to. */
    void restore(int term, double cost) {
        setCost(term, (long) (cost / plainUnit));
    }

    private void setCost(int term, long cost) {
        int clause = term - fields.length;
        if (costs[term] != cost) {
            press(clause, -1);
            costs[term] = cost;
            press(clause, 1);
        }
    }

    /** Adds or takes away the clause's cost on the slots that would violate it. */
    private void press(int clause, int sign) {
        if (missing[clause] <= 1) {
            press(clause, missing[clause] == 1 ? whoIsMissing[clause] : LIFTED, missing[clause] == 1, sign);
        }
    }

    /** Draws the variable given all the others. */
    void update(int variable, SplittableRandom random) {
        condition(variable);
        int first = network.firstSlot(variable);
        move(
                network.values(variable) == 2
                        ? (random.nextDouble() < chances[first + 1] ? first + 1 : first)
                        : draw(variable, random));
    }

    int slotOf(int variable) {
        return world[variable];
    }

    int[] world() {
        return world.clone();
    }

    /** Whether the slot is taken, or the clause violated. */
    boolean counts(int term) {
        return term < fields.length ? world[network.variableOf(term)] == term : missing[term - fields.length] == 0;
    }

    /** The soft part of the slot's field, in units. */
    long field(int slot) {
        return dense == null ? fields[slot] : fields[slot] + dense.cost(slot);
    }

    double unit() {
        return unit;
    }

    /** The world's cost under any costs of the terms, whatever the slice and the coldness. */
    double cost(double[] termCosts) {
        double cost = 0;
        for (int slot : world) {
            cost += termCosts[slot];
        }
        for (int clause = 0; clause < missing.length; clause++) {
            cost += missing[clause] == 0 ? termCosts[fields.length + clause] : 0;
        }
        for (int term = network.terms(); dense != null && term < costs.length; term++) {
            cost += termCosts[term] * (double) dense.violations(term - network.terms());
        }
        return cost;
    }

    /** A chain starts without regard to hard dense clauses, and must have come to meet them. */
    void requirePossible() {
        if (dense != null) {
            dense.requirePossible(
                    "sampling found no world that meets this and the other hard formulas",
                    "The data may break it. Mend the data, or give the formula a weight in place of its full stop.");
        }
    }

    int blocks(int slot) {
        return blocks[slot];
    }

    void move(int slot) {
        int variable = network.variableOf(slot);
        if (world[variable] != slot) {
            lift(variable);
            place(slot);
        }
    }

    void lift(int variable) {
        int slot = world[variable];
        world[variable] = LIFTED;
        count(slot, -1);
        if (dense != null) {
            dense.set(slot, false, !trying);
        }
        for (int entry = occurrences.start(slot), end = occurrences.start(slot + 1); entry < end; entry++) {
            int clause = occurrences.clauseAt(entry);
            shift(clause, variable, -1);
            missing[clause]++;
            whoIsMissing[clause] ^= variable;
        }
    }

    /** Puts a lifted variable on one of its slots. */
    void place(int slot) {
        int variable = network.variableOf(slot);
        world[variable] = slot;
        count(slot, 1);
        if (dense != null) {
            dense.set(slot, true, !trying);
        }
        for (int entry = occurrences.start(slot), end = occurrences.start(slot + 1); entry < end; entry++) {
            int clause = occurrences.clauseAt(entry);
            missing[clause]--;
            whoIsMissing[clause] ^= variable;
            shift(clause, variable, 1);
        }
    }

    /** Adds or takes away all that follows from the variable's being on the clause's slots. */
    private void shift(int clause, int variable, int sign) {
        if (missing[clause] == 1) {
            press(clause, whoIsMissing[clause], true, sign);
        } else if (missing[clause] == 0) {
            press(clause, variable, false, sign);
            count(fields.length + clause, sign);
        }
    }

    /** Puts the clause's cost on the slots of {@code only} one variable, or of all but that one. */
    private void press(int clause, int variable, boolean only, int sign) {
        long cost = costs[fields.length + clause];
        for (int entry = network.start(clause), end = network.start(clause + 1); cost != 0 && entry < end; entry++) {
            int slot = network.slotAt(entry);
            if ((network.variableOf(slot) == variable) == only) {
                if (cost == HARD) {
                    blocks[slot] += sign;
                } else {
                    fields[slot] += sign * cost;
                }
            }
        }
    }

    private void count(int term, int sign) {
        if (tally != null && !trying) {
            tally[network.row(term)] += sign;
        }
    }

    /** Brings {@link #chance} up to date for a variable that has a possible slot. */
    void condition(int variable) {
        int first = network.firstSlot(variable);
        if (network.values(variable) != 2 || blocks[first] + blocks[first + 1] > 0) {
            normalise(variable);
            return;
        }
        long gap = field(first + 1) - fields[first];
        if (cachedGap[variable] != gap) {
            double odds = Math.exp(-Math.abs(gap) * unit);
            double likelier = 1 / (1 + odds);
            chances[first] = gap >= 0 ? likelier : odds * likelier;
            chances[first + 1] = gap >= 0 ? odds * likelier : likelier;
            cachedGap[variable] = gap;
        }
    }

    /** Like {@link #condition}, for any variable. Returns log Σ exp(−field), which is −∞ if no slot is possible. */
    double normalise(int variable) {
        int first = network.firstSlot(variable);
        int end = network.firstSlot(variable + 1);
        cachedGap[variable] = Long.MIN_VALUE;
        long last = field(end - 1); // only an atom's true slot can be in a dense clause
        long least = HARD;
        for (int slot = first; slot < end; slot++) {
            least = blocks[slot] == 0 ? Math.min(least, slot == end - 1 ? last : fields[slot]) : least;
        }
        double sum = 0;
        for (int slot = first; slot < end; slot++) {
            chances[slot] = blocks[slot] == 0 ? Math.exp((least - (slot == end - 1 ? last : fields[slot])) * unit) : 0;
            sum += chances[slot];
        }
        for (int slot = first; slot < end; slot++) {
            chances[slot] /= sum;
        }
        return Math.log(sum) - least * unit;
    }

    /** The slot's probability given all other variables, when its variable was last conditioned. */
    double chance(int slot) {
        return chances[slot];
    }

    /** The sum of the variables' entropies under those probabilities. */
    double entropy() {
        return entropy(IntStream.range(0, world.length).toArray());
    }

    /** The same for some of the variables. */
    double entropy(int[] variables) {
        double entropy = 0;
        for (int variable : variables) {
            for (int slot = network.firstSlot(variable); slot < network.firstSlot(variable + 1); slot++) {
                entropy += BurnIn.entropy(chances[slot]);
            }
        }
        return entropy;
    }

    /** A slot drawn by those probabilities. */
    int draw(int variable, SplittableRandom random) {
        return Draw.from(chances, network.firstSlot(variable), network.firstSlot(variable + 1), random);
    }
}
