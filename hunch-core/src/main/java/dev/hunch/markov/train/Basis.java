package dev.hunch.markov.train;

import dev.hunch.optimize.Vectors;
import dev.hunch.optimize.Whitening;
import java.util.Arrays;
import java.util.List;

/**
 * Coordinates z for the free weights, with w = origin + A z, in which the Hessian is near the identity. Counts are large
 * and collinear (those of a table's clauses add up to the size of a domain), so a search in w itself would stall.
 *
 * @param origin an array that must not be changed
 * @param rows by weight: its row of A
 * @param mixes whether a coordinate moves several weights. If not, nothing cancels in the change of basis.
 */
@SuppressWarnings("ArrayRecordComponent")
record Basis(double[] origin, double[] start, Sparse[] rows, boolean mixes) {
    /** Whitening takes about rows × weights² steps. Past these limits, each weight is only scaled. */
    private static final double MAX_WORK = 2e9;

    private static final int MAX_WEIGHTS = 1000;

    /** Whitens the Hessian that the choices have at {@code near}, plus a ridge. The search starts at {@code weights}. */
    static Basis whitened(Choices choices, double[] near, double ridge, int[] free, double[] weights) {
        double size = weights.length;
        if (size > MAX_WEIGHTS || (choices.height() + size) * size * size > MAX_WORK) {
            return scaled(choices, near, ridge, free, weights);
        }
        double[][] columns = choices.columns(near);
        List<double[]> axes =
                Whitening.axes(Arrays.stream(free).mapToObj(j -> columns[j]).toArray(double[][]::new), ridge);
        var sum = new Sparse.Sum(axes.size());
        Sparse[] rows = new Sparse[weights.length];
        Arrays.fill(rows, sum.take());
        for (int i = 0; i < free.length; i++) {
            for (int k = 0; k < axes.size(); k++) {
                sum.add(k, axes.get(k)[i]);
            }
            rows[free[i]] = sum.take();
        }
        return new Basis(weights, new double[axes.size()], rows, true);
    }

    /** Coordinate k is a multiple of the weight {@code free[k]}. */
    static Basis scaled(Choices choices, double[] near, double ridge, int[] free, double[] weights) {
        double[] diagonal = choices.diagonal(near);
        double[] origin = weights.clone();
        double[] start = new double[free.length];
        var sum = new Sparse.Sum(free.length);
        Sparse[] rows = new Sparse[weights.length];
        Arrays.fill(rows, sum.take());
        for (int k = 0; k < free.length; k++) {
            double curvature = diagonal[free[k]] + ridge;
            double scale = curvature > 0 ? 1 / Math.sqrt(curvature) : 1;
            origin[free[k]] = 0;
            start[k] = weights[free[k]] / scale;
            sum.add(k, scale);
            rows[free[k]] = sum.take();
        }
        return new Basis(origin, start, rows, false);
    }

    int size() {
        return start.length;
    }

    @Override
    public double[] start() {
        return start.clone();
    }

    double[] weights(double[] z) {
        double[] weights = new double[origin.length];
        Arrays.setAll(weights, j -> origin[j] + rows[j].dot(z));
        return weights;
    }

    /** The reverse of {@link #weights}, for a basis that does not mix them. */
    double[] coordinates(double[] weights) {
        double[] z = pull(Vectors.difference(weights, origin));
        double[] squares = squares();
        Arrays.setAll(z, k -> z[k] / squares[k]);
        return z;
    }

    /** Aᵀ v: a gradient over weights, as one over coordinates. */
    double[] pull(double[] vector) {
        double[] pulled = new double[size()];
        for (int j = 0; j < rows.length; j++) {
            rows[j].addTo(pulled, vector[j]);
        }
        return pulled;
    }

    Sparse pull(Sparse vector, Sparse.Sum sum) {
        vector.forEach((j, value) -> sum.add(value, rows[j]));
        return sum.take();
    }

    /** The diagonal of AᵀA. */
    double[] squares() {
        double[] ones = new double[rows.length];
        Arrays.fill(ones, 1);
        return squares(ones);
    }

    /** The diagonal of Aᵀ D A, for a diagonal D. */
    double[] squares(double[] diagonal) {
        double[] squares = new double[size()];
        for (int j = 0; j < rows.length; j++) {
            rows[j].addSquaresTo(squares, diagonal[j]);
        }
        return squares;
    }
}
