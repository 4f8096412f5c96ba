package dev.hunch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.common.Dialect;
import dev.hunch.common.InputException;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.optimize.Logistic;
import dev.hunch.testing.Notes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The constructs of the other tools' Markov logic, one by one. */
class DialectsTest {
    private static final String DECLARED = "Sings(person)\nHoarse(person)\nTired(person)\n";

    private final Notes notes = new Notes();

    private Hunch hunch(String target) {
        return new Hunch(Settings.builder().target(target).build(), notes);
    }

    private Map<String, Double> infer(Model model, String data, String target) {
        return hunch(target).infer(model, World.parse("data.db", data)).stream()
                .collect(Collectors.toMap(Prediction::atom, Prediction::probability));
    }

    private static Model model(String text) {
        return Model.parse("model.mln", text.replace(";", "\n"));
    }

    private static Model model(String text, Dialect dialect) {
        return Model.parse("model.mln", text.replace(";", "\n"), dialect);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            *Member(person); 1 Sings(x) => Hoarse(x)       ¦ Tuffy
            @1 Sings(x) => Hoarse(x)                       ¦ Tuffy
            1 Sings(x), Sings(x) => Hoarse(x)              ¦ Tuffy
            log(e) Sings(x) => Hoarse(x)                   ¦ ProbCog
            $w = 3 - 2; $w Sings(x) => Hoarse(x)           ¦ ProbCog
            2**3-7 Sings(x) => Hoarse(x)                   ¦ ProbCog
            1.0/domSize(person) Sings(x) => Hoarse(x)      ¦ ProbCog
            1 Sings(?x) => Hoarse(?x)                      ¦ pracmln
            #fixweight; 1 Sings(x) => Hoarse(x)            ¦ pracmln
            0.5 Sings|Sings(?v) => Hoarse(?v)              ¦ pracmln
            1 Hoarse(x); Tired(x) :- Sings(x).             ¦ LoMRF
            """)
    void aConstructOfOneToolSelectsItWithANote(String lines, String tool) {
        assertThat(infer(model(DECLARED + lines), "Sings(Ann)", "Hoarse").get("Hoarse(Ann)"))
                .isCloseTo(Logistic.sigmoid(1), within(1e-12));
        assertThat(notes.heard).anyMatch(note -> note.contains("read as " + tool + "'s"));
    }

    @Test
    void aFileThatAlchemyCanReadIsNeverTakenForAnothers() {
        Model starred = model(DECLARED + "*Sings(x) // not *Member(person), log(2) Sings(?x) or A :- B\n");
        assertThat(hunch("Sings").check(starred, List.of()).rules()).hasSize(1);
        assertThat(notes.heard).isEmpty();
    }

    @Test
    void checkSaysWhereTheMeaningsWouldDifferUnlessADialectIsNamed() {
        String text =
                DECLARED + "1 Sings(x) ^ Tired(x);3 Sings(x) => Hoarse(x) ^ Tired(x);Sings(x) ^ Tired(x) v Hoarse(x).";
        hunch("Sings").check(model(text, Dialect.ALCHEMY), List.of());
        assertThat(notes.heard).isEmpty();
        hunch("Sings").check(model(text), List.of());
        assertThat(notes.heard)
                .satisfiesExactly(
                        note -> assertThat(note).startsWith("model.mln:5: this formula's weight is divided"),
                        note -> assertThat(note).startsWith("model.mln:6: '^' binds tighter"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            TUFFY   ¦ Hoarse(x) :- Sings(x).                     ¦ Datalog rules
            TUFFY   ¦ Hoarse(x) := Sings(x).                     ¦ scoping rules
            TUFFY   ¦ w: Sings(x) => Hoarse(x)                   ¦ weights from the data
            TUFFY   ¦ 1 Sings(x), [len(x) > 2] => Hoarse(x)      ¦ functions in a condition
            TUFFY   ¦ 1 Sings(x), Tired(y), x = y + 1 => Hoarse(x) ¦ arithmetic in a condition
            TUFFY   ¦ 1 +Sings(x) => Hoarse(x)                   ¦ '+' before a literal
            TUFFY   ¦ 1 Sings(?x)                                ¦ which is of pracmln
            PROBCOG ¦ count(Sings(x))=2.                         ¦ count constraints
            PROBCOG ¦ log(1/3) Sings(x)                          ¦ divides one integer by another
            PROBCOG ¦ log(0) Sings(x)                            ¦ the logarithm of zero
            PROBCOG ¦ $w Sings(x)                                ¦ '$w' has no value
            PROBCOG ¦ #fixWeightFreq                             ¦ the directive #fixWeightFreq
            PRACMLN ¦ -float('inf') Sings(x)                     ¦ not supported as a weight
            PRACMLN ¦ #fuzzy; 1 Sings(x)                         ¦ above a declaration
            PRACMLN ¦ #unique{+?y}; 1 Sings(+?x)                 ¦ #unique takes variables
            LOMRF   ¦ Hoarse(x) :- Sings(x) v Tired(x).          ¦ a conjunction of literals
            LOMRF   ¦ Hoarse(Ann) :- Sings(Bo).; Hoarse(x) :- Tired(x). ¦ heads overlap
            LOMRF   ¦ 1 Sings(x) <=> Sings(x) ^ Tired(x)         ¦ a tautology or a repeat
            ALCHEMY ¦ log(2) Sings(x)                            ¦ which is of ProbCog and pracmln
            """)
    void whatHasNoExactMeaningIsRefusedByName(Dialect dialect, String lines, String words) {
        assertThatThrownBy(() -> hunch("Sings").check(model(DECLARED + lines, dialect), List.of()))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("model.mln:")
                .hasMessageContaining(words);
    }

