package dev.hunch.query;

import java.util.Arrays;
import java.util.List;

/**
 * Counts a conjunction's solutions on rows of bits. The last summed variable is not visited: its rows are combined a word
 * at a time, and the bits are counted. Any other is visited only where its own rows allow.
 */
public final class BitPlan {
    /** Where a goal's row lies, given a binding of the variables that are not its axis. */
    static final class Row {
        final int base;
        final int[] variables;
        final int[] strides;

        /** All ones for a negated goal. */
        final long flip;

        Row(int base, int[] variables, int[] strides, boolean positive) {
            this.base = base;
            this.variables = variables;
            this.strides = strides;
            flip = positive ? 0 : -1L;
        }

        int start(int[] binding) {
            int start = base;
            for (int i = 0; i < variables.length; i++) {
                start += strides[i] * binding[variables[i]];
            }
            return start;
        }
    }

    /** A variable, the goals that it is the last of, and the earlier variables that it must differ from. */
    static final class Level {
        final int variable;
        final int size;
        final Row[] rows;
        final int[] unequal;

        Level(int variable, int size, List<Row> rows, int[] unequal) {
            this.variable = variable;
            this.size = size;
            this.rows = rows.toArray(Row[]::new);
            this.unequal = unequal;
        }
    }

    /** A key's value is only tested. */
    private final Level[] keys;

    private final Level[] summed;

    BitPlan(List<Level> keys, List<Level> summed) {
        this.keys = keys.stream()
                .filter(key -> key.rows.length + key.unequal.length > 0)
                .toArray(Level[]::new);
        this.summed = summed.toArray(Level[]::new);
    }

    /** The most bindings that a count visits. */
    public double visits() {
        return Arrays.stream(summed)
                .limit(Math.max(0, summed.length - 1))
                .mapToDouble(level -> level.size)
                .reduce(1, (a, b) -> a * b);
    }

    /** The most solutions that there can be. */
    public double bound() {
        return visits() * (summed.length == 0 ? 1 : summed[summed.length - 1].size);
    }

    /** About how many nanoseconds a count takes. It sets default numbers of sweeps, and so must not depend on the machine. */
    public double effort() {
        return 15 * visits() + bound() / 64;
    }

    /** The binding starts with the keys. The rest of it is overwritten. */
    long count(long[] bits, int[] binding) {
        for (Level key : keys) {
            if (differsFrom(key, binding[key.variable], binding) < key.unequal.length
                    || !passes(key, binding[key.variable], bits, binding)) {
                return 0;
            }
        }
        return summed.length == 0 ? 1 : count(0, bits, binding);
    }

    private long count(int depth, long[] bits, int[] binding) {
        Level level = summed[depth];
        if (depth == summed.length - 1) {
            return level.rows.length == 2 && level.size > 0
                    ? countPair(level, bits, binding)
                    : countAny(level, bits, binding);
        }
        long count = 0;
        for (int index = 0; index << 6 < level.size; index++) {
            for (long word = word(level, index, bits, binding); word != 0; word &= word - 1) {
                binding[level.variable] = (index << 6) + Long.numberOfTrailingZeros(word);
                if (differsFrom(level, binding[level.variable], binding) == level.unequal.length) {
                    count += count(depth + 1, bits, binding);
                }
            }
        }
        return count;
    }

    private static long countPair(Level level, long[] bits, int[] binding) {
        int first = level.rows[0].start(binding);
        int second = level.rows[1].start(binding);
        long flipFirst = level.rows[0].flip;
        long flipSecond = level.rows[1].flip;
        int last = (level.size - 1) >> 6;
        long count = Long.bitCount(
                (bits[first + last] ^ flipFirst) & (bits[second + last] ^ flipSecond) & (-1L >>> -level.size));
        for (int i = 0; i < last; i++) {
            count += Long.bitCount((bits[first + i] ^ flipFirst) & (bits[second + i] ^ flipSecond));
        }
        for (int i = 0; i < level.unequal.length; i++) {
            int id = binding[level.unequal[i]];
            if (differsFrom(level, id, binding) == i) {
                count -= (((bits[first + (id >> 6)] ^ flipFirst) & (bits[second + (id >> 6)] ^ flipSecond)) >>> id) & 1;
            }
        }
        return count;
    }

    private static long countAny(Level level, long[] bits, int[] binding) {
        long count = 0;
        for (int index = 0; index << 6 < level.size; index++) {
            count += Long.bitCount(word(level, index, bits, binding));
        }
        for (int i = 0; i < level.unequal.length; i++) {
            int id = binding[level.unequal[i]];
            count -= differsFrom(level, id, binding) == i && passes(level, id, bits, binding) ? 1 : 0;
        }
        return count;
    }

    /** How many of the variables to differ from come before the first that has this id. */
    private static int differsFrom(Level level, int id, int[] binding) {
        int i = 0;
        while (i < level.unequal.length && binding[level.unequal[i]] != id) {
            i++;
        }
        return i;
    }

    private static boolean passes(Level level, int id, long[] bits, int[] binding) {
        return ((word(level, id >> 6, bits, binding) >>> id) & 1) != 0;
    }

    private static long word(Level level, int index, long[] bits, int[] binding) {
        long word = index == (level.size - 1) >> 6 ? -1L >>> -level.size : -1L;
        for (Row row : level.rows) {
            word &= bits[row.start(binding) + index] ^ row.flip;
        }
        return word;
    }
}
