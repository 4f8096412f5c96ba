package dev.hunch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.common.InputException;
import dev.hunch.common.Settings;
import dev.hunch.testing.Notes;
import dev.hunch.testing.University;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Markov logic files through the API. */
class MarkovModelsTest {
    private static final Model ADVISING = Model.parse("advising.foci", University.text("advising.foci"));
    private static final List<World> WORLDS = Stream.of("biology.db", "history.db")
            .map(name -> World.parse(name, University.text(name)))
            .toList();

    private static final String SMOKING = """
            // 𝒜 comment
            Friends(person, person)
            Smokes(person)
            Mood(person, mood!)
            mood = {Glad,
                    "Très las"}
            1.1 Friends(x, y) ^ Smokes(x) =>
                Smokes(y)
            -0.4 Smokes(x) ^ Mood(x, +m)
            !Smokes(Zoë) v Mood(Zoë, "Très las").
            """;
    private static final String FRIENDS = "Friends(Ann, Zoë)\nFriends(Zoë, Bo)\nSmokes(Ann)\n";

    private final Notes notes = new Notes();

    private List<String> infer(String model, String data, Settings.Builder settings) {
        return new Hunch(settings.build(), notes)
                .infer(Model.parse("model.mln", model), World.parse("data.db", data)).stream()
                        .map(p -> String.format(Locale.ROOT, "%s %.4f", p.atom(), p.probability()))
                        .toList();
    }

    private static Map<String, Double> probabilities(Score score) {
        return score.predictions().collect(Collectors.toMap(Score.Example::atom, Score.Example::probability));
    }

    @ParameterizedTest
    @MethodSource("dev.hunch.ReadingTest#habits")
    void habitsOfSavingChangeNothing(UnaryOperator<String> habit) {
        Settings.Builder settings = Settings.builder().target("Smokes, Mood");
        String model = SMOKING.replace(")\n", ") \n"); // a final full stop would make a formula hard
        assertThat(infer(habit.apply(model), habit.apply(FRIENDS), settings))
                .hasSize(8)
                .isEqualTo(infer(SMOKING, FRIENDS, settings));
    }

    @ParameterizedTest
    @ValueSource(strings = {"mln-clause", "mln-table"})
    void aTranslatedFileGivesTheProbabilitiesOfItsRow(String row) {
        Model file = Model.parse("out/file.mln", new Hunch(Settings.defaults()).translate(ADVISING, row, List.of()));
        List<Comparison.Row> beside = new Hunch(
                        Settings.builder().rows(List.of(row, "file")).build())
                .compare(List.of(ADVISING, file), WORLDS)
                .rows();
        Comparison.Row alone = new Hunch(Settings.builder().target("advisedBy").build())
                .compare(List.of(file), WORLDS)
                .rows()
                .get(0);
        for (Comparison.Row other : List.of(beside.get(1), alone)) {
            Map<String, Double> actual = probabilities(other.folds().get(0));
            assertThat(other.name()).isEqualTo("file");
            probabilities(beside.get(0).folds().get(0))
                    .forEach((atom, p) -> assertThat(actual.get(atom)).isCloseTo(p, within(1e-6)));
        }
    }

    private static Model collective() {
        String rules = new Hunch(Settings.defaults()).translate(ADVISING, "mln-clause", List.of());
        return Model.parse(
                "m.mln",
                rules + "advisedBy(s,p) ^ p != q => !advisedBy(s,q)\nEXIST p (advisedBy(s,p) v !student(s))\n");
    }

    private static Settings.Builder pairs() {
        return Settings.builder().target("advisedBy(S,P)").where("student(S), professor(P)");
    }

    @Test
    void aLearnedFileInfersWhatCompareGaveAndHeldOutLabelsMoveNothing() {
        var hunch = new Hunch(pairs().build());
        Map<String, Double> fold = probabilities(hunch.compare(List.of(collective()), WORLDS)
                .rows()
                .get(0)
                .folds()
                .get(0));
        String unlabelled = University.text("biology.db").replaceAll("advisedBy.*\n", "");
        Model saved = Model.parse(
                "saved.txt",
                hunch.learn(collective(), WORLDS.subList(1, 2)).model().text());

        assertThat(hunch.infer(saved, World.parse("new", unlabelled)))
                .hasSize(210)
                .allSatisfy(atom -> assertThat(atom.probability()).isCloseTo(fold.get(atom.atom()), within(1e-12)));
        World relabelled = World.parse(
                "biology.db",
                unlabelled + fold.keySet().stream().sorted().limit(40).collect(Collectors.joining("\n")));
        assertThat(probabilities(hunch.compare(List.of(collective()), List.of(relabelled, WORLDS.get(1)))
                        .rows()
                        .get(0)
                        .folds()
                        .get(0)))
                .isEqualTo(fold);
    }