    @Test
    void pracmlnHasConstantsInLowerCaseWhichALearnedFileKeeps() {
        Model model = model("""
                sense = {cup.n.01, v}
                means(word, sense!)
                #fixweight
                log(3/2) means(?word, cup.n.01) ^ ?word =/= mug
                """);
        String data = "word = {mug, bowl}\nsense = {cup.n.01, v}";
        Map<String, Double> found = infer(model, data, "means");
        assertThat(found.get("means(bowl,cup.n.01)")).isCloseTo(0.6, within(1e-12));
        assertThat(found.get("means(mug,v)")).isCloseTo(0.5, within(1e-12));
        Model learned = new Hunch(
                        Settings.builder().target("means").unitClauses(false).build())
                .learn(model, List.of(World.parse("past.db", "means(mug, v)")))
                .model();
        assertThat(infer(model(learned.text()), data, "means")).isEqualTo(found);
        assertThat(infer(model(learned.text(), Dialect.PRACMLN), data, "means")).isEqualTo(found);
        assertThatThrownBy(() -> model(learned.text(), Dialect.TUFFY)).hasMessageContaining("as pracmln does");
    }

    @ParameterizedTest
    @ValueSource(strings = {"kind = {cup, jug};1 Is(?x, cup)", "kind = {cup, jug};@1 Is(x, \"cup\")"})
    void aLearnedFileSpellsAConstantThatTheDataLacksAsItsToolDoes(String lines) {
        Model learned = hunch("Is")
                .learn(model("Is(thing, kind!);" + lines), List.of(World.parse("past.db", "Is(A, cup)\nIs(B, jug)")))
                .model();
        assertThat(infer(model(learned.text()), "thing = {C}", "Is")).containsOnlyKeys("Is(C,cup)", "Is(C,jug)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            EXIST y Sings(y) => Hoarse(x).           ¦ true
            Tired(x) v (Exist y, z Sings(y) v Tired(z)). ¦ true
            EXIST y (Sings(y) => Hoarse(x)).         ¦ false
            Hoarse(x) => EXIST v Sings(v).           ¦ false
            (EXIST y Sings(y)) => Hoarse(x).         ¦ false
            """)
    void checkSaysWhereAQuantifierWouldCoverLess(String line, boolean differs) {
        hunch("Sings").check(model(DECLARED + line), List.of());
        assertThat(notes.heard.stream().anyMatch(note -> note.contains("the quantifier covers")))
                .isEqualTo(differs);
    }

    @Test
    void tuffyTakesAConstantInQuotesForTheBareOne() {
        Model model = model("*Lives(person, town);Hoarse(person);1 Lives(x, \"Bath\") => Hoarse(x)");
        assertThat(infer(model, "Lives(\"Ann\", Bath)\n0.5 Hoarse(\"Ann\")\n?Hoarse(Ann)", "Hoarse"))
                .hasSize(1)
                .hasEntrySatisfying("Hoarse(Ann)", p -> assertThat(p).isCloseTo(Logistic.sigmoid(1), within(1e-12)));
    }

    @Test
    void uniqueVariablesTakeEachSetOfConstantsOnce() {
        Model model = model("Has(doc, word);word = {A, B, C};#unique{+?a, +?b};1 Has(?d, +?a) ^ Has(?d, +?b)");
        assertThat(infer(model, "Has(D, A)\nHas(D, C)", "Has").get("Has(D,B)"))
                .isCloseTo(Logistic.sigmoid(2), within(1e-12));
    }

    @Test
    void aFuzzyPredicateTakesOnlyZeroAndOne() {
        Model model = model("#fuzzy;Sings(person);Hoarse(person);1 Sings(?x) => Hoarse(?x)");
        assertThat(infer(model, "1.0 Sings(Ann)\n0.0 Sings(Bo)", "Hoarse").get("Hoarse(Bo)"))
                .isEqualTo(0.5);
        assertThatThrownBy(() -> infer(model, "0.5 Sings(Ann)", "Hoarse")).hasMessageContaining("degrees of truth");
    }

    @Test
    void lomrfStepsThroughTimeAndCountsARepeatedLineOnce() {
        String next = "1 Rain(t) => Wet(t++);";
        Model model = model("day = {1, ..., 3};Rain(day);Wet(day);" + next + next + "2 Wet(t--) v !Rain(t)");
        assertThat(infer(model, "Rain(2)", "Wet"))
                .hasEntrySatisfying("Wet(1)", p -> assertThat(p).isCloseTo(Logistic.sigmoid(2), within(1e-12)))
                .hasEntrySatisfying("Wet(3)", p -> assertThat(p).isCloseTo(Logistic.sigmoid(1), within(1e-12)))
                .containsEntry("Wet(2)", 0.5);
    }

    @Test
    void lomrfCompletesHeadsThatHaveFunctions() {
        Model model = model("Holds(fluent);Near(id);fluent meet(id);2 Holds(meet(p)) :-\n Near(p)");
        assertThat(infer(model, "M1 = meet(I1)\nM2 = meet(I2)\nNear(I1)", "Holds"))
                .hasEntrySatisfying("Holds(M1)", p -> assertThat(p).isCloseTo(Logistic.sigmoid(2), within(1e-12)))
                .containsEntry("Holds(M2)", 0.0);
    }

    @Test
    void aPredicateThatInferenceLeavesOpenIsClosedInLearningOrByALine() {
        String text = DECLARED + "1 Sings(x) => Hoarse(x)\n";
        String data = "person = {Ann}";
        assertThat(infer(model(text, Dialect.PROBCOG), data, "Hoarse").get("Hoarse(Ann)"))
                .isCloseTo(2 * Math.E / (3 * Math.E + 1), within(1e-12));
        assertThat(infer(model(text + "//#closed Sings", Dialect.PROBCOG), data, "Hoarse"))
                .containsEntry("Hoarse(Ann)", 0.5);
        List<World> past = List.of(World.parse("past.db", "Sings(Ann)\nHoarse(Ann)\nTired(Bo)\nTired(Cy)"));
        assertThat(hunch("Hoarse")
                        .learn(model(text, Dialect.PROBCOG), past)
                        .model()
                        .text())
                .contains("//#worlds probcog\n")
                .endsWith(
                        hunch("Hoarse").learn(model(text), past).model().text().replaceFirst("(?s).*?\n\n// \\d", ""));
    }

    @Test
    void learningFitsTheWeightOfTheWholeFormula() {
        // The formula holds in one of the four states of a singer's other two atoms, and for three singers of four.
        String data = Stream.of("A", "B", "C")
                        .map(name -> "Sings(#)\nHoarse(#)\nTired(#)\n".replace("#", name))
                        .collect(Collectors.joining())
                + "Sings(D)\nHoarse(D)";
        Settings settings = Settings.builder()
                .target("Hoarse, Tired")
                .unitClauses(false)
                .gaussianPrior(Double.POSITIVE_INFINITY)
                .build();
        Model learned = new Hunch(settings)
                .learn(
                        model(DECLARED + "0 Sings(x) => Hoarse(x) ^ Tired(x)", Dialect.PROBCOG),
                        List.of(World.parse("past.db", data)))
                .model();
        assertThat(infer(model(learned.text()), "Sings(Ann)", "Hoarse").get("Hoarse(Ann)"))
                .isCloseTo(0.75 + 0.25 / 3, within(1e-6));
    }

    @Test
    void aLearnedFileKeepsTuffysStarsAndLomrfsCompletion() {
        List<World> past = List.of(World.parse("past.db", "Near(Ann, Bo)\nSings(Ann)\nHoarse(Ann)\nNear(Cy, Bo)"));
        String declared = "Near(person, person);" + DECLARED;
        for (String text : List.of(
                "*" + declared + "1 Near(x, y), Tired(y) => Hoarse(x)",
                declared + "1 Hoarse(x) :- Near(x, y) ^ !Tired(y)")) {
            Model learned =
                    model(hunch("Hoarse").learn(model(text), past).model().text());
            Map<String, Double> open = infer(learned, "Near(Ann, Bo)", "Hoarse");
            assertThat(open.get("Hoarse(Bo)") == 0).as(text).isEqualTo(text.contains(":-"));
            assertThat(open.get("Hoarse(Ann)"))
                    .isNotEqualTo(infer(learned, "Near(Ann, Bo)\n!Tired(Bo)", "Hoarse")
                            .get("Hoarse(Ann)"));
        }
    }

    @ParameterizedTest
    @EnumSource(Dialect.class)
    void aMangledLineIsReadOrRefusedAndNeverCrashes(Dialect dialect) {
        List<String> lines = List.of(
                "*Near(person a, person b!)",
                "[Label] \"a\" @1.5 EXIST y Sings(x), [x <> y && NOT (x = \"A\")] => Hoarse(y)",
                "$w = 2 \n #unique{+?a} \n #fixweight \n -logx($w/3.0)**2 Sings|Tired(+?a) v EXIST ?b (?a =/= ?b)",
                "#fuzzy \n Near(person, person?) \n person = {a.b, v} \n R(Near(a.b, ?x)) = 0.5",
                "day = {1, ..., 3} \n Wet(day, person) \n 2 Wet(t++, A) :- Wet(t--, x) ^ !Sings(x)");
        var random = new Random(dialect.name().hashCode());
        int refused = 0;
        for (int i = 0; i < Integer.getInteger("mangled", 300); i++) {
            var text = new StringBuilder(lines.get(i % lines.size()));
            int from = random.nextInt(text.length());
            String part = text.substring(from, Math.min(text.length(), from + 1 + random.nextInt(i % 2 == 0 ? 3 : 60)));
            text.delete(from, from + part.length()).insert(random.nextInt(text.length() + 1), i % 3 == 0 ? part : "");
            try {
                hunch("Sings").check(Model.parse("model.mln", DECLARED + text, dialect), List.of());
            } catch (InputException e) {
                refused++;
                assertThat(e).as(text.toString()).hasMessageStartingWith("model.mln:");
            }
        }
        assertThat(refused).isPositive();
    }

    @Test
    void suggestRefusesATextThatItCannotAddTo() {
        List<World> worlds = List.of(World.parse("past.db", "Hoarse(Ann)"));
        assertThatThrownBy(() -> hunch("Hoarse").suggest(model(DECLARED + "1 Hoarse(?x)"), worlds))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("the file that learn writes");
    }

    @Test
    void evidenceMayGiveValuesAfterAnEqualsSign() {
        Model model = model(DECLARED + "Mood(person, mood!);1 Mood(x, Glad) ^ !Sings(x) => Hoarse(x)", Dialect.PROBCOG);
        assertThat(infer(model, "Mood(Ann) = Glad\nSings(Ann) = False\nmood = {Sad}", "Hoarse")
                        .get("Hoarse(Ann)"))
                .isCloseTo(Logistic.sigmoid(1), within(1e-12));
    }

    @Test
    void linesOfDashesPartAFileIntoWorlds(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("all.db"),
                "---\nSings(Ann)\nHoarse(Ann)\n/*\n---\n*/\n--- // next\nSings(Bo)\nHoarse(Bo, Cy)\n---");
        List<World> worlds = World.readAll(file);
        assertThat(worlds).extracting(World::name).containsExactly(file + "#1", file + "#2");
        Model model = model(DECLARED + "1 Sings(x) => Tired(x)");
        assertThat(hunch("Tired").infer(model, worlds.get(0)))
                .extracting(Prediction::atom)
                .containsExactly("Tired(Ann)");
        assertThatThrownBy(() -> hunch("Tired").infer(model, worlds.get(1))).hasMessageContaining("all.db:9:");
        assertThatThrownBy(() -> World.read(file)).hasMessageContaining("starts another world");
    }

    @ParameterizedTest
    @MethodSource("dev.hunch.ReadingTest#habits")
    void habitsOfSavingChangeNothing(UnaryOperator<String> habit) {
        String data = "0.7 Sings(Ann) \nperson = {Bo} \n";
        for (String text : List.of(
                "*Member(person) \n" + DECLARED + "@1 Sings(x), !Member(x) => Hoarse(x) \n",
                DECLARED + "#fixweight\nlog(3) Sings(?x) => Hoarse(?x) ^ Tired(?x) \n")) {
            String padded = text.replace(")\n", ") \n"); // a final full stop would make a formula hard
            assertThat(infer(Model.parse("model.mln", habit.apply(padded)), habit.apply(data), "Hoarse"))
                    .hasSize(2)
                    .isEqualTo(infer(model(text), data, "Hoarse"));
        }
    }
}
