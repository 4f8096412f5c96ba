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

    /** The part of the box that reaches from a point a given share of the way to each bound. */
    Box around(double[] point, double share) {
        var part = new Box(lower, upper);
        Arrays.setAll(part.lower, i -> point[i] + share * (lower[i] - point[i]));
        Arrays.setAll(part.upper, i -> point[i] + share * (upper[i] - point[i]));
        return part;
    }

    double width(int variable) {
        return upper[variable] - lower[variable];
    }
}
