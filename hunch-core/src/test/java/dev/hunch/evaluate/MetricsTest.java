package dev.hunch.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.common.Metric;
import dev.hunch.learn.Fit;
import dev.hunch.learn.Labels;
import dev.hunch.learn.Marginals;
import dev.hunch.optimize.Logistic;
import dev.hunch.testing.Coverage;
import dev.hunch.testing.Setup;
import java.time.Duration;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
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
        Map<Metric, Double> metrics = score(trues, falses);
        assertThat(metrics.get(Metric.AUC_PR)).isCloseTo(areas(trues, falses)[0], within(1e-12));
        assertThat(metrics.get(Metric.AUC_ROC)).isCloseTo(areas(trues, falses)[1], within(1e-12));
    }

    /** Average precision, and the share of pairs that are in order. */
    private static double[] areas(double[] trues, double[] falses) {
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
        return new double[] {precision / trues.length, ordered / trues.length / falses.length};
    }

    /** A variable is one example. The class means leave out a value that no example has. */
    @Property(tries = 60, seed = "13")
    void metricsOfSeveralClassesEqualTheirDefinitions(@ForAll long seed) {
        var random = new Random(seed);
        int[] labels = random.ints(6, 0, 3).toArray();
        labels[0] = (labels[1] + 1) % 3;
        double[] chances = new double[18];
        var truths = new BitSet();
        for (int example = 0; example < 6; example++) {
            chances[3 * example] = random.nextInt(1, 4) / 8.0;
            chances[3 * example + 1] = random.nextInt(1, 5) / 8.0;
            chances[3 * example + 2] = 1 - chances[3 * example] - chances[3 * example + 1];
            truths.set(3 * example + labels[example]);
        }
        var all = new BitSet();
        all.set(0, 18);
        var setup =
                Setup.of("n = {1, ..., 6} v = {a, b, c} p(n) goal(n, v!) If {} then p(X) Qinf goal(X).", "goal(1,a)");
        Map<Metric, Double> metrics = metrics(List.of(new HeldOut(
                new Fold("fold", 0, new Labels(all, truths)),
                new Classes(setup.world().evidence(), setup.examples().atoms()),
                new Marginals(
                        atom -> atom,
                        chances,
                        Arrays.stream(chances).map(Logistic::logit).toArray()),
                Fit.closedForm(),
                Duration.ZERO,
                0,
                List::of,
                Optional.empty())));

        Map<Metric, Double> expected = new EnumMap<>(Metric.class);
        truths.stream().forEach(atom -> {
            expected.merge(Metric.LIKELIHOOD, chances[atom] / 6, Double::sum);
            expected.merge(Metric.LOG_LIKELIHOOD, Math.log(chances[atom]) / 6, Double::sum);
        });
        all.stream()
                .forEach(atom -> expected.merge(
                        Metric.BRIER, Math.pow(chances[atom] - (truths.get(atom) ? 1 : 0), 2) / 2 / 6, Double::sum));
        int[] present = Arrays.stream(labels).distinct().toArray();
        for (int value : present) {
            double[] trues = truths.stream()
                    .filter(atom -> atom % 3 == value)
                    .mapToDouble(atom -> chances[atom])
                    .toArray();
            double[] falses = all.stream()
                    .filter(atom -> atom % 3 == value && !truths.get(atom))
                    .mapToDouble(atom -> chances[atom])
                    .toArray();
            expected.merge(
                    Metric.BALANCED_LIKELIHOOD,
                    Arrays.stream(trues).sum() / trues.length / present.length,
                    Double::sum);
            expected.merge(Metric.AUC_PR, areas(trues, falses)[0] / present.length, Double::sum);
            expected.merge(Metric.AUC_ROC, areas(trues, falses)[1] / present.length, Double::sum);
        }
        Coverage.cover("a value is absent", present.length < 3, 5);
        for (Metric metric : Metric.values()) {
            assertThat(metrics.get(metric)).as("%s", metric).isCloseTo(expected.get(metric), within(1e-12));
        }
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
        assertThat(metrics(List.of(roundsToOne))).containsEntry(Metric.LOG_LIKELIHOOD, -50.0);
        assertThat(score(new double[] {0}, new double[] {0}))
                .containsEntry(Metric.LOG_LIKELIHOOD, Double.NEGATIVE_INFINITY);
    }

    private static Map<Metric, Double> score(double[] trues, double[] falses) {
        return metrics(List.of(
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
                Fit.closedForm(),
                Duration.ZERO,
                0,
                List::of,
                Optional.empty());
    }

    private static Map<Metric, Double> metrics(List<HeldOut> folds) {
        return Arrays.stream(Metric.values()).collect(Collectors.toMap(metric -> metric, new Metrics(folds)::get));
    }
}
