package dev.hunch.optimize;

/** A smooth function to minimise. */
@FunctionalInterface
public interface Objective {
    /**
     * The value at {@code x}, which may be infinite. Overwrites both arrays.
     *
     * @param curvature the diagonal of the Hessian, or an estimate of it that is not negative; it tells the optimiser
     *     the scale of each variable
     */
    double evaluate(double[] x, double[] gradient, double[] curvature);
}
