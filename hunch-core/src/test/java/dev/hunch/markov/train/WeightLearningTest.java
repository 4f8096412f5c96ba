package dev.hunch.markov.train;

import static dev.hunch.testing.Setup.NO_PROGRESS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.Hunch;
import dev.hunch.Learned;
import dev.hunch.Model;
import dev.hunch.World;
import dev.hunch.common.Settings;
import dev.hunch.common.Settings.Optimizer;
import dev.hunch.optimize.Vectors;
import dev.hunch.task.Stages;
import dev.hunch.testing.AllWorlds;
import dev.hunch.testing.FullSize;
import dev.hunch.testing.MarkovSetup;
import dev.hunch.testing.Notes;
import dev.hunch.testing.RandomNetwork;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

class WeightLearningTest {
    /** A random network of clauses, its labels, and the oracle's loss on them. */
    private static final class Task {
        final RandomNetwork network;
        final MarkovSetup setup;
        final AllWorlds oracle;
        final Map<String, Boolean> labels = new TreeMap<>();
        final int[] soft;

        Task(long seed, int unknowns) {
            network = new RandomNetwork(seed, true, 2, unknowns);
            Map<String, Boolean> evidence = new TreeMap<>();
            network.known.forEach((atom, truth) -> (atom.matches("[EF].*") ? evidence : labels).put(atom, truth));
            oracle = new AllWorlds(network, evidence);
            setup = MarkovSetup.of(network.model(), network.data(), RandomNetwork.TARGETS);
            soft = IntStream.range(0, network.weights.size())
                    .filter(i -> Double.isFinite(network.weights.get(i)))
                    .toArray();
            // Equal clauses share a weight, and the oracle would give each its own.
            Assume.that(setup.clauses().weights().size() == network.weights.size() && soft.length > 0);
            Assume.that(Double.isFinite(oracle.bestScore(labels, network.weights)));
        }

        double loss(double[] weights, Settings settings) {
            List<Double> boxed = Arrays.stream(weights).boxed().toList();
            double loss = settings.loss() == Settings.Loss.PSEUDO
                    ? oracle.pseudoLoss(labels, boxed)
                    : oracle.logLoss(labels, boxed);
            for (int j : soft) {
                loss += Math.pow((weights[j] - network.weights.get(j)) / settings.gaussianPrior(), 2) / 2
                        + Math.abs(weights[j]) / settings.laplacePrior();
            }
            return loss;
        }

        WeightLearner.Learned learn(Settings settings) {
            return new WeightLearner(setup.clauses(), Stages.fitting(settings), Stages.solving(settings))
                    .learn(setup.training(), NO_PROGRESS);
        }

        /** No small change of one weight lowers the oracle's loss. */
        void assertMinimum(WeightLearner.Learned learned, Settings settings, double step) {
            double least = loss(learned.values(), settings);
            for (int j : soft) {
                for (int sign : new int[] {-1, 1}) {
                    double[] moved = learned.values();
                    moved[j] += sign * step;
                    assertThat(loss(moved, settings))
                            .as("%s%n%s", Arrays.toString(learned.values()), network)
                            .isGreaterThan(least - 1e-11);
                }
            }
        }
    }

    @Property(tries = 150, seed = "30")
    @FullSize(tries = 500)
    void lossAndGradientEqualEnumeration(@ForAll long seed, @ForAll boolean pseudo, @ForAll boolean hidden) {
        var task = new Task(seed, hidden && !pseudo ? 4 : 0);
        Settings settings = Settings.builder()
                .loss(pseudo ? Settings.Loss.PSEUDO : Settings.Loss.LOG)
                .build();
        Posterior posterior = new WeightSearch(
                        new WeightLearner(task.setup.clauses(), Stages.fitting(settings), Stages.solving(settings)),
                        task.setup.training())
                .posterior();
        double[] z = new Random(seed).doubles(posterior.basis.size(), -1, 1).toArray();
        double[] gradient = new double[z.length];
        double value = posterior.evaluate(z, gradient, new double[z.length]);

        assertThat(value)
                .as("%s", task.network)
                .isCloseTo(task.loss(posterior.basis.weights(z), settings), within(1e-8));
        for (int k = 0; k < z.length; k++) {
            double[] up = z.clone();
            double[] down = z.clone();
            up[k] += 1e-5;
            down[k] -= 1e-5;
            double slope = (task.loss(posterior.basis.weights(up), settings)
                            - task.loss(posterior.basis.weights(down), settings))
                    / 2e-5;
            assertThat(gradient[k]).as("%s", task.network).isCloseTo(slope, within(1e-6));
        }
    }

