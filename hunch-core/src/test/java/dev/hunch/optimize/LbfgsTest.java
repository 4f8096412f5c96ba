package dev.hunch.optimize;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LbfgsTest {
    private static double rosenbrock(double[] x, double[] gradient, double[] curvature) {
        double off = x[1] - x[0] * x[0];
        gradient[0] = -400 * x[0] * off - 2 * (1 - x[0]);
        gradient[1] = 200 * off;
        curvature[0] = 800 * x[0] * x[0] + 2;
        curvature[1] = 200;
        return 100 * off * off + Math.pow(1 - x[0], 2);
    }

    @Test
    void followsACurvedValley() {
        Minimum minimum = Lbfgs.minimize(LbfgsTest::rosenbrock, Box.unbounded(2), new double[] {-1.2, 1});
        assertThat(minimum.point().x()).containsExactly(new double[] {1, 1}, within(1e-6));
        assertThat(minimum.converged()).isTrue();
    }

    @Test
    void stopsAtABound() {
        var box = new Box(new double[] {-2, -2}, new double[] {0.5, 2});
        Minimum minimum = Lbfgs.minimize(LbfgsTest::rosenbrock, box, new double[] {-1.2, 1});
        assertThat(minimum.point().x()).containsExactly(new double[] {0.5, 0.25}, within(1e-7));
        assertThat(minimum.converged()).isTrue();
    }

    @Test
    void doesNotClaimToConvergeWhereItCannotDescend() {
        Objective wrongGradient = (x, gradient, curvature) -> {
            gradient[0] = -2 * x[0];
            curvature[0] = 2;
            return x[0] * x[0];
        };
        Objective infinite = (x, gradient, curvature) -> Double.POSITIVE_INFINITY;
        for (Objective objective : new Objective[] {wrongGradient, infinite}) {
            assertThat(Lbfgs.minimize(objective, Box.unbounded(1), new double[] {1})
                            .converged())
                    .isFalse();
        }
    }

    /** A convex function is least where no variable can descend without leaving the box. */
    @Property(tries = 300, seed = "13")
    void meetsTheOptimalityConditionsOfBadlyScaledLeastSquaresInABox(@ForAll long seed) {
        var random = new Random(seed);
        int size = 1 + random.nextInt(12);
        double[] scales =
                random.doubles(size, -4, 4).map(power -> Math.pow(10, power)).toArray();
        double[][] rows = new double[size + 3][size];
        Arrays.stream(rows).forEach(row -> Arrays.setAll(row, i -> scales[i] * random.nextGaussian()));
        double[] goals = random.doubles(rows.length, -3, 3).toArray();
        Objective squares = (x, gradient, curvature) -> {
            Arrays.fill(gradient, 0);
            Arrays.setAll(curvature, i -> 2 * rows.length * scales[i] * scales[i]);
            double value = 0;
            for (int r = 0; r < rows.length; r++) {
                double error = Vectors.dot(rows[r], x) - goals[r];
                value += error * error;
                Vectors.add(gradient, 2 * error, rows[r]);
            }
            return value;
        };
        double[] upper = Arrays.stream(scales).map(scale -> 1 / scale).toArray();
        Minimum minimum = Lbfgs.minimize(squares, new Box(new double[size], upper), new double[size]);

        double[] x = minimum.point().x();
        double[] gradient = new double[size];
        squares.evaluate(x, gradient, new double[size]);
        for (int i = 0; i < size; i++) {
            double position = x[i] * scales[i];
            assertThat(position).isBetween(0.0, 1 + 1e-15);
            assertThat(Math.max(0, Math.min(1, position - gradient[i] / scales[i])))
                    .isCloseTo(position, within(1e-4));
        }
        assertThat(minimum.converged()).isTrue();
    }
}
