package dev.hunch.directed.train;

import static dev.hunch.testing.Setup.NO_PROGRESS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.common.Settings;
import dev.hunch.derive.Derivations;
import dev.hunch.directed.combine.CombiningRules;
import dev.hunch.directed.combine.HiddenChoice;
import dev.hunch.directed.combine.OuterLogistic;
import dev.hunch.directed.combine.OuterNoisyOr;
import dev.hunch.directed.combine.OuterRule;
import dev.hunch.directed.combine.OuterWeightedMean;
import dev.hunch.directed.combine.Structure;
import dev.hunch.directed.combine.Tails;
import dev.hunch.directed.combine.VoteColumns;
import dev.hunch.directed.ground.GroundModel;
import dev.hunch.directed.infer.DirectedModel;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Fit;
import dev.hunch.learn.Grounded;
import dev.hunch.learn.Labels;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Training;
import dev.hunch.logic.Dependency;
import dev.hunch.logic.Distribution;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Influence;
import dev.hunch.optimize.Lbfgs;
import dev.hunch.optimize.Minimum;
import dev.hunch.optimize.Point;
import dev.hunch.run.Shares;
import dev.hunch.task.Stages;
import dev.hunch.testing.Coverage;
import dev.hunch.testing.FiniteDifferences;
import dev.hunch.testing.FullSize;
import dev.hunch.testing.RandomCase;
import dev.hunch.testing.RandomNumbers;
import dev.hunch.testing.RandomSchool;
import dev.hunch.testing.SchoolWorld;
import dev.hunch.testing.Setup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

class DirectedLearningTest {
    private static final Distribution OTHERWISE = Distribution.of(0.7, 0.3);

    /** A random model with random labels, and a random point in its parameters. */
    private static final class Task {
        final Setup setup;
        final Structure structure;
        final Training<GroundModel> training;
        final TrainingRows rows;
        final SearchSpace space;
        final double[] point;

        Task(long seed, boolean noisyOr) {
            this(seed, binary(new RandomCase(seed)), noisyOr ? new OuterNoisyOr() : new OuterWeightedMean());
        }

        private static Setup binary(RandomCase random) {
            return Setup.of(random.model(), random.labelledData());
        }

        /** The target may have many values, and read itself, aggregates and missing values. */
        static Task ofSchool(long seed) {
            var school = new RandomSchool(seed, RandomSchool.Trait.ONE_TARGET, RandomSchool.Trait.CYCLES);
            var world = new SchoolWorld(school, seed, SchoolWorld.Labels.SOME);
            Assume.that(world.canTeach());
            Coverage.cover("a missing value matters", world.dependsOnMissingValues(), 15);
            Coverage.cover(school.features, "WeightedMean of many values", "NoisyOr of many values");
            Setup bare = Setup.of(school.toString(), world.toString());
            FociModel model = bare.model();
            return new Task(
                    seed,
                    new Setup(
                            model,
                            bare.world()
                                    .with(Derivations.apply(model, bare.world().evidence(), Setup.SILENT))),
                    CombiningRules.choose(model.program(), Optional.empty()));
        }

        Task(long seed, Setup setup, OuterRule outer) {
            this.setup = setup;
            Assume.that(setup.candidates().size() > 1);
            Examples examples = setup.examples();

            var learner = new DirectedLearner(
                    setup.model(), outer, Stages.fitting(Settings.defaults()), Stages.solving(Settings.defaults()));
            training = learner.groundAll(List.of(examples), NO_PROGRESS).get(0);
            rows = learner.rows(List.of(training), Census.of(Shares.of(new Grounded<>(learner, List.of(training)))))
                    .get(0);
            structure = rows.structure();
            space = new SearchSpace(rows, 2);
            point = space.randomStart(new SplittableRandom(seed));
        }

        TrainingLoss loss(Loss loss, boolean prior) {
            return new TrainingLoss(
                    rows, space.terms, loss, structure.dependency().otherwise().orElse(OTHERWISE), prior ? 0.1 : 0);
        }

