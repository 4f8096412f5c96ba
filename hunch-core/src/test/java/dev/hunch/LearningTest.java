package dev.hunch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.common.Settings;
import dev.hunch.logic.FociProgram;
import dev.hunch.testing.Notes;
import dev.hunch.testing.University;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code learn} writes, on cases small enough to work out. */
class LearningTest {
    private static final String SMOKING = """
            // Smoking and coughing.
            adult(person) smokes(person) visit(person, day) coughs(person)
            // Only those who came are asked.
            If {adult(X), visit(X,D)} then smokes(X) Qinf (Mean) coughs(X). // so far
            """;

    /** Of four smokers three cough, and of two others none. Of four who never came, one coughs and one is unknown. */
    private static final String CLINIC = String.join(
            "\n",
            "adult(A) adult(B) adult(C) adult(D) adult(E) adult(F) adult(G) adult(H) adult(I) adult(J)"
                    .replace(' ', '\n'),
            "visit(A,1) visit(A,2) visit(B,1) visit(C,1) visit(D,1) visit(E,1) visit(F,1)".replace(' ', '\n'),
            "smokes(A) smokes(B) smokes(C) smokes(D) coughs(A) coughs(B) coughs(C) coughs(G) ?coughs(J)"
                    .replace(' ', '\n'));

    private final Notes notes = new Notes();

    private Model learn(Settings.Builder settings, String model, String data) {
        return new Hunch(settings.build(), notes)
                .learn(Model.parse("model.foci", model), List.of(World.parse("data.db", data)))
                .model();
    }

    @ParameterizedTest
    @CsvSource({"LOG, LBFGS, 0.1", "MSE, LBFGS, 0.1", "LOG, EM, 0.1", "LOG, LBFGS, 0", "MSE, LBFGS, 2", "LOG, EM, 0"})
    void aLoneMeanLearnsItsRatesWithTheImaginaryExamples(Settings.Loss loss, Settings.Optimizer optimizer, double n) {
        FociProgram learned = (FociProgram)
                learn(Settings.builder().loss(loss).optimizer(optimizer).dirichletPrior(n), SMOKING, CLINIC)
                        .parsed()
                        .program();
        List<Double> table = table(learned, 0);
        assertThat(table.get(0)).isCloseTo((3 + n) / (4 + 2 * n), within(1e-7));
        assertThat(table.get(1)).isCloseTo(n / (2 + 2 * n), within(1e-7));
        assertThat(otherwise(learned)).isCloseTo((1 + n) / (3 + 2 * n), within(1e-15));
        assertThat(notes.heard).isEmpty();
    }

    @Test
    void otherwiseIsTheBaseRateWhenEveryExampleHasAnInstance() {
        Model learned = learn(Settings.builder(), SMOKING.replace(", visit(X,D)", ""), CLINIC);
        assertThat(otherwise((FociProgram) learned.parsed().program())).isCloseTo(4.1 / 9.2, within(1e-15));
    }

    @Test
    void theFileKeepsTheCommentsAndLearningItAgainChangesNothing() {
        String text = learn(Settings.builder(), SMOKING, CLINIC).text();
        assertThat(text)
                .contains("version " + Hunch.version(), "--prior dirichlet:0.1", "data.db (9 examples, 4 true)")
                .contains("// Smoking and coughing.", "// Only those who came are asked.", "// so far");
        assertThat(learn(Settings.builder(), text, CLINIC).text()).isEqualTo(text);
    }

    @Test
    void saysWhatTheDataLeftUndetermined() {
        String model = """
                adult(person) smokes(person) flies(person) coughs(person)
                CR { If {adult(X)} then smokes(X), adult(X) Qinf (Mean) coughs(X).
                     If {flies(X)} then smokes(X) Qinf (Mean) coughs(X). }
                """;
        FociProgram learned =
                (FociProgram) learn(Settings.builder(), model, CLINIC).parsed().program();
        assertThat(table(learned, 0).get(1)).isEqualTo(0.5);
        assertThat(learned.statements().get(1).weight().orElseThrow().value()).isLessThan(1e-6);
        assertThat(notes.heard)
                .anyMatch(note -> note.contains("model.foci:2") && note.contains("row 'true, false' and 1 other"))
                .anyMatch(note -> note.contains("model.foci:3") && note.contains("no training example"));
    }

    @Test
    void declarationsThatAreLeftOutFollowFromTheVariablesAndTheData() {
        String declared = University.text("advising.foci").replace("ta(C,S,T)} then", "course(C)} then ta(C,S,T),");
        String bare = declared.substring(declared.indexOf("CR {"));
        Model expected = learn(Settings.builder(), declared, University.text("physics.db"));
        Model actual = learn(Settings.builder(), bare, University.text("physics.db"));
        for (int s = 0; s < 2; s++) {
            assertThat(table((FociProgram) actual.parsed().program(), s))
                    .isEqualTo(table((FociProgram) expected.parsed().program(), s));
        }
        assertThat(actual.text()).contains("ta(course, type1, type3)", "advisedBy(type1, type1)");
        assertThat(notes.heard).anyMatch(note -> note.contains("'course' is not declared"));
    }

    @Test
    void argumentsThatShareNamesHaveOneTypeButThoseThatShareNumbersDoNot() {
        String model = "If {knows(X,Y)} then smokes(Y) Qinf (Mean) coughs(X).";
        assertThat(learn(Settings.builder(), model, "knows(A,B)\nknows(B,C)\nsmokes(C)\ncoughs(B)")
                        .text())
                .contains("knows(type1, type1)");
        assertThat(learn(Settings.builder(), model, "knows(1,2)\nknows(2,3)\nsmokes(3)\ncoughs(2)")
                        .text())
                .contains("knows(type1, type2)");
    }

    private static List<Double> table(FociProgram program, int statement) {
        return program.statements().get(statement).table().stream()
                .map(row -> row.entry().probabilities().get(0))
                .toList();
    }

    private static double otherwise(FociProgram program) {
        return program.blocks().get(0).otherwise().orElseThrow().probabilities().get(0);
    }
}