    @Test
    void aFoldOfOneWorldIsUnknownInLearningAndIsInferredGivenTheRest() {
        var hunch = new Hunch(pairs().build());
        Comparison.Row row = hunch.compare(List.of(collective()), WORLDS.subList(0, 1))
                .rows()
                .get(0);
        Map<String, Double> fold = probabilities(row.folds().get(2));
        World hidden = World.parse(
                "hidden",
                row.pooled()
                        .predictions()
                        .map(example ->
                                (fold.containsKey(example.atom()) ? "?" : example.label() ? "" : "!") + example.atom())
                        .collect(Collectors.joining(
                                "\n", University.text("biology.db").replaceAll("advisedBy.*\n", ""), "")));
        assertThat(hunch.infer(hunch.learn(collective(), List.of(hidden)).model(), hidden))
                .hasSize(fold.size())
                .allSatisfy(atom -> assertThat(atom.probability()).isCloseTo(fold.get(atom.atom()), within(1e-9)));
    }

    @Test
    void patternsConditionsAndListingNarrowTheCandidatesAndTheRestAreFalse() {
        String model = "Big(t)\nLink(t, t)\n1 Link(x, y) => Link(y, x)";
        String data = "Big(K)\n!Big(L)\n?Link(L, K)";
        assertThat(infer(model, data, Settings.builder().target("Link")))
                .hasSize(4)
                .contains("Link(K,L) 0.5000");
        assertThat(infer(model, data, Settings.builder().target("Link(X,Y)").where("Big(X), X != Y")))
                .containsExactly("Link(K,L) 0.2689");
        assertThat(infer(model, data, Settings.builder().target("Link(\"K\",\"L\"), Link(X,X)")))
                .containsExactly("Link(K,K) 0.5000", "Link(K,L) 0.2689", "Link(L,L) 0.5000");
        assertThat(infer(model, data, Settings.builder().target("Link").listed(true)))
                .containsExactly("Link(L,K) 0.2689");
    }

    @Test
    void includedFilesAddFormulasAndEvidence(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("names.mln"), "E(t)\nA(t)");
        Files.writeString(folder.resolve("always.db"), "E(K)");
        Path main = Files.writeString(
                folder.resolve("main.mln"), "#include \"names.mln\"\n#include \"always.db\"\n1 E(x) => A(x)");
        assertThat(new Hunch(Settings.builder().target("A").build())
                        .infer(Model.read(main), World.parse("data", "!E(L)")))
                .extracting(Prediction::probability)
                .containsExactly(1 / (1 + Math.exp(-1)), 0.5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A(x) ^ x * 2 = y => A(y)           | 1 | A(2) A(4)
            A(x) ^ x / 2 = y => A(y)           | 5 | A(1) A(2)
            A(x) ^ mod(x, 4) = y => A(y)       | 6 | A(2)
            A(x) ^ A(y) => A(x - y)            | 6 | ''
            A(x) ^ greaterThanEq(y, x) => A(y) | 4 | A(5) A(6)
            """)
    void builtInsComputeOnIntegers(String formula, int given, String derived) {
        String model = "n = {1, ..., 6}\nA(n)\n-1 A(x)\n" + formula + ".";
        assertThat(infer(
                                model,
                                "A(" + given + ")",
                                Settings.builder().target("A").method(Settings.Method.MAP))
                        .stream()
                        .filter(line -> line.endsWith("1.0000"))
                        .map(line -> line.substring(0, 4))
                        .collect(Collectors.joining(" ")))
                .isEqualTo(derived);
    }

    @Test
    void aNetworkThatCannotFitIsRefusedWithItsFormula() {
        String model = "n = {1, ..., 2000}\nS(n, n)\n1 S(a, b)\n1 S(a, b) ^ S(b, c) => S(a, c)";
        assertThatThrownBy(() -> infer(model, "", Settings.builder().target("S").method(Settings.Method.BP)))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("model.mln:4", "8.0e+09 ground clauses");
    }
}