    @Property(tries = 100, seed = "31")
    @FullSize(tries = 300)
    void eachOptimiserFindsTheOptimum(@ForAll long seed, @ForAll Optimizer optimizer, @ForAll boolean hidden) {
        var task = new Task(seed, hidden ? 4 : 0);
        Settings settings = Settings.builder().optimizer(optimizer).build();
        WeightLearner.Learned learned = task.learn(settings);
        // The perceptron's rate only falls, so it can run out of steps. It must then say so.
        Statistics.label("converged")
                .collect(learned.fit().converged())
                .coverage(coverage -> coverage.check(true).percentage(share -> share > 93));
        assertThat(learned.fit().converged() || optimizer == Optimizer.PERCEPTRON)
                .as("%s", task.network)
                .isTrue();
        task.assertMinimum(learned, settings, learned.fit().converged() ? 1e-3 : 0.3);
        assertThat(learned.fit().objective()).isCloseTo(task.loss(learned.values(), settings), within(1e-5));
    }

    @Property(tries = 80, seed = "32")
    @FullSize(tries = 200)
    void aLaplacePriorFindsItsOptimumWithExactZeros(@ForAll long seed, @ForAll boolean pseudo) {
        var task = new Task(seed, 0);
        Settings settings = Settings.builder()
                .laplacePrior(2.3)
                .loss(pseudo ? Settings.Loss.PSEUDO : Settings.Loss.LOG)
                .build();
        WeightLearner.Learned learned = task.learn(settings);
        task.assertMinimum(learned, settings, 1e-3);
        assertThat(learned.fit().converged()).isTrue();
        assertThat(Arrays.stream(learned.values())).noneMatch(weight -> weight != 0 && Math.abs(weight) < 1e-4);
        Statistics.label("some but not all are 0")
                .collect(Arrays.stream(learned.values()).anyMatch(weight -> weight == 0)
                        && Arrays.stream(task.soft)
                                .anyMatch(j -> learned.weights().get(j) != 0))
                .coverage(coverage -> coverage.check(true).percentage(share -> share > 25));
    }

    @Property(tries = 40, seed = "33")
    @FullSize(tries = 100)
    void sampledGradientsAgreeWithExactOnes(@ForAll long seed, @ForAll boolean mcsat, @ForAll boolean hidden) {
        var task = new Task(seed, hidden ? 4 : 0);
        Settings settings = Settings.builder()
                .method(mcsat ? Settings.Method.MCSAT : Settings.Method.GIBBS)
                .samples(16_000)
                .build();
        Posterior sampled = new WeightSearch(
                        new WeightLearner(task.setup.clauses(), Stages.fitting(settings), Stages.solving(settings)),
                        task.setup.training())
                .posterior();
        Assume.that(sampled.coupled.sampledVariables() > 0);
        double[] z = sampled.basis.start();
        double[] gradient = new double[z.length];
        sampled.evaluate(z, gradient, new double[z.length]);
        Vectors.add(gradient, 1, sampled.coupled.sample(sampled.basis, z, 1).gradient());
        for (int k = 0; k < z.length; k++) {
            double[] up = z.clone();
            up[k] += 1e-6;
            double slope =
                    (task.loss(sampled.basis.weights(up), settings) - task.loss(sampled.basis.weights(z), settings))
                            / 1e-6;
            assertThat(gradient[k]).as("%s", task.network).isCloseTo(slope, within(0.15));
        }
    }

    @Property(tries = 30, seed = "34")
    @FullSize(tries = 80)
    void learningWithChainsEndsNearTheOptimum(@ForAll long seed, @ForAll Optimizer optimizer, @ForAll boolean mcsat) {
        var task = new Task(seed, optimizer == Optimizer.EM ? 3 : 0);
        Settings.Builder settings = Settings.builder().optimizer(optimizer);
        double least = task.learn(settings.build()).fit().objective();
        WeightLearner.Learned learned =
                task.learn(settings.method(mcsat ? Settings.Method.MCSAT : Settings.Method.GIBBS)
                        .build());
        assertThat(task.loss(learned.values(), settings.build()))
                .as("%s", task.network)
                .isLessThan(least + 0.02);
        assertThat(learned.fit().converged()).as("%s", task.network).isTrue();
    }

    /** With unknown atoms, the first of these has a plateau on the way, and the second tempts a step far past the optimum. */
    @Test
    void learningWithChainsCrossesAPlateauAndDoesNotCycle() {
        for (long seed : new long[] {55, 62}) {
            learningWithChainsEndsNearTheOptimum(seed, Optimizer.EM, false);
            learningWithChainsEndsNearTheOptimum(seed, Optimizer.EM, true);
        }
    }

