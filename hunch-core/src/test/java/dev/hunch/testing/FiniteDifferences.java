package dev.hunch.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.optimize.Objective;

/** Checks a gradient against central differences of the value. */
public final class FiniteDifferences {
    private static final double STEP = 1e-6;

    private FiniteDifferences() {}

    public static void check(Objective objective, double[] x) {
        double[] gradient = new double[x.length];
        double value = objective.evaluate(x, gradient, new double[x.length]);
        assertThat(value).isFinite();
        for (int i = 0; i < x.length; i++) {
            double step = STEP * Math.max(1e-2, Math.abs(x[i]));
            double slope = (shifted(objective, x, i, step) - shifted(objective, x, i, -step)) / (2 * step);
            double rounding = 1e-14 * (1 + Math.abs(value)) / step;
            assertThat(gradient[i]).as("variable %d", i).isCloseTo(slope, within(1e-5 * Math.abs(slope) + rounding));
        }
    }

    public static double value(Objective objective, double[] x) {
        return objective.evaluate(x, new double[x.length], new double[x.length]);
    }

    private static double shifted(Objective objective, double[] x, int variable, double shift) {
        double[] moved = x.clone();
        moved[variable] += shift;
        return value(objective, moved);
    }
}