        /** The model that has the point's numbers. */
        DirectedModel model() {
            Dependency bare = structure.dependency();
            List<Influence> influences = new ArrayList<>();
            for (Influence influence : bare.influences()) {
                int s = influences.size();
                Map<Integer, Distribution> table = new HashMap<>();
                IntStream.range(0, influence.rows())
                        .forEach(row -> table.put(
                                row,
                                Distribution.of(
                                        Tails.probabilities(structure.tails(point), structure.tableStart(s) + row))));
                influences.add(influence.withNumbers(
                        influence.statement().withWeight(structure.weights(point)[s]), table));
            }
            var filled = new Dependency(bare.target(), bare.outerRule(), influences, Optional.of(OTHERWISE));
            return new DirectedModel(
                    setup.model().withNumbers(List.of(filled), Map.of()),
                    structure.outer(),
                    Stages.solving(Settings.defaults()));
        }

        Fit learn(Settings.Builder settings) {
            return new DirectedLearner(
                            setup.model(),
                            structure.outer(),
                            Stages.fitting(settings.build()),
                            Stages.solving(settings.build()))
                    .learn(List.of(training), NO_PROGRESS)
                    .fit();
        }
    }

    @Property(tries = 600, seed = "4")
    void gradientAgreesWithFiniteDifferences(
            @ForAll long seed, @ForAll boolean noisyOr, @ForAll Loss loss, @ForAll boolean prior) {
        var task = new Task(seed, noisyOr);
        FiniteDifferences.check(task.loss(loss, prior), task.point);
    }

    @Property(tries = 120, seed = "31")
    void soItDoesForManyValuesMissingValuesAndTheLogisticRule(
            @ForAll long seed, @ForAll Loss loss, @ForAll boolean prior) {
        var task = Task.ofSchool(seed);
        Coverage.cover("logistic", task.structure.outer() instanceof OuterLogistic, 20);
        FiniteDifferences.check(task.loss(loss, prior), task.point);
    }

    @Property(tries = 150, seed = "33")
    void andForSlopesCutsAndTemplates(@ForAll long seed, @ForAll Loss loss, @ForAll boolean unknownFlags) {
        assertGradient(new RandomNumbers(seed, 12, unknownFlags), seed, loss);
    }

    @Property(tries = 100, seed = "34")
    void andForNoisyAnd(@ForAll long seed, @ForAll Loss loss, @ForAll boolean unknownFlags) {
        assertGradient(new RandomNumbers(seed, 12, unknownFlags, "NoisyAnd"), seed, loss);
    }

    private static void assertGradient(RandomNumbers random, long seed, Loss loss) {
        String trend = List.of("", " raises", " lowers").get(Math.floorMod(seed, 3));
        Setup bare = Setup.of(
                random.model(true).replace("slope x0(I)", "slope x0(I)" + trend),
                random.data(object -> random.labels[object]));
        var setup = new Setup(
                bare.model(),
                bare.world().with(Derivations.apply(bare.model(), bare.world().evidence(), Setup.SILENT)));
        var task = new Task(seed, setup, CombiningRules.choose(bare.model().program(), Optional.empty()));
        var terms = new Random(seed);
        for (int i = task.structure.parameters(); i < task.point.length; i++) {
            task.point[i] = terms.nextDouble(0.2, 0.8) * (terms.nextBoolean() ? 1 : -1);
        }
        Coverage.cover("terms", task.point.length > task.structure.parameters(), 70);
        FiniteDifferences.check(task.loss(loss, true), task.point);
    }

    @Property(tries = 300, seed = "5")
    void lossOnDistinctRowsIsTheSumOverExamples(@ForAll long seed, @ForAll boolean noisyOr, @ForAll Loss loss) {
        var task = new Task(seed, noisyOr);
        Marginals marginals = task.model().predict(task.training.grounding(), Labels.none(), NO_PROGRESS);
        double sum = 0;
        for (int atom : task.training.labels().atoms()) {
            double p = marginals.probability(atom);
            double right = task.training.labels().isTrue(atom) ? p : 1 - p;
            sum += loss == Loss.LOG ? -Math.log(right) : Math.pow(1 - right, 2);
        }
        assertThat(FiniteDifferences.value(task.loss(loss, false), task.point)).isCloseTo(sum, within(1e-6));
    }

