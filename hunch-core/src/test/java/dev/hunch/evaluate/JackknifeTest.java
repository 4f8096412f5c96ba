package dev.hunch.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.hunch.common.Figure;
import dev.hunch.common.Metric;
import dev.hunch.data.Relation;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Fit;
import dev.hunch.learn.Labels;
import dev.hunch.learn.Marginals;
import dev.hunch.optimize.Logistic;
import dev.hunch.testing.Setup;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Worlds of pairs whose objects have hidden effects, so that examples that share one go together. */
class JackknifeTest {
    private static final int WORLDS = 400;

    private final Examples pairs;
    private final Classes classes;
    private final Relation atoms;

    JackknifeTest() {
        var setup = Setup.of(
                "a = {1, ..., 40} b = {101, ..., 125} met(a, b) goal(a, b) If {} then met(A,B) Qinf goal(A,B).", "");
        pairs = setup.examples();
        classes = new Classes(pairs.world(), pairs.atoms());
        atoms = pairs.atoms().parts().get(0).atoms();
    }

    /** Two models that see the pair's own signal through equally noisy eyes, each with errors by object too. */
    private List<HeldOut> draw(Random random, double objectEffect, double secondNoise) {
        double[][] rows = Stream.generate(() ->
                        random.doubles(40).map(any -> random.nextGaussian()).toArray())
                .limit(3)
                .toArray(double[][]::new);
        double[][] columns = Stream.generate(() ->
                        random.doubles(25).map(any -> random.nextGaussian()).toArray())
                .limit(3)
                .toArray(double[][]::new);
        var known = new BitSet();
        var truths = new BitSet();
        double[][] logOdds = new double[2][atoms.size()];
        for (int atom = 0; atom < atoms.size(); atom++) {
            int row = atoms.get(atom, 0);
            int column = atoms.get(atom, 1);
            double signal = -2 + 1.5 * random.nextGaussian();
            known.set(atom);
            truths.set(
                    atom,
                    random.nextDouble()
                            < Logistic.sigmoid(signal + objectEffect * (rows[2][row] + columns[2][column])));
            for (int model = 0; model < 2; model++) {
                logOdds[model][atom] = signal
                        + objectEffect * (rows[model][row] + columns[model][column]) / 2
                        + (model == 0 ? 0.5 : secondNoise) * random.nextGaussian();
            }
        }
        var fold = new Fold("fold", 0, new Labels(known, truths));
        return Arrays.stream(logOdds).map(own -> heldOut(fold, own)).toList();
    }

    private HeldOut heldOut(Fold fold, double[] logOdds) {
        return new HeldOut(
                fold,
                classes,
                new Marginals(
                        atom -> atom,
                        Arrays.stream(logOdds).map(Logistic::sigmoid).toArray(),
                        logOdds),
                Fit.closedForm(),
                Duration.ZERO,
                0,
                List::of,
                Optional.empty());
    }

    /** The truth is the metric of all the worlds together. With 400 of them, a coverage has a standard error of 0.011. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 0.7})
    void intervalsCoverTheTruthAndEqualModelsAreRarelySeparated(double objectEffect) {
        var random = new Random(50);
        var scoring = new Scoring(List.of(pairs), 0.5);
        List<List<HeldOut>> worlds = Stream.generate(() -> draw(random, objectEffect, 0.5))
                .limit(WORLDS)
                .toList();
        var truth = new Scores("all", worlds.stream().map(world -> world.get(0)).toList(), scoring);
        List<List<Scores>> scores = worlds.stream()
                .map(world -> world.stream()
                        .map(model -> new Scores("one", List.of(model), scoring))
                        .toList())
                .toList();

        for (Figure figure : scoring.figures().stream()
                .filter(each -> !Scoring.OF_LINKS.contains(each))
                .toList()) {
            double covered = scores.stream()
                            .map(world -> world.get(0).interval(figure))
                            .filter(own -> own.low() <= truth.get(figure) && truth.get(figure) <= own.high())
                            .count()
                    / (double) WORLDS;
            double separated = scores.stream()
                            .filter(world ->
                                    world.get(0).minus(world.get(1), figure).pValue() < 0.05)
                            .count()
                    / (double) WORLDS;

            assertThat(covered).as("coverage of %s", figure).isBetween(0.92, 0.99);
            assertThat(separated).as("false alarms of %s", figure).isBetween(0.005, 0.08);
        }
    }

    @Test
    void aClearlyWorseModelIsSeparated() {
        var random = new Random(51);
        var scoring = new Scoring(List.of(pairs), 0.5);

        assertThat(Stream.generate(() -> draw(random, 0.7, 2)).limit(20))
                .allSatisfy(world -> assertThat(new Scores("good", world.subList(0, 1), scoring)
                                .minus(new Scores("bad", world.subList(1, 2), scoring), scoring.logScore())
                                .low())
                        .isPositive());
    }

    /** Among a hundred copies of a fold, one more copy of an example is a small change of its weight. */
    @Test
    void anExamplesInfluenceIsTheMetricsDerivativeInItsWeight() {
        HeldOut whole = draw(new Random(52), 0.7, 0.5).get(0);
        var once = new Metrics(List.of(whole));
        double[] logOdds = IntStream.range(0, atoms.size())
                .mapToDouble(whole.marginals()::logOdds)
                .toArray();

        for (int atom = 0; atom < 20; atom++) {
            var alone = new BitSet();
            alone.set(atom);
            List<HeldOut> folds = new ArrayList<>(Collections.nCopies(100, whole));
            folds.add(heldOut(new Fold("fold", 0, whole.fold().heldOut().only(alone)), logOdds));
            var more = new Metrics(folds);
            for (Metric metric : Metric.values()) {
                assertThat(once.influence(metric, 0, atom))
                        .as("%s", metric)
                        .isCloseTo(100 * (more.get(metric) - once.get(metric)), withinPercentage(2));
            }
        }
    }
}
