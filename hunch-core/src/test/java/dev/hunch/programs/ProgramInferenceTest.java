package dev.hunch.programs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.Explanation;
import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.Prediction;
import dev.hunch.World;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.testing.Notes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProgramInferenceTest {
    private static final String PIPES = "pipe(a). pipe(b). above(a,hall). above(b,hall).\n";
    private static final String PROBLOG = """
            0.2::leaks(P) :- pipe(P).
            0.5::damp(R) :- above(P,R), leaks(P).  % either pipe will do
            0.6::mould(R); 0.3::rot(R) :- damp(R).
            evidence(mould(hall), false).
            """;
    private static final String HOUSE = "pipe(a)\npipe(b)\nroom(hall)\nabove(a,hall)\nabove(b,hall)\n";

    private final Notes notes = new Notes();

    private Map<String, Double> infer(Settings.Builder settings, Model model, World world) {
        return new Hunch(settings.build(), notes)
                .infer(model, world).stream().collect(Collectors.toMap(Prediction::atom, Prediction::probability));
    }

    private Map<String, Double> infer(String name, String text, World world) {
        return infer(Settings.builder(), Model.parse(name, text), world);
    }

    private static void assertHas(Map<String, Double> answers, String atom, double probability) {
        assertThat(answers.get(atom)).as(atom).isCloseTo(probability, within(1e-6));
    }

    @Test
    void aProbLogProgramTakesItsFactsFromItselfOrFromData() {
        for (Map<String, Double> answers : List.of(
                infer("house.pl", PIPES + PROBLOG, World.none()),
                infer("house.problog", PROBLOG, World.parse("house", HOUSE.replace("room(hall)\n", ""))))) {
            assertThat(answers).containsOnlyKeys("leaks(a)", "leaks(b)", "damp(hall)", "rot(hall)");
            assertHas(answers, "leaks(a)", 0.151242);
            assertHas(answers, "damp(hall)", 0.085779);
            assertHas(answers, "rot(hall)", 0.064334);
        }
        assertThat(notes.heard).isEmpty();
    }

    @Test
    void aPrimulaNetworkHasItsWorkedValues() {
        String network = """
                leaks([pipe]p) = 0.2;
                damp([room]r) = WIF 0.9 THEN COMBINE WIF leaks(p) THEN 0.5 ELSE 0 WITH n-or FORALL p WHERE above(p,r) ELSE 0.1;
                """;
        assertHas(infer("house.rbn", network, World.parse("house", HOUSE)), "damp(hall)", 0.181);
        assertHas(infer("house.rbn", network, World.parse("house", HOUSE + "damp(hall)")), "leaks(a)", 0.558011);
        assertThat(notes.heard).isEmpty();
    }

    @Test
    void anExactTranslationSumsOutWhatIsNotAskedFor() {
        String network = """
                leaks([pipe]p) = 0.2;
                damp([room]r) = WIF 0.9 THEN COMBINE WIF leaks(p) THEN 0.5 ELSE 0 WITH n-or FORALL p WHERE above(p,r) ELSE 0.1;
                """;
        Model exact = Model.parse(
                "house.mln",
                new Hunch(Settings.defaults()).translate(Model.parse("house.rbn", network), "mln-exact", List.of()));
        World damp = World.parse("house", HOUSE + "damp(hall)");
        assertHas(infer(Settings.builder().target("leaks"), exact, damp), "leaks(a)", 0.558011);
        assertHas(infer(Settings.builder().target("damp"), exact, World.parse("house", HOUSE)), "damp(hall)", 0.181);
    }

    @Test
    void theDataOfATranslationKeepsObjectsThatNoFactNames() {
        Model network = Model.parse("any.rbn", "on(x) = 0.3; any() = COMBINE on(x) WITH n-or FORALL x WHERE true;");
        var hunch = new Hunch(Settings.defaults());
        List<String> lines = hunch.derive(network, List.of(World.parse("two", "object = {a, b}")))
                .get(0);
        Model exact = Model.parse("any.mln", hunch.translate(network, "mln-exact", List.of()));
        World derived = World.parse("derived", String.join("\n", lines));
        assertHas(infer(Settings.builder().target("any"), exact, derived), "any", 1 - 0.7 * 0.7);
    }

    @Test
    void theDataOfATranslationLeavesItsTestsToIt() {
        Model program = Model.parse("m.pl", "n(1). n(2). n(3). 0.9::topped(Z) :- n(X), n(Z), X >= Z.");
        var hunch = new Hunch(Settings.defaults());
        World derived = World.parse(
                "derived",
                String.join("\n", hunch.derive(program, List.of(World.none())).get(0)));
        Model exact = Model.parse("m.mln", hunch.translate(program, "mln-exact", List.of()));
        Map<String, Double> answers = infer(Settings.builder().target("topped"), exact, derived);
        assertHas(answers, "topped(1)", 0.999);
        assertHas(answers, "topped(3)", 0.9);
    }

    @Test
    void aProbabilityMayStartWithItsPoint() {
        assertHas(infer("coin.pl", ".25::a. .5::b :- a. query(b).", World.none()), "b", 0.125);
    }

    @ParameterizedTest
    @ValueSource(strings = {"evidence(wet, true).", "evidence(damp(hall), true).", "query(wet)."})
    void evidenceAndQueriesInDataAreRefusedByName(String line, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("seen.pl"), line);
        assertThatThrownBy(() -> infer("house.pl", PIPES + PROBLOG + "0.5::wet.", World.read(file)))
                .hasMessageContaining("seen.pl:1:1: ProbLog's")
                .hasMessageContaining("is read in a program, and not in data");
    }

    @Test
    void aBayesianLogicProgramHasItsWorkedValues() {
        String program = PIPES + """
                combining_rule(damp/1, mean).
                leaks(P) | pipe(P).  cpd(0.2).
                damp(R) | above(P,R), leaks(P).  cpd(true, 0.7). cpd(false, 0.1).
                """;
        assertHas(infer("house.blp", program, World.none()), "damp(hall)", 0.22);
        assertHas(infer("house.blp", program + "evidence(damp(hall)).", World.none()), "leaks(a)", 0.418182);
    }

    @Test
    void aTargetChoosesWhatIsShownAndChangesNoProbability() {
        Model model = Model.parse("house.problog", PIPES + PROBLOG + "query(rot(hall)).");
        Map<String, Double> answers = infer(Settings.builder().target("leaks(a)"), model, World.none());
        assertThat(answers).containsOnlyKeys("leaks(a)");
        assertHas(answers, "leaks(a)", 0.151242);
    }

    @Test
    void anAtomThatListedDataLeavesOutIsStillUnknown() {
        Model model = Model.parse("house.problog", PIPES + PROBLOG);
        assertHas(
                infer(Settings.builder().listed(true), model, World.parse("asked", "?leaks(a)")), "leaks(a)", 0.151242);
    }

    @Test
    void aQueryIsAnsweredIfItIsObservedOrCertainOrImpossibleOrNegated() {
        Map<String, Double> answers = infer(
                "house.problog",
                PIPES + PROBLOG + "query(mould(hall)). query(pipe(_)). query(leaks(hall)). query(\\+ damp(hall)).",
                World.none());
        assertHas(answers, "not_damp(hall)", 1 - 0.085779);
        assertThat(answers)
                .hasSize(5)
                .containsAllEntriesOf(Map.of("mould(hall)", 0.0, "pipe(a)", 1.0, "pipe(b)", 1.0, "leaks(hall)", 0.0));
    }

    @Test
    void aVariableThatEachCallBindsRangesOverAllObjects() {
        assertHas(infer("m.problog", "0.5::on(X). both :- on(a), on(b). query(both).", World.none()), "both", 0.25);
    }

    @Test
    void aNoisyOrOfManyCausesIsExact() {
        String coins = IntStream.range(0, 60).mapToObj(i -> "coin(c" + i + ").").collect(Collectors.joining(" "));
        String rules =
                "0.02::heads(C) :- coin(C). 0.1::alarm. 0.5::alarm :- heads(_). 0.3::call :- heads(_). query(heads(c7)). query(call).";
        Map<String, Double> answers = infer(
                Settings.builder().method(Settings.Method.EXACT),
                Model.parse("m.problog", coins + " " + rules + " evidence(alarm)."),
                World.none());
        double alarm = 1 - 0.9 * Math.pow(0.99, 60);
        double neither = 0.9 * Math.pow(0.98 + 0.02 * 0.5 * 0.7, 60);
        assertHas(answers, "heads(c7)", 0.02 * (1 - 0.9 * 0.5 * Math.pow(0.99, 59)) / alarm);
        assertHas(answers, "call", 1 - (Math.pow(1 - 0.02 * 0.3, 60) - neither) / alarm);
    }

    @Test
    void samplingUnderCertainRulesAndEvidenceComesWithAWarning() {
        infer(
                Settings.builder().method(Settings.Method.GIBBS),
                Model.parse("house.problog", PIPES + PROBLOG),
                World.none());
        assertThat(notes.heard).anyMatch(note -> note.contains("rules that are certain"));
    }

    @Test
    void largeLogOddsCancel() {
        String data =
                IntStream.range(0, 500).mapToObj(i -> "vote(v" + i + ")\n").collect(Collectors.joining());
        String network = "wins() = COMBINE COMBINE 3 WITH sum FORALL v WHERE vote(v), -1499 WITH l-reg;";
        assertHas(infer("m.rbn", network, World.parse("votes", data)), "wins", 1 / (1 + Math.exp(-1)));
    }

    @Test
    void anExplanationSpeaksOnlyOfWhatTheUserWrote() {
        Model model = Model.parse("house.problog", PIPES + PROBLOG + "evidence(leaks(a)). evidence(\\+leaks(b)).");
        Explanation.Contribution reason = new Hunch(Settings.defaults())
                .explain(model, World.none(), "damp(hall)")
                .contributions()
                .get(1);
        assertThat(reason.rule()).isEqualTo("0.5::damp(R) :- above(P,R), leaks(P).");
        assertThat(reason.place()).isEqualTo("house.problog:3");
        assertThat(reason.groundings())
                .flatExtracting(Explanation.Groundings::facts)
                .containsExactly("above(a,hall), leaks(a)", "above(b,hall)");
    }

    @Test
    void anExplanationRoundsTheProbabilitiesThatTheTranslationWorkedOut() {
        Model model = Model.parse("coin.problog", "0.1::heads; 0.3::tails. evidence(heads, false).");
        assertThat(new Hunch(Settings.defaults())
                        .explain(model, World.none(), "tails")
                        .contributions())
                .flatExtracting(Explanation.Contribution::groundings)
                .extracting(Explanation.Groundings::description)
                .containsExactly("with the probability 0.33333333");
    }

    @Test
    void aModelWithoutFactsOfItsOwnNeedsData() {
        assertThatThrownBy(() -> infer("m.foci", "p(t) If {} Qinf p(X). base -> 0.5", World.none()))
                .isInstanceOf(UsageException.class)
                .hasMessage("m.foci holds no facts of its own, so it needs --data");
    }
}
