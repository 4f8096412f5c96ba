package dev.hunch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hunch.common.Settings;
import dev.hunch.testing.Notes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Files as people save and type them, and the notes on data that is legal but doubtful. */
class ReadingTest {
    private static final String MODEL = """
            // 𝒜 comment outside the basic plane
            person(person)
            likes(person, dish)
            happy(person)
            If {person(X)} then likes(X, "Crème") Qinf (Mean) happy(X).
            true -> 0.75
            false -> 0.25
            """;
    private static final String DATA = """
            person(Zoë)
            person(007)
            person(7)
            person("Ann, B. (Jr)")
            person(王伟)
            likes(Zoë, Crème)
            likes(007, Crème)
            !likes(7, Crème)
            likes("Ann, B. (Jr)", "Crème brûlée")
            """;
    private static final List<String> ANSWERS = List.of(
            "happy(\"Ann, B. (Jr)\") 0.25", "happy(007) 0.75", "happy(7) 0.25", "happy(Zoë) 0.75", "happy(王伟) 0.25");

    private final Notes notes = new Notes();

    private List<String> infer(String model, World world) {
        return new Hunch(Settings.defaults(), notes)
                .infer(Model.parse("model.foci", model), world).stream()
                        .map(Prediction::toString)
                        .toList();
    }

    private List<String> infer(String model, String data) {
        return infer(model, World.parse("data.db", data));
    }

    static Stream<Named<UnaryOperator<String>>> habits() {
        return Stream.of(
                Named.of("clean", text -> text),
                Named.of("CRLF", text -> text.replace("\n", "\r\n")),
                Named.of("CR", text -> text.replace("\n", "\r")),
                Named.of("byte-order mark", text -> "\uFEFF" + text),
                Named.of("no last line break", String::strip),
                Named.of("blank lines and tabs", text -> text.replace("\n", " \t\n\n\t")),
                Named.of("no-break spaces", text -> text.replace("\n", "\u00A0\n")),
                Named.of("decomposed accents", text -> Normalizer.normalize(text, Normalizer.Form.NFD)),
                Named.of("full stops", text -> text.replace(")\n", ").\n")),
                Named.of("comments", text -> "/* two\nlines */\n" + text.replace("\n", " // why\n")));
    }

    @ParameterizedTest
    @MethodSource("habits")
    void habitsOfSavingChangeNothing(UnaryOperator<String> habit) {
        assertThat(infer(habit.apply(MODEL), habit.apply(DATA))).isEqualTo(ANSWERS);
        assertThat(notes.heard).isEmpty();
    }

    @Test
    void keywordsTakeAnyLetterCaseAndMayNamePredicates() {
        String model =
                "weight(thing, true) heavy(thing) if{}THEN weight(X,true)qinf(mean)heavy(X).TRUE->.5 False->1e-2";
        assertThat(infer(model, "weight(A,true)\nweight(B,false)")).containsExactly("heavy(A) 0.5", "heavy(B) 0.01");
    }

    @Test
    void quotedTextThatCannotBeBareIsTheDatasQuotedString() {
        assertThat(infer(MODEL.replace("Crème", "Crème brûlée"), DATA)).startsWith("happy(\"Ann, B. (Jr)\") 0.75");
    }

    @Test
    void aFolderIsOneWorld(@TempDir Path folder) throws IOException {
        int half = DATA.indexOf("likes");
        Files.writeString(folder.resolve("people.db"), DATA.substring(0, half));
        Files.writeString(folder.resolve("tastes.DB"), DATA.substring(half));
        Files.writeString(folder.resolve("._people.db"), "\0");
        Files.writeString(folder.resolve("README.md"), "# Notes");
        assertThat(infer(MODEL, World.read(folder))).isEqualTo(ANSWERS);
    }

    @Test
    void onlyUnknownCandidatesAreInferred() {
        assertThat(infer(MODEL, DATA + "happy(7)\n!happy(Zoë)\n?happy(007)\nhappy(Rex)"))
                .containsExactly(ANSWERS.get(0), ANSWERS.get(1), ANSWERS.get(4));
        assertThat(notes.heard).containsExactly("data.db: ignored 1 label outside the candidates, such as happy(Rex)");
    }

    @Test
    void theLastOfTwoContradictoryLinesWins() {
        assertThat(infer(MODEL, DATA + "likes(Zoë, Crème)\nlikes(7, Crème)")).contains("happy(7) 0.75");
        assertThat(notes.heard).singleElement().asString().startsWith("data.db:11: likes(7,Crème) contradicts");
    }

    @Test
    void otherPredicatesAreSkippedAndAddNoConstants() {
        String model = MODEL.replace("person(person)", "").replace("{person(X)}", "{}");
        assertThat(infer(model, "likes(A, Crème)\nlikse(B, Crème)\nage(C)\nage(C, 3)\nperson(D)"))
                .containsExactly("happy(A) 0.75");
        assertThat(notes.heard)
                .singleElement()
                .asString()
                .contains(": age, likse (a misspelling of likes?), person (a type in the model");
    }

    @Test
    void pointsOutKeysThatLostTheirLeadingZeros() {
        infer(MODEL, "person(005)\nperson(006)\nperson(007)\nperson(70)\nperson(5)\nperson(6)\nlikes(7, Crème)");
        assertThat(notes.heard)
                .containsExactly("007 and 7 are different constants of the type person, since leading zeros count");
    }

    @Test
    void pointsOutLikelySlipsInConstants() {
        infer(MODEL, "person(Ann)\nperson(\"ann\")\nlikes(Ann, crème)\nlikes(Soup, Ann)");
        assertThat(notes.heard)
                .containsExactly(
                        "model.foci:5: no fact has the dish Crème, which joins the type all the same; the data has crème",
                        "\"ann\" and Ann are different constants of the type person, since letter case and quotes count",
                        "Ann is of the type dish and also of the type person; check the order of the arguments in its facts");
    }

    @Test
    void aDeclaredPredicateWithNoFactsIsFalse() {
        assertThat(infer(MODEL, "person(Ann)")).containsExactly("happy(Ann) 0.25");
        assertThat(notes.heard).contains("these predicates have no facts, so they are false everywhere: likes");
    }
}
