package dev.hunch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.common.InputException;
import dev.hunch.common.Settings;
import dev.hunch.testing.Notes;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Soft evidence and stated probabilities, in each task and method. */
class StatedProbabilitiesTest {
    private static final String SINGERS = "Sings(person)\nHoarse(person)\n1.5 Sings(x) => Hoarse(x)\n";

    /** Jeffrey's rule: P(Sings) = 0.8 P(Sings | Hoarse) + 0.2 P(Sings | !Hoarse). */
    private static final double SINGS = 0.8 * 0.5 + 0.2 / (1 + Math.exp(1.5));

    private final Notes notes = new Notes();

    private Hunch hunch(Settings.Method method) {
        return new Hunch(Settings.builder().target("Sings").method(method).build(), notes);
    }

    private static Model model(String lines) {
        return Model.parse("model.mln", SINGERS + lines.replace(";", "\n"));
    }

    private static World world(String lines) {
        return World.parse("data.db", lines.replace(";", "\n"));
    }

    private static World people(int count) {
        return world(
                IntStream.range(0, count).mapToObj(i -> "P" + i).collect(Collectors.joining(",", "person = {", "}")));
    }

    private Map<String, Double> infer(Settings.Method method, Model model, World world) {
        return hunch(method).infer(model, world).stream()
                .collect(Collectors.toMap(Prediction::atom, Prediction::probability));
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "MAP")
    void everyMethodFollowsJeffreysRule(Settings.Method method) {
        boolean samples = method == Settings.Method.GIBBS || method == Settings.Method.MCSAT;
        assertThat(infer(method, model(""), world("0.8 Hoarse(Ann)")).get("Sings(Ann)"))
                .isCloseTo(SINGS, within(samples ? 0.01 : 1e-4));
    }

    @Test
    void theMostProbableWorldIsThatOfTheUpdatedDistribution() {
        Model model = model("0.5 Sings(x)");
        assertThat(infer(Settings.Method.MAP, model, world("0.9 Hoarse(Ann);0.1 Hoarse(Bo)")))
                .isEqualTo(Map.of("Sings(Ann)", 1.0, "Sings(Bo)", 0.0));
    }

    @Test
    void drawsHaveTheStatedProbability() {
        List<String> drawn = hunch(Settings.Method.AUTO).sample(model("P(Sings(x)) = 0.1"), people(2000));
        assertThat(drawn.stream().filter(line -> !line.startsWith("!")).count()).isBetween(150L, 250L);
    }

    @Test
    void aPriorHoldsAtAnySizeByCountingAndEvidenceThenMovesIt() {
        Model model = model("//#hidden Hoarse;0.02 Sings(x) ^ Sings(y);P(Sings(x)) = 0.2");
        for (int size : new int[] {2, 60}) {
            assertThat(infer(Settings.Method.LIFTED, model, people(size)).values())
                    .hasSize(size)
                    .allSatisfy(p -> assertThat(p).isCloseTo(0.2, within(1e-8)));
        }
        assertThat(infer(Settings.Method.AUTO, model, world("Hoarse(Ann)")).get("Sings(Ann)"))
                .isCloseTo(0.2 / (1 + Math.exp(-1.5)) / (0.2 / (1 + Math.exp(-1.5)) + 0.8 / 2), within(1e-8));
    }

    @Test
    void aSamplerMeetsManyTiedProbabilitiesWithinItsNoise() {
        String ring = IntStream.range(0, 12)
                .mapToObj(i -> "Near(P" + i + ",P" + (i + 1) % 12 + ");"
                        + (i % 2 == 0 ? 0.2 + i / 20.0 + " Sings(P" + i + ")" : ""))
                .collect(Collectors.joining(";"));
        Model model = model("Near(person, person);2 Near(x, y) => (Sings(x) <=> Sings(y))");
        Map<String, Double> exact = infer(Settings.Method.EXACT, model, world(ring));
        assertThat(exact.get("Sings(P4)")).isCloseTo(0.4, within(1e-8));
        infer(Settings.Method.GIBBS, model, world(ring))
                .forEach((atom, p) -> assertThat(p).as(atom).isCloseTo(exact.get(atom), within(0.02)));
        assertThat(notes.heard).anyMatch(note -> note.contains("as far as approximate inference can tell"));
    }

