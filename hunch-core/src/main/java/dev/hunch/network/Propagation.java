package dev.hunch.network;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;

/** Unit propagation: the slots that hard terms rule out, one consequence at a time. */
public final class Propagation {
    private final GroundNetwork network;
    private final double[] costs;
    private final Occurrences occurrences;
    private final BitSet out = new BitSet();
    private final int[] left;
    private final IntArrayList pending = new IntArrayList();

    private Propagation(GroundNetwork network, double[] costs) {
        this.network = network;
        this.costs = costs;
        occurrences = new Occurrences(network);
        left = IntStream.range(0, network.variables()).map(network::values).toArray();
    }

    /** Empty if that leaves no possible world. */
    public static Optional<BitSet> ruledOut(GroundNetwork network, double[] costs) {
        var search = new Propagation(network, costs);
        IntStream.range(0, network.terms()).forEach(search::examine);
        while (!search.pending.isEmpty()) {
            int variable = search.pending.removeLast();
            for (int entry = search.occurrences.start(network.firstSlot(variable));
                    entry < search.occurrences.start(network.firstSlot(variable + 1));
                    entry++) {
                search.examine(network.slots() + search.occurrences.clauseAt(entry));
            }
        }
        return Arrays.stream(search.left).allMatch(count -> count > 0) ? Optional.of(search.out) : Optional.empty();
    }

    /** If at most one variable can still escape a hard term, it must. */
    private void examine(int term) {
        if (costs[term] != Double.POSITIVE_INFINITY) {
            return;
        }
        int[] slots = network.slotsOf(term);
        int escaping = -1;
        for (int from = 0, to = 0; from < slots.length; from = to) {
            int variable = network.variableOf(slots[from]);
            int inside = 0;
            for (; to < slots.length && network.variableOf(slots[to]) == variable; to++) {
                inside += out.get(slots[to]) ? 0 : 1;
            }
            if (inside == 0 || (inside < left[variable] && escaping >= 0)) {
                return;
            }
            escaping = inside < left[variable] ? variable : escaping;
        }
        int variable = escaping >= 0 ? escaping : network.variableOf(slots[0]);
        for (int slot : slots) {
            if (network.variableOf(slot) == variable && !out.get(slot)) {
                out.set(slot);
                left[variable]--;
            }
        }
        if (pending.isEmpty() || pending.get(pending.size() - 1) != variable) {
            pending.add(variable);
        }
    }
}