    @Property(tries = 200, seed = "35")
    void countsFromTheMostProbableWorldEqualEnumeration(@ForAll long seed, @ForAll boolean hidden) {
        var task = new Task(seed, hidden ? 4 : 0);
        Settings settings = Settings.builder()
                .mapCounts(true)
                .gaussianPrior(Double.POSITIVE_INFINITY)
                .build();
        Posterior posterior = new WeightSearch(
                        new WeightLearner(task.setup.clauses(), Stages.fitting(settings), Stages.solving(settings)),
                        task.setup.training())
                .posterior();
        double[] z = new Random(seed).doubles(posterior.basis.size(), -1, 1).toArray();
        ToDoubleFunction<double[]> margin = at -> {
            List<Double> weights =
                    Arrays.stream(posterior.basis.weights(at)).boxed().toList();
            return task.oracle.bestScore(Map.of(), weights) - task.oracle.bestScore(task.labels, weights);
        };
        double[] gradient = new double[z.length];
        assertThat(posterior.evaluateMostProbable(z, gradient)).isCloseTo(margin.applyAsDouble(z), within(1e-8));
        double[] moved = Arrays.stream(z).map(x -> x + 1e-7).toArray();
        assertThat(Arrays.stream(gradient).sum())
                .isCloseTo((margin.applyAsDouble(moved) - margin.applyAsDouble(z)) / 1e-7, within(1e-4));
    }

    /** All the atoms are bound to each other, so the network is sampled, but its likelihood is a sum over how many are true. */
    @Test
    void aWideNetworkLearnsTheWeightsThatItsSymmetryGives() {
        int[] trues = {3, 5, 8, 9, 12, 14, 6, 7};
        List<World> worlds = Arrays.stream(trues)
                .mapToObj(k -> World.parse(
                        "w" + k,
                        IntStream.rangeClosed(1, k)
                                .mapToObj(i -> "Up(" + i + ")\n")
                                .collect(Collectors.joining())))
                .toList();
        var notes = new Notes();
        Learned learned = new Hunch(
                        Settings.builder()
                                .target("Up")
                                .method(Settings.Method.GIBBS)
                                .build(),
                        notes)
                .learn(Model.parse("m.mln", "n = {1, ..., 30}\nUp(n)\na < b ^ Up(a) ^ Up(b)"), worlds);
        double[] w = learned.model()
                .text()
                .lines()
                .filter(line -> line.matches("// -?\\d.*"))
                .mapToDouble(line -> Double.parseDouble(line.split(" ", -1)[1]))
                .toArray();
        double[] mass = new double[31];
        mass[0] = 1;
        IntStream.range(0, 30).forEach(k -> mass[k + 1] = mass[k] * (30 - k) / (k + 1) * Math.exp(w[0] * k + w[1]));
        double total = Arrays.stream(mass).sum();
        double mean = IntStream.rangeClosed(0, 30)
                .mapToDouble(k -> k * mass[k] / total)
                .sum();
        double pairs = IntStream.rangeClosed(0, 30)
                .mapToDouble(k -> k * (k - 1) / 2.0 * mass[k] / total)
                .sum();

        assertThat(8 * mean + w[1] / 4).isCloseTo(Arrays.stream(trues).sum(), within(1.0));
        assertThat(8 * pairs + w[0] / 4)
                .isCloseTo(Arrays.stream(trues).map(k -> k * (k - 1) / 2).sum(), within(10.0));
        assertThat(learned.converged()).isTrue();
        assertThat(learned.objective()).isNaN();
        assertThat(notes.heard).anyMatch(note -> note.contains("learning sampled components with 240 variables"));
    }

    @Test
    void aHiddenClassIsFoundFromEqualWeights() {
        var data = new StringBuilder();
        IntStream.range(0, 40)
                .forEach(i -> Stream.of("A", "B", "C")
                        .forEach(p -> data.append((i % 2 == 0 ? "" : "!") + p + "(" + i + ")\n?H(" + i + ")\n")));
        String model = "H(n)\nA(n)\nB(n)\nC(n)\nH(x) <=> A(x)\nH(x) <=> B(x)\nH(x) <=> C(x)";
        for (Optimizer optimizer : List.of(Optimizer.LBFGS, Optimizer.EM)) {
            var hunch = new Hunch(
                    Settings.builder().target("A, B, C").optimizer(optimizer).build());
            Model learned = hunch.learn(Model.parse("m.mln", model), List.of(World.parse("d", data.toString())))
                    .model();
            assertThat(hunch.infer(learned, World.parse("new", "?H(1)\nA(1)\nB(1)"))
                            .get(0)
                            .probability())
                    .isGreaterThan(0.9);
        }
    }
}
