package dev.hunch.network;

/** For each slot, the clauses that have it. */
public final class Occurrences {
    private final int[] start;
    private final int[] clauses;

    public Occurrences(GroundNetwork network) {
        start = new int[network.slots() + 1];
        clauses = new int[network.start(network.clauses())];
        for (int entry = 0; entry < clauses.length; entry++) {
            start[network.slotAt(entry) + 1]++;
        }
        for (int slot = 0; slot < network.slots(); slot++) {
            start[slot + 1] += start[slot];
        }
        int[] next = start.clone();
        for (int clause = 0; clause < network.clauses(); clause++) {
            for (int entry = network.start(clause); entry < network.start(clause + 1); entry++) {
                clauses[next[network.slotAt(entry)]++] = clause;
            }
        }
    }

    /** The slot's entries run from here to the next slot's start. */
    public int start(int slot) {
        return start[slot];
    }

    public int clauseAt(int entry) {
        return clauses[entry];
    }
}
