package dev.hunch.data;

import com.carrotsearch.hppc.LongIntHashMap;
import java.util.ArrayList;
import java.util.List;

/** A world's constants, numbered in the order of their first use. A known one is found in a text without copying it out. */
final class Symbols {
    private final List<String> names = new ArrayList<>();

    /** By a hash of the name. Of two names with one hash, the later has the next free key. */
    private final LongIntHashMap ids = new LongIntHashMap();

    int intern(String text, int from, int to) {
        long key = 0;
        for (int i = from; i < to; i++) {
            key = (key + text.charAt(i)) * 0x9E3779B97F4A7C15L;
        }
        int index = ids.indexOf(key);
        while (ids.indexExists(index)) {
            String name = names.get(ids.indexGet(index));
            if (name.length() == to - from && text.startsWith(name, from)) {
                return ids.indexGet(index);
            }
            index = ids.indexOf(++key);
        }
        ids.indexInsert(index, key, names.size());
        names.add(text.substring(from, to));
        return names.size() - 1;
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
