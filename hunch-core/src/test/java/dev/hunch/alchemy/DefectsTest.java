package dev.hunch.alchemy;

import static dev.hunch.optimize.Logistic.sigmoid;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.Prediction;
import dev.hunch.Score;
import dev.hunch.World;
import dev.hunch.common.InputException;
import dev.hunch.common.Metric;
import dev.hunch.common.Settings;
import dev.hunch.common.Settings.Method;
import dev.hunch.testing.Notes;
import dev.hunch.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The inputs on which Alchemy is wrong, with their right answers. */
class DefectsTest {
    private static final String RULE = "E(t)\nA(t)\nE(x) => A(x)\n";
    private static final String BLOCK = "hue = {R, G, B}\npot = {P}\nIs(pot, hue!)\n0.9 Is(p, R)\n-0.5 Is(p, B)\n";

    private Workbench alchemy;

    @BeforeEach
    void open(@TempDir Path folder) {
        alchemy = new Workbench(folder, new Notes());
    }

    /** The drop-in solves these exactly, so the samplers are run by name too. */
    private void assertEverywhere(String model, String evidence, String targets, String atom, double expected) {
        for (String method : List.of("", "-ms", "-p")) {
            assertThat(alchemy.infer(model, evidence, method + " -q " + targets).get(atom))
                    .isCloseTo(expected, within(6e-4));
        }
        for (Method method : List.of(Method.GIBBS, Method.MCSAT)) {
            Prediction sampled = new Hunch(Settings.builder()
                            .target(targets)
                            .method(method)
                            .samples(200_000)
                            .build())
                    .infer(Model.parse("model.mln", model), World.parse("evidence.db", evidence)).stream()
                            .filter(prediction -> prediction.atom().equals(atom))
                            .findFirst()
                            .orElseThrow();
            assertThat(sampled.probability())
                    .as("%s", method)
                    .isCloseTo(expected, within(6e-4 + 4 * sampled.standardError()));
            assertThat(sampled.standardError()).as("%s", method).isLessThan(0.02);
        }
    }

    @Test
    void mcSatIsUniformOverSolutions() {
        String declarations = "n = {1, ..., 8}\nA\nB(n)\n";
        assertEverywhere(declarations + "4.5 A\n2 A => B(x)", "", "A,B", "A", 0.493);
        assertEverywhere(declarations + "5.545 A\nA => B(x).", "", "A,B", "A", 0.5);
    }

    @Test
    void gibbsCrossesBetweenDistantModes() {
        String model = "Up(flag)\nRoped(flag, flag)\n14 Roped(a, b) => (Up(a) <=> Up(b))\n0.25 Up(a)";
        assertEverywhere(model, "Roped(F1,F2)\nRoped(F2,F3)\nRoped(F3,F4)\nRoped(F4,F1)", "Up", "Up(F1)", 0.731);
    }

    @Test
    void aBlockIsOneVariable() {
        assertEverywhere(BLOCK, "", "Is", "Is(P,R)", 0.605);
        assertEverywhere(BLOCK, "", "Is", "Is(P,B)", 0.149);
        assertThat(alchemy.infer(BLOCK, "", "-bp -q Is").get("Is(P,G)")).isCloseTo(0.246, within(6e-4));
        assertEverywhere(BLOCK, "!Is(P,R)", "Is", "Is(P,G)", 0.622);
    }

    @Test
    void aHardConjunctionHoldsAndIsWrittenAsItIs() {
        assertThat(alchemy.results("A\nB\nA ^ B.", "", "-q A,B")).containsExactly("A 1", "B 1");
        assertThat(alchemy.results(alchemy.learn("A\nB\nA ^ B.", "-ne A,B", "A\nB"), "", "-q A,B"))
                .containsExactly("A 1", "B 1");
    }

    @Test
    void anUnknownAtomOfAClosedPredicateIsSummedOut() {
        assertEverywhere("E(t)\nA(t)\n1 E(x) => A(x)", "?E(K)", "A", "A(K)", 0.594);
        String flags = "-g -ne A -gNoEqualPredWt";
        assertThat(Workbench.weights(alchemy.learn(RULE, flags, Workbench.twentyObjects() + "?E(K)")))
                .containsExactly(
                        Workbench.weights(alchemy.learn(RULE, flags, Workbench.twentyObjects())), within(1e-6));
    }

