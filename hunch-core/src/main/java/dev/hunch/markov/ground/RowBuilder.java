package dev.hunch.markov.ground;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import com.carrotsearch.hppc.LongIntHashMap;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Collects the rows of a {@link FeatureTree}, and merges those that are equal. Weights have their indexes in the model. */
final class RowBuilder {
    /** A tree, and by each of its weights the index that it has in the model, in ascending order. */
    @SuppressWarnings("ArrayRecordComponent")
    record Built(FeatureTree tree, int[] indexes) {}

    private final IntArrayList parents = IntArrayList.from(0);
    private final IntArrayList starts = IntArrayList.from(0, 0);
    private final IntArrayList weights = new IntArrayList();
    private final DoubleArrayList coefficients = new DoubleArrayList();
    private final LongIntHashMap rowOfHash = new LongIntHashMap();

    /** The row that is the given one plus a multiple of a weight. */
    int extend(int row, int weight, double coefficient) {
        int last = starts.get(row);
        boolean again = starts.get(row + 1) == last + 1 && weights.get(last) == weight;
        add(weight, again ? coefficients.get(last) + coefficient : coefficient);
        return close(again ? parents.get(row) : row);
    }

    /** Adds a multiple of a weight to what the next {@link #close} takes. */
    void add(int weight, double coefficient) {
        int last = weights.size() - 1;
        if (last >= starts.get(parents.size()) && weights.get(last) == weight) {
            coefficients.buffer[last] += coefficient;
        } else if (coefficient != 0) {
            weights.add(weight);
            coefficients.add(coefficient);
        }
    }

    /** The row that is the given one plus all that has been added since the last call. */
    int close(int parent) {
        int from = starts.get(parents.size());
        int to = weights.size();
        if (from == to) {
            return parent;
        }
        long hash = parent;
        for (int entry = from; entry < to; entry++) {
            hash = (Long.rotateLeft(hash * 0x9E3779B97F4A7C15L, 29) + weights.buffer[entry]) * 0x9E3779B97F4A7C15L
                    + Double.doubleToRawLongBits(coefficients.buffer[entry]);
        }
        for (int row = rowOfHash.get(hash); row > 0; row = rowOfHash.get(++hash)) {
            int start = starts.get(row);
            int end = starts.get(row + 1);
            if (parents.get(row) == parent
                    && Arrays.equals(weights.buffer, start, end, weights.buffer, from, to)
                    && Arrays.equals(coefficients.buffer, start, end, coefficients.buffer, from, to)) {
                weights.elementsCount = from;
                coefficients.elementsCount = from;
                return row;
            }
        }
        rowOfHash.put(hash, parents.size());
        parents.add(parent);
        starts.add(to);
        return parents.size() - 1;
    }

    /** The tree has the first {@code plain} of the model's weights, and of the others only those that some row has. */
    Built build(int plain) {
        int[] columns = weights.toArray();
        weights.release();
        var positions = new IntIntHashMap();
        Arrays.stream(columns).filter(index -> index >= plain).forEach(index -> positions.put(index, 0));
        int[] indexes = IntStream.concat(
                        IntStream.range(0, plain),
                        Arrays.stream(positions.keys().toArray()).sorted())
                .toArray();
        IntStream.range(plain, indexes.length).forEach(position -> positions.put(indexes[position], position));
        Arrays.setAll(columns, entry -> columns[entry] < plain ? columns[entry] : positions.get(columns[entry]));
        double[] ones = new double[indexes.length];
        Arrays.fill(ones, 1);
        return new Built(
                new FeatureTree(
                        parents.toArray(),
                        starts.toArray(),
                        columns,
                        coefficients.toArray(),
                        IntStream.range(0, indexes.length).toArray(),
                        ones),
                indexes);
    }
}