    @Property(tries = 200, seed = "35")
    void theLossByColumnIsThatOfEachExample(@ForAll long seed, @ForAll boolean noisyOr, @ForAll boolean nearTheBounds) {
        var random = new RandomCase(seed);
        Setup means = Setup.of(random.model().replaceAll("\\(Noisy\\w+\\)", "(Mean)"), random.labelledData());
        var task = new Task(seed, means, noisyOr ? new OuterNoisyOr() : new OuterWeightedMean());
        Assume.that(VoteColumns.suits(task.structure)
                && task.rows.examples().stream().anyMatch(ColumnLoss::suits));
        Coverage.cover("three statements", task.structure.statements() > 2, 10);
        for (int i = 0; nearTheBounds && i < task.structure.weightIndex(0); i++) {
            task.point[i] = task.point[i] < 0.3 ? 1e-12 : 1 - 1e-12;
        }
        TrainingLoss loss = task.loss(Loss.LOG, false);

        double[] byColumn = numbers(loss.onExamples(task.point));
        double[] each = numbers(loss.onEachExample(task.point, false));

        for (int i = 0; i < each.length; i++) {
            assertThat(byColumn[i]).isCloseTo(each[i], within(1e-9 * (1 + Math.abs(each[i]))));
        }
    }

    private static double[] numbers(TrainingLoss.Slopes slopes) {
        return Stream.of(
                        new double[] {slopes.value},
                        slopes.byWeight,
                        slopes.weightCurvature,
                        slopes.byTail[0],
                        slopes.tailCurvature[0])
                .flatMapToDouble(Arrays::stream)
                .toArray();
    }

    @Property(tries = 400, seed = "6")
    void emNeverLowersTheLikelihood(@ForAll long seed, @ForAll boolean noisyOr, @ForAll boolean prior) {
        assertEmDescends(new Task(seed, noisyOr), prior);
    }

    @Property(tries = 100, seed = "32")
    void norDoesItWithManyValuesAndMissingValues(@ForAll long seed, @ForAll boolean prior) {
        var task = Task.ofSchool(seed);
        Assume.that(task.structure.outer() instanceof HiddenChoice);
        assertEmDescends(task, prior);
    }

    private static void assertEmDescends(Task task, boolean prior) {
        TrainingLoss loss = task.loss(Loss.LOG, prior);
        var em = new ExpectationMaximization(loss, task.space.box());
        var plain = new Point(loss, task.space.box(), task.point);
        Point accelerated = plain;
        for (int iteration = 0; iteration < 30; iteration++) {
            var next = new Point(loss, task.space.box(), em.step(plain.x()));
            assertThat(next.value()).isLessThanOrEqualTo(plain.value() + 1e-10);

            plain = next;
            next = em.iterate(accelerated);
            assertThat(next.value()).isLessThanOrEqualTo(accelerated.value() + 1e-10);
            accelerated = next;
        }
    }

    @Property(tries = 150, seed = "7")
    @FullSize(tries = 400)
    void gradientLearnersConverge(
            @ForAll long seed, @ForAll boolean noisyOr, @ForAll Settings.Loss loss, @ForAll boolean prior) {
        Fit fit = new Task(seed, noisyOr).learn(Settings.builder().loss(loss).dirichletPrior(prior ? 0.1 : 0));
        assertThat(fit.converged()).isTrue();
    }

    /** EM slows without limit near some optima on a bound, and can stop at a saddle, so this holds of most cases, not all. */
    @Property(tries = 400, seed = "8")
    void emUsuallyConvergesToALocalOptimum(@ForAll long seed, @ForAll boolean noisyOr, @ForAll boolean prior) {
        var task = new Task(seed, noisyOr);
        TrainingLoss loss = task.loss(Loss.LOG, prior);
        Minimum em = new ExpectationMaximization(loss, task.space.box()).run(task.space.informedStart());
        Minimum further = Lbfgs.minimize(loss, task.space.box(), em.point().x());
        Statistics.label("converged")
                .collect(em.converged())
                .coverage(coverage -> coverage.check(true).percentage(share -> share > 95));
        Statistics.label("within 1e-4")
                .collect(em.point().value() - further.point().value() < 1e-4)
                .coverage(coverage -> coverage.check(true).percentage(share -> share > 95));
    }
}