    @Test
    void aNoteNamesTheFactsThatDoNotMoveAPrior() {
        String prior = "P(Sings(x)) = 0.2";
        infer(Settings.Method.AUTO, model("//#hidden Hoarse;" + prior), world("Hoarse(Ann)"));
        infer(Settings.Method.AUTO, model(prior), world("0.8 Hoarse(Ann)"));
        assertThat(notes.heard).noneMatch(note -> note.contains("given the facts"));
        assertThat(infer(Settings.Method.AUTO, model(prior), world("Hoarse(Ann)"))
                        .get("Sings(Ann)"))
                .isCloseTo(0.2, within(1e-8));
        assertThat(notes.heard).anyMatch(note -> note.startsWith("model.mln:4: this holds given the facts of Hoarse,"));
    }

    @Test
    void explainShowsAFittedWeightAsAReason() {
        Explanation why = hunch(Settings.Method.AUTO).explain(model(""), world("0.2 Sings(Ann)"), "Sings(Ann)");
        assertThat(why.prediction().probability()).isCloseTo(0.2, within(1e-8));
        assertThat(why.contributions())
                .filteredOn(reason -> reason.rule().equals("0.2 Sings(Ann)"))
                .singleElement()
                .satisfies(reason -> assertThat(reason.amount()).isCloseTo(Math.log(0.25) + 1.5, within(1e-7)));
    }

    @Test
    void learningKeepsAStatedProbabilityForInference() {
        World past = world("Sings(Ann);Hoarse(Ann);Hoarse(Bo);Sings(Cy)");
        Model model = model("P(Sings(x) ^ !Hoarse(x)) = 0.125");
        Model learned = hunch(Settings.Method.AUTO).learn(model, List.of(past)).model();
        assertThat(infer(Settings.Method.AUTO, learned, people(1)).get("Sings(P0)"))
                .isCloseTo(0.125, within(1e-8));
        assertThat(hunch(Settings.Method.AUTO).check(model, List.of(past)).rules())
                .hasSize(1);
    }

    @Test
    void whatCannotHeedAProbabilityRefusesIt() {
        Hunch hunch = hunch(Settings.Method.AUTO);
        List<World> soft = List.of(world("Sings(Ann);0.8 Hoarse(Ann)"));
        List<World> plain = List.of(
                world("Sings(Ann);Hoarse(Bo)"), World.parse("other.db", "Sings(Cy);Hoarse(Di)".replace(';', '\n')));
        assertThatThrownBy(() -> hunch.learn(model(""), soft)).hasMessageContaining("cannot be learned from");
        assertThatThrownBy(() -> hunch.compare(List.of(model("")), soft))
                .hasMessageContaining("cannot be learned from");
        assertThatThrownBy(() -> hunch.compare(
                        List.of(model("")), List.of(plain.get(1), soft.get(0).asTestSet())))
                .hasMessageContaining("cannot be learned from or scored");
        assertThatThrownBy(() -> hunch.compare(List.of(model("P(Sings(x)) = 0.2")), plain))
                .hasMessageContaining("cannot be scored");
        assertThat(hunch.check(model(""), soft).rules()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            Sings(x) => Hoarse(x).                   ¦ 0.7 Sings(Ann);0.6 Hoarse(Ann) ¦ together with that at data.db:2
            P(Sings(x)) = 0.2;P(!Sings(x)) = 0.7     ¦ Hoarse(Ann)                    ¦ together with that at model.mln:5
            R(Sings(Ann)) = 0.2                      ¦ Sings(Ann);Hoarse(Bo)          ¦ no weights give this probability given the evidence
            P(Hoarse(x)) = 0.2                       ¦ Hoarse(Ann)                    ¦ no weights give this probability before the evidence
            P(Sings(x)) = 1                          ¦ Hoarse(Ann)                    ¦ above 0 and below 1
            P(Sings(x)) >= 0.2                       ¦ Hoarse(Ann)                    ¦ one formula, '=' and a number
            P(Sings(x) | Hoarse(x)) = 0.2            ¦ Hoarse(Ann)                    ¦ a conditional probability
            P(Sings(+x)) = 0.5                       ¦ Hoarse(Ann)                    ¦ cannot have '+'
            P(Sing(x)) = 0.5                         ¦ Hoarse(Ann)                    ¦ unknown predicate 'Sing'
            // none                                  ¦ 0.7 Sings(Ann);0.3 !Sings(Ann) ¦ at data.db:1 already
            // none                                  ¦ 80 Sings(Ann)                  ¦ from 0 to 1
            // none                                  ¦ 0,8 Sings(Ann)                 ¦ decimal point
            //#worlds lomrf                          ¦ 0.8 Sings(Ann)                 ¦ LoMRF has no soft evidence
            """)
    void whatCannotBeMetIsRefusedAtItsLine(String lines, String data, String words) {
        assertThatThrownBy(() -> infer(Settings.Method.AUTO, model(lines), world(data)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(words);
    }
}
