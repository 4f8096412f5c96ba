package dev.hunch.programs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.Comparison;
import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.Prediction;
import dev.hunch.World;
import dev.hunch.common.Settings;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProgramLearningTest {
    private final Hunch hunch = new Hunch(Settings.builder().dirichletPrior(0).build());

    /** Of 20 pipes, each above a room of its own, 10 leak. Of those rooms 7 are damp, and of the others 2. */
    private static World houses(String more) {
        var data = new StringBuilder();
        for (int i = 0; i < 20; i++) {
            data.append("pipe(p%1$d)\nroom(r%1$d)\nabove(p%1$d,r%1$d)\n".formatted(i));
            data.append(i < 10 ? "leaks(p" + i + ")\n" : "").append(i < 7 || i >= 18 ? "damp(r" + i + ")\n" : "");
        }
        return World.parse("houses", data + more);
    }

    /** Learns, saves the text under the model's own name, and asks that about one room under a pipe that leaks and one that does not. */
    private Map<String, Double> learned(String name, String text) {
        Model reopened = Model.parse(
                name,
                hunch.learn(Model.parse(name, text), List.of(houses("")))
                        .model()
                        .text());
        World world = World.parse(
                "new",
                "pipe(a)\npipe(b)\npipe(c)\nroom(wet)\nroom(dry)\nabove(a,wet)\nabove(b,dry)\nleaks(a)\n!leaks(b)");
        return hunch.infer(reopened, world).stream()
                .collect(Collectors.toMap(Prediction::atom, Prediction::probability));
    }

    private static void assertRates(Map<String, Double> answers, double leaks, double wet, double dry) {
        assertThat(Stream.of("leaks(c)", "damp(wet)", "damp(dry)")
                        .mapToDouble(answers::get)
                        .toArray())
                .containsExactly(new double[] {leaks, wet, dry}, within(1e-5));
    }

    @Test
    void probLogLearnsItsOpenProbabilitiesAndKeepsTheOthers() {
        assertRates(
                learned(
                        "m.problog",
                        "0.3::leaks(P) :- pipe(P). t(_)::damp(R) :- room(R). t(0.5)::damp(R) :- above(P,R), leaks(P)."),
                0.3,
                0.7,
                0.2);
        assertRates(
                learned(
                        "m.problog",
                        "t(_)::leaks(P) :- pipe(P). 0.1::damp(R) :- room(R). t(_)::damp(R) :- above(P,R), leaks(P)."),
                0.5,
                0.7,
                0.1);
    }

    @Test
    void primulaLearnsItsParameters() {
        String leaks = "leaks([pipe]p) = #rate;\n@under(r) = ";
        assertRates(
                learned("m.rbn", leaks + "n-or{(leaks(p) : #wet, #dry) | p : above(p,r)}; damp([room]r) = @under(r);"),
                0.5,
                0.7,
                0.2);
        assertRates(
                learned(
                        "m.rbn",
                        leaks
                                + "sum{($gain * leaks(p)) | p : above(p,r)}; damp([room]r) = COMBINE $bias, @under(r) WITH l-reg;"),
                0.5,
                0.7,
                0.2);
    }

    @Test
    void onlyTheOpenNumbersAreParameters() {
        Model model = Model.parse(
                "m.rbn", "leaks([pipe]p) = #rate; damp([room]r) = (0.5 : n-or{leaks(p) | p : above(p,r)}, 0.2);");
        assertThat(hunch.learn(model, List.of(houses(""))).parameters())
                .isEqualTo(Map.of("#rate", Map.of("base", 0.5)));
    }

    @Test
    void aBayesianLogicProgramLearnsItsTables() {
        assertRates(
                learned("m.blp", "combining_rule(damp/1, mean). leaks(P) | pipe(P). damp(R) | above(P,R), leaks(P)."),
                0.5,
                0.7,
                0.2);
    }

    /** Each room has a second instance, of the entry e. Its rate is then (t + e) / 2, which can be 0.7 and 0.2 only if e is 0.4. */
    @Test
    void aPooledMeanIsLearnedThroughBothClauses() {
        assertRates(
                learned(
                        "m.blp",
                        "combining_rule(damp/1, mean). leaks(P) | pipe(P). damp(R) | room(R). damp(R) | above(P,R), leaks(P)."),
                0.5,
                0.7,
                0.2);
    }

    @Test
    void theHeadsOfADisjunctionAreLearnedIfTheyShowItsChoice() {
        Model model = Model.parse(
                "m.problog", "t(_)::colour(B,red); 0.25::colour(B,blue); t(_)::colour(B,green) :- ball(B).");
        World balls = World.parse(
                "balls", "ball(1)\nball(2)\nball(3)\nball(4)\ncolour(1,red)\ncolour(2,red)\ncolour(3,green)");
        assertThat(hunch.infer(hunch.learn(model, List.of(balls)).model(), World.parse("new", "ball(5)")).stream()
                        .mapToDouble(Prediction::probability)
                        .toArray())
                .containsExactly(new double[] {0.25, 0.1875, 0.375}, within(1e-5));
    }

    @Test
    void whatAProgramsOwnEvidenceLeavesOutIsUnknown() {
        Model model = Model.parse(
                "m.problog", "c(1). c(2). c(3). c(4). t(_)::up(C) :- c(C). evidence(up(1)). evidence(up(2), false).");
        assertThat(hunch.learn(model, List.of(World.none())).parameters().values())
                .containsExactly(Map.of("base", 0.5));
    }

    @Test
    void aFixedPartMayHaveStepsWithNoLabel() {
        assertRates(
                learned(
                        "m.rbn",
                        "leaks([pipe]p) = #rate; damp([room]r) = (0.5 : n-or{leaks(p) | p : above(p,r)}, 0.2);"),
                0.5,
                0.6,
                0.1);
    }

    @Test
    void whatWouldNotBeExactIsRefused() {
        Model hidden = Model.parse(
                "m.rbn", "leaks([pipe]p) = 0.5;\ndamp([room]r) = (n-or{leaks(p) | p : above(p,r)} : #wet, #dry);");
        assertThatThrownBy(() -> hunch.learn(hidden, List.of(houses(""))))
                .hasMessageStartingWith("m.rbn:2:52: a probability here cannot be learned exactly");
        Model plain = Model.parse("m.problog", "0.5::leaks(P) :- pipe(P).\nt(_)::damp(R) :- above(P,R), leaks(P).");
        assertThatThrownBy(() -> hunch.learn(plain, List.of(houses("?leaks(p12)"))))
                .hasMessageStartingWith(
                        "m.problog:2:1: a probability here cannot be learned exactly, since houses leaves leaks(p12) unknown");
    }

    @Test
    void aComparisonScoresOnlyTheUsersTargets() {
        Model model = Model.parse(
                "m.rbn", "leaks([pipe]p) = #rate; damp([room]r) = (0.5 : n-or{leaks(p) | p : above(p,r)}, 0.2);");
        Comparison comparison = hunch.compare(List.of(model), List.of(houses("")));
        assertThat(comparison.target()).isEqualTo("leaks, damp");
        assertThat(comparison.rows()).extracting(Comparison.Row::name).containsExactly("base-rate", "noisy-or");
        assertThat(comparison.summary()).doesNotContain("damp_");
    }
}
