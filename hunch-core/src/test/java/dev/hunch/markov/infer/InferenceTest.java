package dev.hunch.markov.infer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.Prediction;
import dev.hunch.World;
import dev.hunch.common.InputException;
import dev.hunch.common.Settings;
import dev.hunch.common.Settings.Method;
import dev.hunch.markov.ground.GroundMln;
import dev.hunch.network.GroundNetwork;
import dev.hunch.network.JunctionTree;
import dev.hunch.network.Scratch;
import dev.hunch.testing.AllWorlds;
import dev.hunch.testing.FullSize;
import dev.hunch.testing.MarkovSetup;
import dev.hunch.testing.Notes;
import dev.hunch.testing.RandomNetwork;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class InferenceTest {
    private final Notes notes = new Notes();

    private List<Prediction> infer(String model, String data, Settings.Builder settings) {
        return new Hunch(settings.build(), notes).infer(Model.parse("model.mln", model), World.parse("data.db", data));
    }

    private List<Prediction> infer(RandomNetwork network, Settings.Builder settings) {
        return infer(network.model(), network.data(), settings.target(RandomNetwork.TARGETS));
    }

    private static Settings.Builder by(Method method) {
        return Settings.builder().method(method);
    }

    @Property(tries = 350, seed = "20")
    @FullSize(tries = 1500)
    void exactInferenceEqualsEnumeration(@ForAll long seed, @ForAll boolean large) {
        var network = new RandomNetwork(seed, false, large ? 3 : 2, 10);
        var oracle = new AllWorlds(network, network.known);
        Statistics.label("possible").collect(!oracle.isContradictory()).coverage(coverage -> {
            coverage.check(true).percentage(share -> share > 60);
            coverage.check(false).percentage(share -> share > 3);
        });
        if (oracle.isContradictory()) {
            for (Method method : EnumSet.complementOf(EnumSet.of(Method.LIFTED))) {
                assertThatThrownBy(() -> infer(network, by(method).samples(32)), "%s", network)
                        .isInstanceOf(InputException.class)
                        .hasMessageContainingAll("model.mln:", "hard formula");
            }
            return;
        }
        List<Prediction> predictions = infer(network, by(Method.AUTO));
        assertThat(predictions).extracting(Prediction::atom).containsExactlyInAnyOrderElementsOf(oracle.queries());
        for (Prediction prediction : predictions) {
            assertThat(prediction.probability())
                    .as("%s in%n%s", prediction, network)
                    .isCloseTo(oracle.marginal(prediction.atom()), within(1e-10));
            assertThat(prediction.standardError()).isZero();
        }
    }

    @Property(tries = 150, seed = "21")
    @FullSize(tries = 500)
    void theMostProbableWorldHasTheBestScore(@ForAll long seed) {
        var network = new RandomNetwork(seed, false, 3, 10);
        var oracle = new AllWorlds(network, network.known);
        Assume.that(!oracle.isContradictory());
        List<Prediction> world = infer(network, by(Method.MAP));
        assertThat(world).allMatch(atom -> atom.probability() == 0 || atom.probability() == 1);
        Map<String, Boolean> values =
                world.stream().collect(Collectors.toMap(Prediction::atom, atom -> atom.probability() == 1));
        assertThat(oracle.bestScore(values, network.weights))
                .as("%s", network)
                .isCloseTo(oracle.bestScore(Map.of(), network.weights), within(1e-9));
    }

    /** One atom of each network is scored for coverage, since the errors of its atoms go together. */
    @ParameterizedTest
    @EnumSource(names = {"GIBBS", "MCSAT"})
    void samplersConvergeAndTheirErrorsAreAsLargeAsTheySay(Method method) {
        List<Double> standardised = new ArrayList<>();
        int warned = 0;
        for (int seed = 0; standardised.size() < 400; seed++) {
            var network = new RandomNetwork(seed, false, 2 + seed % 2, 9);
            var oracle = new AllWorlds(network, network.known);
            if (oracle.isContradictory()) {
                continue;
            }
            notes.heard.clear();
            List<Prediction> predictions =
                    infer(network, by(method).samples(4000).seed(seed));
            if (notes.heard.stream().anyMatch(note -> note.contains("disagree"))) {
                warned++;
                continue;
            }
            for (Prediction atom : predictions) {
                assertThat(atom.probability())
                        .as("%s in%n%s", atom, network)
                        .isCloseTo(oracle.marginal(atom.atom()), within(6 * atom.standardError() + 0.004));
            }
            predictions.stream()
                    .filter(atom -> atom.standardError() > 1e-4)
                    .findFirst()
                    .ifPresent(atom -> standardised.add(
                            Math.abs(atom.probability() - oracle.marginal(atom.atom())) / atom.standardError()));
        }
        assertThat(warned).isLessThan(20);
        assertThat(standardised.stream().filter(z -> z < 1).count() / 400.0).isBetween(0.62, 0.80);
        assertThat(standardised.stream().filter(z -> z < 2).count() / 400.0).isBetween(0.92, 0.99);
    }

    @ParameterizedTest
    @EnumSource(names = {"GIBBS", "MCSAT"})
    void samplersCrossWhatNoSingleChangeCanCross(Method method) {
        String model = """
                n = {1, ..., 30}
                Up(n)
                Seat(guest, chair!)
                guest = {A, B, C}
                chair = {X, Y, Z}
                Up(a) <=> Up(succ(a)).
                1 Up(1)
                Seat(g, c) ^ Seat(h, c) => g = h.
                1 Seat(A, X)
                """;
        List<Prediction> predictions = infer(model, "", by(method).target("Up, Seat"));
        assertThat(predictions.get(7).probability()).isCloseTo(Math.E / (1 + Math.E), within(0.03));
        assertThat(predictions.get(30).probability()).isCloseTo(Math.E / (2 + Math.E), within(0.03));
        assertThat(notes.heard).noneMatch(note -> note.contains("disagree"));
    }

    private static final String CROWD = """
            n = {1, ..., 40}
            Up(n)
            Lone
            WEIGHT Up(a) <=> Up(b)
            1 Lone
            """;

    @Test
    void autoSamplesWhatIsTooWideAndSaysSo() {
        String unliftable = CROWD.replace("WEIGHT", "0.02") + "\n0.01 a < b => (Up(a) <=> Up(b))\n";
        List<Prediction> predictions = infer(unliftable, "", by(Method.AUTO).target("Up, Lone"));
        assertThat(predictions.get(0).probability())
                .isCloseTo(0.5, within(4 * predictions.get(0).standardError()));
        assertThat(predictions.get(40).standardError()).isZero();
        assertThat(notes.heard)
                .singleElement()
                .asString()
                .contains("1 atom exactly and 40 atoms by Gibbs", "largest standard error");
        assertThatThrownBy(() -> infer(
                        CROWD.replace("WEIGHT", "0.02"), "", by(Method.EXACT).target("Up")))
                .hasMessageContainingAll("model.mln:4", "40 variables", "too tightly");
    }

    @Test
    void chainsThatStayInDifferentModesAreReported() {
        List<Prediction> predictions = infer(
                CROWD.replace("WEIGHT", "1"), "", by(Method.GIBBS).target("Up").samples(320)); // too few to temper
        assertThat(predictions.get(0).standardError()).isGreaterThan(0.1);
        assertThat(notes.heard)
                .anyMatch(note -> note.contains("chains disagree on 40 atoms")
                        && note.contains("held apart by the formula at model.mln:4"));
    }

    @Test
    void exactInferenceHoldsALongChainWithLargeWeights() {
        String model = "n = {1, ..., 3000}\nUp(n)\n4000 Up(a) <=> Up(succ(a))\n900 Up(1)\n-899 Up(3000)";
        assertThat(infer(model, "", by(Method.AUTO).target("Up")))
                .hasSize(3000)
                .allSatisfy(atom -> assertThat(atom.probability()).isCloseTo(1 / (1 + Math.exp(-1)), within(1e-9)));
    }

    /** Ground clauses over propositions and blocks. In a tree, each clause has one variable that an earlier one has. */
    private static String propositional(Random random, int variables, int clauses, boolean tree) {
        var text = new StringBuilder("n = {0, ..., " + (variables - 1) + "}\nhue = {U, V, W}\nP(n)\nK(n, hue!)\n");
        IntFunction<String> literal = v -> (random.nextBoolean() ? "!" : "")
                + (v % 5 == 4 ? "K(" + v + "," + "UVW".charAt(random.nextInt(3)) + ")" : "P(" + v + ")");
        IntStream.range(0, variables).forEach(v -> text.append(random.nextGaussian() + " " + literal.apply(v) + "\n"));
        for (int clause = 0, next = 1; clause < clauses && next < variables; clause++) {
            var line = new StringJoiner(" v ").add(literal.apply(random.nextInt(tree ? next : variables)));
            for (int more = 1 + random.nextInt(2); more > 0 && next < variables; more--) {
                line.add(literal.apply(tree ? next++ : random.nextInt(variables)));
            }
            text.append(
                    random.nextInt(12) == 0 && line.length() > 18
                            ? line + ".\n"
                            : 2 * random.nextGaussian() + " " + line + "\n");
        }
        return text.toString();
    }

    @Property(tries = 200, seed = "22")
    void beliefPropagationIsExactOnTrees(@ForAll long seed) {
        String model = propositional(new Random(seed), 25, 25, true);
        List<Prediction> exact = infer(model, "", by(Method.EXACT).target("P, K"));
        List<Prediction> beliefs = infer(model, "", by(Method.BP).target("P, K"));
        for (int i = 0; i < exact.size(); i++) {
            assertThat(beliefs.get(i).probability())
                    .as(model)
                    .isCloseTo(exact.get(i).probability(), within(1e-6));
        }
        assertThat(notes.heard.get(notes.heard.size() - 1)).contains("it converged in");
    }

    @Test
    void beliefPropagationSaysWhenItHasNotConverged() {
        infer(
                propositional(new Random(1), 25, 60, false),
                "",
                by(Method.BP).target("P, K").samples(3));
        assertThat(notes.heard).singleElement().asString().contains("did not converge in 3 rounds");
    }

    @Property(tries = 150, seed = "23")
    void maxWalkSatFindsWhatTheJunctionTreeFinds(@ForAll long seed) {
        double gap = maxWalkSatGap(seed);
        assertThat(gap).isBetween(-1e-9, 1.0);
        Statistics.label("optimal")
                .collect(gap < 1e-9)
                .coverage(coverage -> coverage.check(true).percentage(share -> share > 95));
    }

    /** Walks that only mend what they break end 2 to 14 changes away from the optima of these networks. */
    @ParameterizedTest
    @ValueSource(longs = {33_634, 33_700, 33_910, 33_969})
    void maxWalkSatFollowsWhatAChangeSetsFree(long seed) {
        assertThat(maxWalkSatGap(seed)).isCloseTo(0, within(1e-9));
    }

    /** How much more the search's world costs than the most probable one. */
    private static double maxWalkSatGap(long seed) {
        var setup = MarkovSetup.of(propositional(new Random(seed), 40, 70, false), "", "P, K");
        GroundMln grounding = setup.ground();
        Component largest =
                Component.of(grounding, grounding.network(), grounding.coupled(grounding.network()), new BitSet())
                        .stream()
                        .max(Comparator.comparingInt(
                                component -> component.network().variables()))
                        .orElseThrow();
        GroundNetwork part = largest.network();
        double[] costs = part.costs(grounding.rows().costs(setup.stated()));
        int[] best = JunctionTree.of(part, JunctionTree.Budget.CHEAP)
                .orElseThrow()
                .mostProbable(costs, new Scratch())
                .orElseThrow();
        int[] found = MaxWalkSat.search(largest, costs, new SplittableRandom(seed));
        return part.termsIn(found).mapToDouble(t -> costs[t]).sum()
                - part.termsIn(best).mapToDouble(t -> costs[t]).sum();
    }
}
