package dev.hunch.data;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** An immutable set of tuples of constant ids, kept as columns in lexicographic order. */
public final class Relation {
    /** A search through more rows than this uses an index, if the ids are not this many times sparser. */
    private static final int INDEXED = 32;

    private final int[][] columns;
    private final int size;

    /** By column, once it has been asked for. Threads may race to store the same number. */
    private final int[] distinct;

    /** By id: the first row that has it, or a higher one, in the first column. Empty until it is needed. */
    private volatile int[] starts = {};

    private Relation(int[][] columns, int size) {
        this.columns = columns;
        distinct = new int[columns.length];
        this.size = size;
    }

    /** A relation, and where each of the tuples that it was made from ended up. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Sorted(Relation relation, int[] rows) {
        public int rowOf(int tuple) {
            return rows[tuple];
        }
    }

    /** Sorts the first {@code size} tuples and merges equal ones. The arrays are neither changed nor kept. */
    public static Sorted sort(int[][] columns, int size) {
        int[] order = order(columns, size);
        int[] rows = new int[size];
        int distinct = 0;
        for (int i = 0; i < size; i++) {
            int tuple = order[i];
            if (distinct == 0 || compare(columns, order[distinct - 1], tuple) != 0) {
                order[distinct++] = tuple;
            }
            rows[tuple] = distinct - 1;
        }
        return new Sorted(gather(columns, order, distinct), rows);
    }

    /** A counting sort on each column, the last first. Ids are dense, so this takes linear time. Joins often give sorted tuples already. */
    private static int[] order(int[][] columns, int size) {
        int[] order = new int[size];
        Arrays.setAll(order, i -> i);
        int sorted = 1;
        while (sorted < size && compare(columns, sorted - 1, sorted) <= 0) {
            sorted++;
        }
        if (sorted >= size) {
            return order;
        }
        int[] next = new int[size];
        for (int c = columns.length - 1; c >= 0; c--) {
            int[] column = columns[c];
            int[] start = new int[Arrays.stream(column, 0, size).max().orElse(0) + 2];
            for (int i = 0; i < size; i++) {
                start[column[i] + 1]++;
            }
            for (int id = 1; id < start.length; id++) {
                start[id] += start[id - 1];
            }
            for (int tuple : order) {
                next[start[column[tuple]]++] = tuple;
            }
            int[] spare = order;
            order = next;
            next = spare;
        }
        return order;
    }

    private static int compare(int[][] columns, int a, int b) {
        for (int[] column : columns) {
            if (column[a] != column[b]) {
                return column[a] - column[b];
            }
        }
        return 0;
    }

    private static Relation gather(int[][] columns, int[] rows, int size) {
        int[][] gathered = new int[columns.length][size];
        for (int c = 0; c < columns.length; c++) {
            for (int i = 0; i < size; i++) {
                gathered[c][i] = columns[c][rows[i]];
            }
        }
        return new Relation(gathered, size);
    }

    /** The ids from 0 up to {@code size}, each repeated in every column. */
    public static Relation diagonal(int arity, int size) {
        int[][] columns = new int[arity][];
        Arrays.fill(columns, IntStream.range(0, size).toArray());
        return new Relation(columns, size);
    }

    /** Every tuple whose ids lie below the given sizes. */
    static Relation product(int[] sizes) {
        int size = Arrays.stream(sizes).reduce(1, Math::multiplyExact);
        int[][] columns = new int[sizes.length][size];
        for (int row = 0; row < size; row++) {
            for (int c = sizes.length - 1, rest = row; c >= 0; rest /= sizes[c--]) {
                columns[c][row] = rest % sizes[c];
            }
        }
        return new Relation(columns, size);
    }

    /** The relation that has one tuple. */
    public static Relation of(int[] tuple) {
        return new Relation(Arrays.stream(tuple).mapToObj(id -> new int[] {id}).toArray(int[][]::new), 1);
    }

    public static Relation empty(int arity) {
        return diagonal(arity, 0);
    }

    public Relation union(Relation other) {
        if (size == 0 || other.size == 0) {
            return size == 0 ? other : this;
        }
        int[][] both = new int[columns.length][];
        for (int c = 0; c < columns.length; c++) {
            both[c] = Arrays.copyOf(columns[c], size + other.size);
            System.arraycopy(other.columns[c], 0, both[c], size, other.size);
        }
        return sort(both, size + other.size).relation();
    }

    /** The rows that the other relation does not have. */
    public Relation minus(Relation other) {
        return select(row -> other.indexOf(this, row) < 0);
    }

    public int arity() {
        return columns.length;
    }

    public int size() {
        return size;
    }

    public BitSet ids(int column) {
        var ids = new BitSet();
        for (int row = 0; row < size; row++) {
            ids.set(columns[column][row]);
        }
        return ids;
    }

    /** How many different ids a column has. */
    public int distinct(int column) {
        if (distinct[column] == 0) {
            distinct[column] = ids(column).cardinality();
        }
        return distinct[column];
    }

    public int get(int row, int column) {
        return columns[column][row];
    }

    /** Copies a row into the start of {@code tuple}. */
    public void copy(int row, int[] tuple) {
        for (int c = 0; c < columns.length; c++) {
            tuple[c] = columns[c][row];
        }
    }

    public int[] tuple(int row) {
        int[] tuple = new int[columns.length];
        copy(row, tuple);
        return tuple;
    }

    /** The row that equals a row of another relation, or -1. */
    public int indexOf(Relation other, int row) {
        int from = 0;
        int to = size;
        for (int c = 0; c < columns.length && from < to; c++) {
            from = seek(c, from, to, other.get(row, c));
            to = seek(c, from, to, other.get(row, c) + 1);
        }
        return from < to ? from : -1;
    }

    /** The row that holds the tuple, or -1. */
    public int indexOf(int[] tuple) {
        int from = 0;
        int to = size;
        for (int c = 0; c < columns.length && from < to; c++) {
            from = seek(c, from, to, tuple[c]);
            to = seek(c, from, to, tuple[c] + 1);
        }
        return from < to ? from : -1;
    }

    /**
     * The first row of a range whose id in the column is at least {@code id}, or the range's end. The rows of the range
     * must agree in all earlier columns.
     */
    public int seek(int column, int from, int to, int id) {
        int[] ids = columns[column];
        if (from == to || ids[from] >= id) {
            return from;
        }
        if (column == 0 && to - from > INDEXED && ids[size - 1] / INDEXED < size) {
            int[] index = starts.length > 0 ? starts : index();
            return id < index.length ? Math.min(to, index[id]) : to;
        }
        int low = from + 1;
        int high = to;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (ids[middle] < id) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private int[] index() {
        int[] ids = columns[0];
        int[] index = new int[ids[size - 1] + 1];
        for (int id = 0, row = 0; id < index.length; id++) {
            while (ids[row] < id) {
                row++;
            }
            index[id] = row;
        }
        starts = index;
        return index;
    }

    public Relation select(IntPredicate keepRow) {
        return select(0, size, keepRow);
    }

    /** Some of the rows in a range. */
    public Relation select(int from, int to, IntPredicate keepRow) {
        var kept = new BitSet();
        for (int row = from; row < to; row++) {
            if (keepRow.test(row)) {
                kept.set(row - from);
            }
        }
        int count = kept.cardinality();
        return count == size
                ? this
                : gather(columns, kept.stream().map(row -> from + row).toArray(), count);
    }

    /** The given columns, in the given order. */
    public Sorted project(int[] kept) {
        return sort(Arrays.stream(kept).mapToObj(c -> columns[c]).toArray(int[][]::new), size);
    }
}
