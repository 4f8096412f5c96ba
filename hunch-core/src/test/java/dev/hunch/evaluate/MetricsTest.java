package dev.hunch.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.common.Metric;
import dev.hunch.learn.Fit;
import dev.hunch.learn.Labels;
import dev.hunch.learn.Marginals;
import dev.hunch.optimize.Logistic;
import dev.hunch.testing.Setup;
import java.time.Duration;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MetricsTest {
    @Test
    void scoresAWorkedExample() {
        Map<Metric, Double> metrics = score(new double[] {0.9, 0.4}, new double[] {0.6, 0.2, 0.1});
        assertThat(metrics.get(Metric.LIKELIHOOD)).isCloseTo(3.4 / 5, within(1e-12));
        assertThat(metrics.get(Metric.BALANCED_LIKELIHOOD)).isCloseTo((0.65 + 0.7) / 2, within(1e-12));
        assertThat(metrics.get(Metric.LOG_LIKELIHOOD))
                .isCloseTo(Math.log(0.9 * 0.4 * 0.4 * 0.8 * 0.9) / 5, within(1e-12));
        assertThat(metrics.get(Metric.BRIER)).isCloseTo(0.78 / 5, within(1e-12));
        assertThat(metrics.get(Metric.AUC_PR)).isCloseTo((1 + 2.0 / 3) / 2, within(1e-12));
        assertThat(metrics.get(Metric.AUC_ROC)).isCloseTo(5.0 / 6, within(1e-12));
    }

    @Property(tries = 300, seed = "12")
    void areasEqualTheirDefinitions(@ForAll long seed) {
        var random = new Random(seed);
        double[] trues = random.ints(1 + random.nextInt(12), 0, 9)
                .mapToDouble(i -> i / 8.0)
                .toArray();
        double[] falses = random.ints(1 + random.nextInt(12), 0, 9)
                .mapToDouble(i -> i / 8.0)
                .toArray();
        double precision = 0;
        double ordered = 0;
        for (double p : trues) {
            double right = Arrays.stream(trues).filter(other -> other >= p).count();
            precision += right
                    / (right + Arrays.stream(falses).filter(other -> other >= p).count());
            ordered += Arrays.stream(falses)
                    .map(other -> p > other ? 1 : p == other ? 0.5 : 0)
                    .sum();
        }
        Map<Metric, Double> metrics = score(trues, falses);
        assertThat(metrics.get(Metric.AUC_PR)).isCloseTo(precision / trues.length, within(1e-12));
        assertThat(metrics.get(Metric.AUC_ROC)).isCloseTo(ordered / trues.length / falses.length, within(1e-12));
    }

    @Test
    void roundingNoiseDoesNotDecideTheRanking() {
        assertThat(score(new double[] {0.1 + 0.2}, new double[] {0.3}))
                .containsEntry(Metric.AUC_ROC, 0.5)
                .containsEntry(Metric.AUC_PR, 0.5);
        assertThat(score(new double[] {0.3 + 1e-11}, new double[] {0.3})).containsEntry(Metric.AUC_ROC, 1.0);
    }

    @Test
    void aMetricThatNeedsAnAbsentClassIsUndefined() {
        Map<Metric, Double> metrics = score(new double[0], new double[] {0.25});
        assertThat(metrics).containsEntry(Metric.LIKELIHOOD, 0.75);
        for (Metric metric : List.of(Metric.BALANCED_LIKELIHOOD, Metric.AUC_PR, Metric.AUC_ROC)) {
            assertThat(metrics.get(metric)).isNaN();
        }
    }

    @Test
    void logLikelihoodIsInfiniteOnlyWhereTheModelIsCertain() {
        HeldOut roundsToOne = fold(false, new double[] {Logistic.sigmoid(50)}, new double[] {50});
        assertThat(Metrics.of(List.of(roundsToOne))).containsEntry(Metric.LOG_LIKELIHOOD, -50.0);
        assertThat(score(new double[] {0}, new double[] {0}))
                .containsEntry(Metric.LOG_LIKELIHOOD, Double.NEGATIVE_INFINITY);
    }

    private static Map<Metric, Double> score(double[] trues, double[] falses) {
        return Metrics.of(List.of(
                fold(true, trues, Arrays.stream(trues).map(Logistic::logit).toArray()),
                fold(false, falses, Arrays.stream(falses).map(Logistic::logit).toArray())));
    }

    private static HeldOut fold(boolean label, double[] probabilities, double[] logOdds) {
        var all = new BitSet();
        all.set(0, probabilities.length);
        var setup = Setup.of("n = {1, ..., 20} a(n) goal(n) If {} then a(X) Qinf goal(X).", "");
        return new HeldOut(
                new Fold("fold", 0, new Labels(all, label ? all : new BitSet())),
                new Classes(setup.world().evidence(), setup.examples().atoms()),
                new Marginals(atom -> atom, probabilities, logOdds),
                new Fit(true, 0, 0, List.of()),
                Duration.ZERO);
    }
}
