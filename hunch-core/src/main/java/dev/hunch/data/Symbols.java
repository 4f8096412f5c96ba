package dev.hunch.data;

import java.util.Arrays;

/** A world's constants, numbered in the order of their first use, with no object for each. */
final class Symbols {
    /** How many names' slots are fetched from memory together. */
    private static final int RUN = 256;

    private final Texts names = new Texts();

    /** Open addressing, at most three quarters full. A slot has a name's hash in its high half and its id + 1 in the low. */
    private long[] slots = new long[16];

    /** The id of each of the texts, of which the new ones join the symbols. */
    int[] intern(Texts texts) {
        int[] ids = new int[texts.size()];
        long[] homes = new long[RUN];
        Arrays.setAll(ids, texts::hash);
        for (int first = 0; first < ids.length; first += RUN) {
            intern(texts, first, Math.min(first + RUN, ids.length), ids, homes);
        }
        return ids;
    }

    /**
     * Turns a run of hashes into ids. A large table misses the cache for nearly every name, so the first loop reads their slots with no
     * branch between, which lets the processor wait for them all at once.
     */
    private void intern(Texts texts, int from, int to, int[] hashes, long[] homes) {
        for (int i = from; i < to; i++) {
            homes[i - from] = slots[home(hashes[i])];
        }
        for (int i = from; i < to; i++) {
            int slot = slot(texts, i, hashes[i]);
            hashes[i] = slots[slot] == 0 ? add(texts, i, hashes[i], slot) : (int) slots[slot] - 1;
        }
    }

    private int add(Texts texts, int index, int hash, int slot) {
        names.add(texts, index);
        slots[slot] = (long) hash << Integer.SIZE | size();
        if (size() > slots.length / 4 * 3) {
            grow();
        }
        return size() - 1;
    }

    /** The slot that has a text, or else the empty one that would. */
    private int slot(Texts texts, int index, int hash) {
        int slot = home(hash);
        while (slots[slot] != 0 && !(hashOf(slots[slot]) == hash && names.equal((int) slots[slot] - 1, texts, index))) {
            slot = next(slot);
        }
        return slot;
    }

    private static int hashOf(long entry) {
        return (int) (entry >> Integer.SIZE);
    }

    /** By the hash's top bits, so that growing reads and writes in order. */
    private int home(int hash) {
        return hash >>> Integer.numberOfLeadingZeros(slots.length - 1);
    }

    private int next(int slot) {
        return (slot + 1) & (slots.length - 1);
    }

    private void grow() {
        long[] old = slots;
        slots = new long[Math.multiplyExact(old.length, 2)];
        for (long entry : old) {
            if (entry != 0) {
                int slot = home(hashOf(entry));
                while (slots[slot] != 0) {
                    slot = next(slot);
                }
                slots[slot] = entry;
            }
        }
    }

    /** The id of a name, or -1. */
    int find(String name) {
        var sought = new Texts();
        sought.add(name);
        return (int) slots[slot(sought, 0, sought.hash(0))] - 1;
    }

    int size() {
        return names.size();
    }

    /** By id. It is the symbols' own list, and must not be added to. */
    Texts names() {
        return names;
    }
}
