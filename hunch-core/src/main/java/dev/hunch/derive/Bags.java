package dev.hunch.derive;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import java.util.Arrays;
import java.util.function.LongConsumer;

/**
 * Each record's set of tokens, as a TF-IDF vector. A token that n of the N records with a text have weighs 1 + log((1 + N) / (1 + n)),
 * however often a record repeats it.
 */
final class Bags {
    enum Kind {
        WORDS,
        /** The runs of three characters in each word, with a space at either end of it. */
        GRAMS,
        BOTH
    }

    private static final int CODE_POINT_BITS = 21;
    private static final int BYTES = 400;

    final int firstRight;

    /** By record, in ascending order. Tokens are numbered from the rarest. */
    final int[][] tokens;

    /** By token: the square of its weight. */
    final float[] squares;

    /** By record: its vector's length. */
    final double[] lengths;

    static Bags of(Fields fields, Kind kind) {
        // An index reads its bags once, and they are the largest.
        return kind == Kind.BOTH
                ? new Bags(fields, kind)
                : fields.remembered(kind, BYTES, () -> new Bags(fields, kind));
    }

    private Bags(Fields fields, Kind kind) {
        firstRight = fields.firstRight();
        tokens = new int[fields.size()][];
        int[] counts = read(fields, kind);
        long filled = Arrays.stream(tokens).filter(own -> own.length > 0).count();
        long[] order = new long[counts.length];
        Arrays.setAll(order, token -> ((long) counts[token] << Integer.SIZE) | token);
        Arrays.sort(order);
        int[] ranks = new int[counts.length];
        squares = new float[counts.length];
        for (int rank = 0; rank < order.length; rank++) {
            int token = (int) order[rank];
            ranks[token] = rank;
            squares[rank] = (float) Math.pow(1 + Math.log((1.0 + filled) / (1 + counts[token])), 2);
        }
        lengths = new double[tokens.length];
        for (int record = 0; record < tokens.length; record++) {
            int[] own = tokens[record];
            double sum = 0;
            for (int i = 0; i < own.length; i++) {
                own[i] = ranks[own[i]];
                sum += squares[own[i]];
            }
            Arrays.sort(own);
            lengths[record] = Math.sqrt(sum);
        }
    }

    /** Fills in the tokens, numbered as they are met, and gives the number of records that have each. */
    private int[] read(Fields fields, Kind kind) {
        var numbers = new LongIntHashMap();
        var counts = new IntArrayList();
        var lastRecord = new IntArrayList();
        var own = new IntArrayList();
        fields.forEachText((text, record) -> {
            own.elementsCount = 0;
            cut(text, kind, key -> {
                int token = numbers.getOrDefault(key, counts.size());
                if (token == counts.size()) {
                    numbers.put(key, token);
                    counts.add(0);
                    lastRecord.add(-1);
                }
                if (lastRecord.set(token, record) != record) {
                    counts.buffer[token]++;
                    own.add(token);
                }
            });
            tokens[record] = own.toArray();
        });
        return counts.toArray();
    }

    /** A run's key is its code points. A word's is a hash of 63 bits, made negative. */
    private static void cut(String text, Kind kind, LongConsumer keys) {
        long run = ' ';
        long word = 0;
        int length = 0;
        for (int at = 0; at <= text.length() && !text.isEmpty(); ) {
            int character = at < text.length() ? text.codePointAt(at) : ' ';
            at += Character.charCount(character);
            run = ((run << CODE_POINT_BITS) | character) & Long.MAX_VALUE;
            if (length++ > 0 && kind != Kind.WORDS) {
                keys.accept(run);
            }
            word = Long.rotateLeft((word + character) * 0x9E3779B97F4A7C15L, 29);
            if (character == ' ') {
                if (kind != Kind.GRAMS) {
                    keys.accept(word | Long.MIN_VALUE);
                }
                word = 0;
                length = 0;
            }
        }
    }

    /** It has no value if either record has no text. */
    double cosine(int first, int second) {
        int[] a = tokens[first];
        int[] b = tokens[second];
        if (a.length == 0 || b.length == 0) {
            return Double.NaN;
        }
        double sum = 0;
        int shared = 0;
        for (int i = 0, j = 0; i < a.length && j < b.length; ) {
            int order = a[i] - b[j];
            if (order == 0) {
                sum += squares[a[i]];
                shared++;
            }
            i += order <= 0 ? 1 : 0;
            j += order >= 0 ? 1 : 0;
        }
        return shared == a.length && shared == b.length ? 1 : sum / (lengths[first] * lengths[second]);
    }
}
