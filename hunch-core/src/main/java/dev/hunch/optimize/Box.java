package dev.hunch.optimize;

import java.util.Arrays;

/** A lower and an upper bound for each variable. Either may be infinite. */
public final class Box {
    private final double[] lower;
    private final double[] upper;

    public Box(double[] lower, double[] upper) {
        this.lower = lower.clone();
        this.upper = upper.clone();
    }

    public static Box unbounded(int size) {
        double[] upper = new double[size];
        Arrays.fill(upper, Double.POSITIVE_INFINITY);
        return new Box(Arrays.stream(upper).map(bound -> -bound).toArray(), upper);
    }

    public double clamp(int variable, double value) {
        return Math.max(lower[variable], Math.min(upper[variable], value));
    }

    public double[] clamp(double[] values) {
        double[] clamped = new double[values.length];
        Arrays.setAll(clamped, i -> clamp(i, values[i]));
        return clamped;
    }

    double width(int variable) {
        return upper[variable] - lower[variable];
    }
}
