package dev.hunch.optimize;

import java.util.List;

/** Arithmetic on arrays of one length. */
public final class Vectors {
    private Vectors() {}

    public static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    /** Σ a b weight. */
    static double dot(double[] a, double[] b, double[] weights) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i] * weights[i];
        }
        return sum;
    }

    /** Adds a multiple of a vector to the target, in place. */
    public static void add(double[] target, double multiple, double[] vector) {
        for (int i = 0; i < target.length; i++) {
            target[i] += multiple * vector[i];
        }
    }

    public static double[] difference(double[] a, double[] b) {
        double[] difference = a.clone();
        add(difference, -1, b);
        return difference;
    }

    public static double sum(double[] values) {
        double sum = 0;
        for (double value : values) {
            sum += value;
        }
        return sum;
    }

    /** A new vector: the start plus a multiple of the other. */
    public static double[] plus(double[] start, double multiple, double[] vector) {
        double[] end = start.clone();
        add(end, multiple, vector);
        return end;
    }

    /** The mean of vectors of the given length, which is 0 if there are none. */
    public static double[] mean(List<double[]> vectors, int length) {
        double[] mean = new double[length];
        vectors.forEach(vector -> add(mean, 1.0 / vectors.size(), vector));
        return mean;
    }
}
