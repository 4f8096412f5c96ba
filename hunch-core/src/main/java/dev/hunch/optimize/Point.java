package dev.hunch.optimize;

import java.util.Arrays;

/** An objective's value and derivatives at a point of a box. */
public final class Point {
    /** The share of the objective's value that may still be to gain at a point that counts as a minimum. */
    private static final double TOLERANCE = 1e-9;

    final double[] x;
    final double[] gradient;
    final double[] curvature;
    private final double value;
    private final Box box;

    /** Evaluates the objective at the point of the box that is nearest to {@code near}. */
    public Point(Objective objective, Box box, double[] near) {
        this.box = box;
        x = box.clamp(near);
        gradient = new double[x.length];
        curvature = new double[x.length];
        double evaluated = objective.evaluate(x, gradient, curvature);
        boolean usable = Double.isFinite(evaluated) && Arrays.stream(gradient).allMatch(Double::isFinite);
        value = usable ? evaluated : Double.POSITIVE_INFINITY;
        for (int i = 0; i < x.length; i++) {
            // Where the objective is flat, a Newton step must not turn rounding noise into a leap across the box.
            double width = box.width(i);
            if (width == 0) {
                gradient[i] = 0;
                curvature[i] = 1;
                continue;
            }
            double least = Math.max(Math.abs(gradient[i]) / width, 1e-8 / (width * width));
            curvature[i] = Math.max(curvature[i], Math.max(least, Double.MIN_NORMAL));
        }
    }

    public double[] x() {
        return x.clone();
    }

    public double[] gradient() {
        return gradient.clone();
    }

    public double value() {
        return value;
    }

    /** The move of one variable to the minimum of its own quadratic model, within some bounds. */
    double newtonStep(int i, Box bounds) {
        double step = -gradient[i] / curvature[i];
        return isBlocked(i, bounds) ? bounds.clamp(i, x[i] + step) - x[i] : step;
    }

    /** Whether a bound cuts that move short. */
    boolean isBlocked(int i, Box bounds) {
        double goal = x[i] - gradient[i] / curvature[i];
        return bounds.clamp(i, goal) != goal;
    }

    /** What those moves would gain, as a share of the value. Unlike a gradient's norm, it has no units. */
    double relativeGain() {
        double gain = 0;
        for (int i = 0; i < x.length; i++) {
            double step = newtonStep(i, box);
            gain -= step * (gradient[i] + curvature[i] * step / 2);
        }
        return gain / scale();
    }

    double scale() {
        return Math.max(1, Math.abs(value));
    }

    /** The test of convergence, which every learner shares. */
    public boolean isStationary() {
        return Double.isFinite(value) && relativeGain() <= TOLERANCE;
    }
}
