package dev.hunch.data;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The facts of a numeric predicate: the keys that have a value, and a number for each of their rows.
 *
 * @param values the array is kept, and must not change afterwards
 */
@SuppressWarnings("ArrayRecordComponent")
public record Column(Relation keys, double[] values) {
    public Column {
        if (keys.size() != values.length) {
            throw new IllegalArgumentException("each row needs one number");
        }
    }

    public static Column empty(int arity) {
        return new Column(Relation.empty(arity), new double[0]);
    }

    public int size() {
        return values.length;
    }

    /** The number of a tuple of keys, or NaN if it has none. */
    public double find(int[] tuple) {
        int row = keys.indexOf(tuple);
        return row < 0 ? Double.NaN : values[row];
    }

    public Column select(IntPredicate keepRow) {
        return new Column(
                keys.select(keepRow),
                IntStream.range(0, size())
                        .filter(keepRow)
                        .mapToDouble(row -> values[row])
                        .toArray());
    }
}