    @Test
    void aFunctionInANegatedAtomKeepsItsMeaning() {
        assertEverywhere("G(u)\nA(t)\nu f(t)\n1.5 G(f(x)) => A(x)", "U = f(K)\nU = f(L)", "A,G", "A(K)", 0.586);
        Map<String, Double> successor =
                alchemy.infer("n = {1, ..., 3}\nG(n)\nA(n)\n1.5 G(succ(x)) => A(x)", "G(2)", "-q A");
        assertThat(successor).containsOnly(Map.entry("A(1)", 0.817574), Map.entry("A(2)", 0.5), Map.entry("A(3)", 0.5));
    }

    @Test
    void weakOrderingsIncludeEquality() {
        String model = "n = {1, 2}\nLow(n, n)\nHigh(n, n)\nLow(x, y) <=> x <= y.\nHigh(x, y) <=> x >= y.";
        assertThat(alchemy.results(model, "", "-m -q Low,High"))
                .containsExactly("Low(1,1)", "Low(1,2)", "Low(2,2)", "High(1,1)", "High(2,1)", "High(2,2)");
    }

    @Test
    void arithmeticWithANumberIsComputed() {
        assertThat(alchemy.results("n = {1, ..., 4}\nA(n)\nB(n)\n2 B(x) => A(x + 1)", "B(2)", "-q A"))
                .containsExactly("A(1) 0.5", "A(2) 0.5", "A(3) 0.880797", "A(4) 0.5");
    }

    @Test
    void quantifiersKeepTheirOrder() {
        assertEverywhere("t = {K, L}\nG(t, t)\nEXIST x FORALL y G(x,y).", "", "G", "G(K,L)", 5.0 / 7);
    }

    @Test
    void aWeightOfTenIsSoft() {
        assertThat(alchemy.infer("A\n10 A", "", "-q A").get("A")).isCloseTo(sigmoid(10), within(1e-6));
        String model = "t = {K}\nA(t)\nE(t)\nF(t)\n5 A(x)\n5 E(x) => A(x)\n5 F(x) => A(x)\n-15 A(K)";
        assertThat(alchemy.results(model, "E(K)\nF(K)", "-q A")).containsExactly("A(K) 0.5");
    }

    @Test
    void beliefPropagationKeepsAHardClauseHard() {
        assertThat(alchemy.infer("A\nB\nA v B.\n-12 A\n-12 B", "", "-bp -q A,B").get("A"))
                .isCloseTo(0.5, within(1e-5));
    }

    @Test
    void aConjunctionsWeightIsItsPriorMean() {
        String learned = alchemy.learn(
                "E(t)\nA(t)\n3 E(x) ^ A(x)", "-ne A -priorStdDev 0.001 -noAddUnitClauses", Workbench.twentyObjects());
        assertThat(Workbench.weights(learned)).containsExactly(new double[] {3}, within(1e-4));
        assertThat(alchemy.infer(learned, "E(K)", "-q A").get("A(K)")).isCloseTo(sigmoid(3), within(1e-5));
    }

    /** An atom is free only if the other is true: that is so five times, and four times it is true. */
    @Test
    void aFormulaInBracketsIsOneFeatureInPseudoLikelihood() {
        String model = "E(t)\nA(t)\nB(t)\n[E(x) => A(x) ^ B(x)]";
        String data = "E(K)\nE(L)\nE(M)\nE(N)\nA(K)\nB(K)\nA(L)\nB(L)\nA(M)";
        assertThat(Workbench.weights(alchemy.learn(model, "-g -ne A,B -noAddUnitClauses", data)))
                .containsExactly(new double[] {Math.log(4)}, within(1e-3));
        assertThat(Workbench.weights(alchemy.learn(model, "-g", data))).hasSize(4);
    }

