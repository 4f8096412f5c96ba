package dev.hunch.markov.train;

import com.carrotsearch.hppc.procedures.IntDoubleProcedure;
import java.io.Serializable;
import java.util.Arrays;

/** An immutable vector that holds only its entries that are not 0, in ascending order. */
final class Sparse implements Comparable<Sparse>, Serializable {
    private static final long serialVersionUID = 1L;

    private final int[] indexes;
    private final double[] values;

    private Sparse(int[] indexes, double[] values) {
        this.indexes = indexes;
        this.values = values;
    }

    /** Adds up entries in any order. It is empty again after each {@link #take}. */
    static final class Sum {
        private final double[] dense;
        private final boolean[] isTouched;
        private final int[] touched;
        private int count;

        Sum(int size) {
            dense = new double[size];
            isTouched = new boolean[size];
            touched = new int[size];
        }

        void add(int index, double value) {
            dense[index] += value;
            if (!isTouched[index]) {
                isTouched[index] = true;
                touched[count++] = index;
            }
        }

        void add(double multiple, Sparse vector) {
            vector.forEach((index, value) -> add(index, multiple * value));
        }

        Sparse take() {
            int size = 0;
            for (int i = 0; i < count; i++) {
                isTouched[touched[i]] = false;
                if (dense[touched[i]] != 0) {
                    touched[size++] = touched[i];
                }
            }
            int[] indexes = Arrays.copyOf(touched, size);
            Arrays.sort(indexes);
            double[] values = new double[indexes.length];
            for (int i = 0; i < indexes.length; i++) {
                values[i] = dense[indexes[i]];
                dense[indexes[i]] = 0;
            }
            count = 0;
            return new Sparse(indexes, values);
        }
    }

    int size() {
        return indexes.length;
    }

    void forEach(IntDoubleProcedure visitor) {
        for (int i = 0; i < indexes.length; i++) {
            visitor.apply(indexes[i], values[i]);
        }
    }

    double dot(double[] dense) {
        double sum = 0;
        for (int i = 0; i < indexes.length; i++) {
            sum += values[i] * dense[indexes[i]];
        }
        return sum;
    }

    void addTo(double[] dense, double multiple) {
        for (int i = 0; i < indexes.length; i++) {
            dense[indexes[i]] += multiple * values[i];
        }
    }

    /** {@link #addTo} and {@link #addSquaresTo} in one pass. */
    void addTo(double[] dense, double multiple, double[] squares, double multipleOfSquares) {
        for (int i = 0; i < indexes.length; i++) {
            dense[indexes[i]] += multiple * values[i];
            squares[indexes[i]] += multipleOfSquares * values[i] * values[i];
        }
    }

    void addSquaresTo(double[] dense, double multiple) {
        for (int i = 0; i < indexes.length; i++) {
            dense[indexes[i]] += multiple * values[i] * values[i];
        }
    }

    @Override
    public int compareTo(Sparse other) {
        int order = Arrays.compare(indexes, other.indexes);
        return order != 0 ? order : Arrays.compare(values, other.values);
    }
}
