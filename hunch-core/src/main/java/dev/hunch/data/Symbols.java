package dev.hunch.data;

import java.util.ArrayList;
import java.util.List;

/** A world's constants, numbered in the order of their first use. A known one is found in a text without copying it out. */
final class Symbols {
    private static final long HASH = -1L << Integer.SIZE;

    private final List<String> names = new ArrayList<>();

    /**
     * Open addressing, at most half full. A slot has a name's hash in its high half and its id + 1 in the low, so that a new
     * name costs one cache miss.
     */
    private long[] slots = new long[16];

    int intern(String text, int from, int to) {
        long mixed = 0;
        for (int i = from; i < to; i++) {
            mixed = (mixed + text.charAt(i)) * 0x9E3779B97F4A7C15L;
        }
        long hash = mixed & HASH;
        int slot = home(hash);
        for (; slots[slot] != 0; slot = next(slot)) {
            if ((slots[slot] & HASH) == hash) {
                int id = (int) slots[slot] - 1;
                String name = names.get(id);
                if (name.length() == to - from && text.startsWith(name, from)) {
                    return id;
                }
            }
        }
        names.add(text.substring(from, to));
        slots[slot] = hash | names.size();
        if (names.size() > slots.length / 2) {
            grow();
        }
        return names.size() - 1;
    }

    /** By the hash's top bits, so that growing reads and writes in order. */
    private int home(long entry) {
        return (int) (entry >>> Long.numberOfLeadingZeros(slots.length - 1));
    }

    private int next(int slot) {
        return (slot + 1) & (slots.length - 1);
    }

    private void grow() {
        long[] old = slots;
        slots = new long[Math.multiplyExact(old.length, 2)];
        for (long entry : old) {
            if (entry != 0) {
                int slot = home(entry);
                while (slots[slot] != 0) {
                    slot = next(slot);
                }
                slots[slot] = entry;
            }
        }
    }

    /** A search of them all, for the rare question. */
    boolean has(String name) {
        return names.contains(name);
    }

    int size() {
        return names.size();
    }

    String name(int id) {
        return names.get(id);
    }
}
