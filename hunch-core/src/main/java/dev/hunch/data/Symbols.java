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
        int[] fetched = new int[RUN];
        Arrays.setAll(ids, texts::hash);
        for (int first = 0; first < ids.length; first += RUN) {
            intern(texts, first, Math.min(first + RUN, ids.length), ids, fetched);
        }
        return ids;
    }

    /**
     * Turns a run of hashes into ids. In a large table nearly every name misses the cache for its slot, and again for the name there. The
     * first two loops only fetch those, with no step that waits on the last, so that the processor can wait for many at once.
     */
    private void intern(Texts texts, int from, int to, int[] hashes, int[] fetched) {
        for (int i = from; i < to; i++) {
            long entry = slots[home(hashes[i])];
            fetched[i - from] = hashOf(entry) == hashes[i] ? (int) entry : 0;
        }
        for (int i = 0; i < to - from; i++) {
            fetched[i] = fetched[i] == 0 ? 0 : names.firstByte(fetched[i] - 1);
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