    @Test
    void aFixedWeightStaysAndTheOthersKeepTheirPlaces() {
        String model = "E(t)\nA(t)\n0.5. A(x)\nE(x) => A(x)";
        String learned = alchemy.learn(model, "-g -ne A -noPrior -noAddUnitClauses", Workbench.twentyObjects());
        assertThat(Workbench.weights(learned)).containsExactly(new double[] {0.5, Math.log(4) - 0.5}, within(1e-6));
        assertThat(learned).contains("\n0.5.  A(a1)\n");
    }

    @Test
    void perConstantWeightsSpanDatabasesWithDifferentConstants() {
        String learned = alchemy.learn(
                "Has(t, word)\nA(t)\nHas(x, +w) => A(x)",
                "-ne A -multipleDatabases -noAddUnitClauses -noPrior",
                "Has(K,Oak)\nHas(L,Oak)\nHas(M,Oak)\nA(K)\nA(L)",
                "Has(P,Ash)\nHas(Q,Ash)\nHas(R,Ash)\nHas(S,Ash)\nA(P)");
        assertThat(learned).containsSubsequence("Has(x,Ash) =>", "Has(x,Oak) =>");
        assertThat(Workbench.weights(learned)).containsExactly(new double[] {-Math.log(3), Math.log(2)}, within(1e-6));
    }

    @Test
    void multipleDatabasesKeepTheirEvidence() throws IOException {
        List<String> areas = new ArrayList<>();
        for (Path area : SharedData.uwCse()) {
            areas.add(Files.readString(area)
                    .replaceAll("(?m)^(?!student|professor|ta\\(|taughtBy|publication|advisedBy).*\\R", ""));
        }
        String rules = new Hunch(Settings.defaults())
                .translate(Model.read(SharedData.file("models/uw-as-printed.foci")), "mln-clause", List.of());
        String learned = alchemy.learn(
                rules,
                "-d -ne advisedBy -multipleDatabases",
                areas.subList(1, 5).toArray(String[]::new));
        Map<String, Double> inferred =
                alchemy.infer(learned, areas.get(0).replaceAll("advisedBy.*\\R", ""), "-q advisedBy");

        Score ai = new Hunch(Settings.builder().rows(List.of("mln-clause")).build())
                .compare(
                        List.of(Model.read(SharedData.file("models/uw-as-printed.foci"))),
                        SharedData.uwCse().stream().map(World::read).toList())
                .rows()
                .get(0)
                .folds()
                .get(0);
        ai.predictions()
                .forEach(example ->
                        assertThat(inferred.get(example.atom())).isCloseTo(example.probability(), within(1e-6)));
        // With equal probabilities as one tie. A sampler breaks ties by noise, and Alchemy then scores 0.36 to 0.37.
        assertThat(ai.metric(Metric.AUC_PR)).isCloseTo(0.347, within(0.001));
    }

    @Test
    void aHardExistIsWrittenSoThatItReadsBack() {
        String learned = alchemy.learn("t = {K, L}\nA(t)\nEXIST x A(x).", "-ne A -priorStdDev 1e-9", "A(K)");
        assertThat(learned).doesNotContain("..");
        assertThat(alchemy.results(learned, "", "-q A")).containsExactly("A(K) 0.666667", "A(L) 0.666667");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-d -noPrior", "-g -noPrior", "-d -noPrior -infer -p", "-d -noPrior -infer -ms_-lazy"})
    void learningWithoutAPriorGivesTheLogOdds(String flags) {
        assertThat(Workbench.weights(alchemy.learn(RULE, flags + " -ne A", Workbench.twentyObjects())))
                .containsExactly(new double[] {Math.log(4 / (3.0 / 7)), 0, Math.log(3.0 / 7)}, within(1e-5));
    }

    @Test
    void lazyInferenceADoubleNegationAndAnIntegerInAPatternAreAccepted() {
        assertThat(alchemy.results("n = {1, 2}\nA(n, n)\n1 !(!A(x, y))", "", "-ms -lazy -q A(2,x)"))
                .containsExactly("A(2,1) 0.731059", "A(2,2) 0.731059");
        assertThat(alchemy.notes().heard).anyMatch(note -> note.contains("no effect") && note.endsWith("-lazy"));
    }

    @Test
    void aParseErrorIsAFault() {
        assertThatThrownBy(() -> alchemy.results("A\n1 A ^ (", "", "-q A"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("model.mln:2");
    }
}
