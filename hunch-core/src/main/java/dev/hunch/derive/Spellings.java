package dev.hunch.derive;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.ObjectIntHashMap;
import java.util.ArrayList;
import java.util.List;

/** Each record's plain text without its spaces, and how many records have it. A record with no text gives a pair no value. */
final class Spellings {
    private static final int NONE = -1;
    private static final int BYTES = 64;

    private final int firstRight;
    private final int[] valueOf;
    private final List<int[]> values = new ArrayList<>();
    private final IntArrayList counts = new IntArrayList();
    private final int filled;

    static Spellings of(Fields fields) {
        return fields.remembered(Spellings.class, BYTES, () -> new Spellings(fields));
    }

    private Spellings(Fields fields) {
        firstRight = fields.firstRight();
        valueOf = new int[fields.size()];
        var known = new ObjectIntHashMap<String>();
        fields.forEachText((words, record) -> {
            String text = words.replace(" ", "");
            int value = text.isEmpty() ? NONE : known.getOrDefault(text, values.size());
            if (value == values.size()) {
                known.put(text, value);
                values.add(text.codePoints().toArray());
                counts.add(0);
            }
            if (value != NONE) {
                counts.buffer[value]++;
            }
            valueOf[record] = value;
        });
        filled = counts.stream().sum();
    }

    double likeness(int left, int right) {
        int a = valueOf[left];
        int b = valueOf[firstRight + right];
        if (a == NONE || b == NONE) {
            return Double.NaN;
        }
        return a == b ? 1 : Slips.likeness(values.get(a), values.get(b));
    }

    /** 1 − log n / log N for a text that both have, as n of the N records with a text do; and 0 for different texts. */
    double rarity(int left, int right) {
        int a = valueOf[left];
        int b = valueOf[firstRight + right];
        if (a == NONE || b == NONE) {
            return Double.NaN;
        }
        return a != b || filled == 1 ? 0 : 1 - Math.log(counts.get(a)) / Math.log(filled);
    }
}
