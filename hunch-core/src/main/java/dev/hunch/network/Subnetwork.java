package dev.hunch.network;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/** Copies part of a network: a connected component, or what is left when some slots are ruled out. */
public final class Subnetwork {
    /**
     * A network under labels.
     *
     * @param rest the variables that still have two or more values
     * @param settled the terms of the first network that are now certain to count
     */
    public record Conditioned(GroundNetwork rest, IntArrayList settled) {}

    private final GroundNetwork whole;
    private final int[] renumbered;
    private final IntArrayList firstSlot = IntArrayList.from(0);
    private final IntArrayList origins = new IntArrayList();
    private final IntArrayList clauseStart = IntArrayList.from(0);
    private final IntArrayList clauseSlots = new IntArrayList();
    private final IntArrayList rows = new IntArrayList();

    private Subnetwork(GroundNetwork whole, int[] renumbered) {
        this.whole = whole;
        this.renumbered = renumbered;
    }

    /** The variables that are in some clause. Any other is independent of the rest. */
    public static BitSet coupled(GroundNetwork network) {
        var coupled = new BitSet();
        for (int entry = 0; entry < network.start(network.clauses()); entry++) {
            coupled.set(network.variableOf(network.slotAt(entry)));
        }
        return coupled;
    }

    /** The connected components of the given variables, which must include all the coupled ones. The {@code tied} ones are in one. */
    public static List<GroundNetwork> components(GroundNetwork network, BitSet variables, BitSet tied) {
        if (variables.isEmpty()) {
            return List.of();
        }
        var sets = new DisjointSets(network.variables());
        tied.stream().forEach(variable -> sets.join(variable, tied.nextSetBit(0)));
        for (int clause = 0; clause < network.clauses(); clause++) {
            for (int entry = network.start(clause) + 1; entry < network.start(clause + 1); entry++) {
                sets.join(network.variableOf(network.slotAt(entry - 1)), network.variableOf(network.slotAt(entry)));
            }
        }
        int[] renumbered = new int[network.slots()];
        int[] partOf = new int[network.variables()];
        List<Subnetwork> parts = new ArrayList<>();
        variables.stream().forEach(variable -> {
            int root = sets.root(variable); // the least of its component, so it comes first
            partOf[variable] = root == variable ? parts.size() : partOf[root];
            if (root == variable) {
                parts.add(new Subnetwork(network, renumbered));
            }
            parts.get(partOf[variable]).addVariable(variable, slot -> true);
        });
        for (int clause = 0; clause < network.clauses(); clause++) {
            Subnetwork part = parts.get(partOf[network.variableOf(network.slotAt(network.start(clause)))]);
            for (int entry = network.start(clause); entry < network.start(clause + 1); entry++) {
                part.clauseSlots.add(renumbered[network.slotAt(entry)]);
            }
            part.endClause(clause);
        }
        return parts.stream().map(Subnetwork::build).toList();
    }

    /** Keeps only the allowed slots. Each variable must have at least one. */
    public static Conditioned condition(GroundNetwork network, IntPredicate allowed) {
        var part = new Subnetwork(network, new int[network.slots()]);
        var settled = new IntArrayList();
        int[] left = new int[network.variables()];
        for (int variable = 0; variable < left.length; variable++) {
            int last = -1;
            for (int slot = network.firstSlot(variable); slot < network.firstSlot(variable + 1); slot++) {
                if (allowed.test(slot)) {
                    left[variable]++;
                    last = slot;
                }
            }
            if (left[variable] == 1) {
                settled.add(last);
            } else {
                part.addVariable(variable, allowed);
            }
        }
        for (int clause = 0; clause < network.clauses(); clause++) {
            int before = part.clauseSlots.size();
            if (!part.copyOpenLiterals(clause, allowed, left)) {
                part.clauseSlots.elementsCount = before;
            } else if (part.clauseSlots.size() == before) {
                settled.add(network.slots() + clause);
            } else {
                part.endClause(clause);
            }
        }
        return new Conditioned(part.build(), settled);
    }

    /** Copies the literals that can still go either way. Returns false if one is now true. */
    private boolean copyOpenLiterals(int clause, IntPredicate allowed, int[] left) {
        int end = whole.start(clause + 1);
        for (int entry = whole.start(clause); entry < end; ) {
            int variable = whole.variableOf(whole.slotAt(entry));
            int before = clauseSlots.size();
            for (; entry < end && whole.variableOf(whole.slotAt(entry)) == variable; entry++) {
                if (allowed.test(whole.slotAt(entry))) {
                    clauseSlots.add(renumbered[whole.slotAt(entry)]);
                }
            }
            if (clauseSlots.size() == before) {
                return false;
            }
            if (clauseSlots.size() - before == left[variable]) {
                clauseSlots.elementsCount = before;
            }
        }
        return true;
    }

    private void addVariable(int variable, IntPredicate allowed) {
        for (int slot = whole.firstSlot(variable); slot < whole.firstSlot(variable + 1); slot++) {
            if (allowed.test(slot)) {
                renumbered[slot] = origins.size();
                origins.add(whole.origin(slot));
                rows.add(whole.row(slot));
            }
        }
        firstSlot.add(origins.size());
    }

    private void endClause(int clause) {
        clauseStart.add(clauseSlots.size());
        rows.add(whole.row(whole.slots() + clause));
    }

    private GroundNetwork build() {
        return new GroundNetwork(
                firstSlot.toArray(), origins.toArray(), clauseStart.toArray(), clauseSlots.toArray(), rows.toArray());
    }
}
