package dev.hunch.discover;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.Suggestion;
import dev.hunch.World;
import dev.hunch.common.Metric;
import dev.hunch.common.Note;
import dev.hunch.common.Settings;
import dev.hunch.run.Listeners;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SuggestTest {
    private static final List<World> WORLDS = List.of(
            Toy.advising(1).labelled(),
            Toy.advising(2).labelled(),
            Toy.advising(3).labelled());

    private static final String DECLARATIONS = """
            // What we know.
            t(student, professor)
            wrote(paper, student)
            led(paper, professor)
            tall(student)   // in shoes

            """;

    private final List<Note> notes = new ArrayList<>();
    private final Hunch hunch =
            new Hunch(Settings.builder().target("t").listed(true).build(), Listeners.to(notes::add));

    private List<Suggestion> suggest(String name, String text) {
        List<Suggestion> all = hunch.suggest(Model.parse(name, text), WORLDS);
        assertThat(notes).noneMatch(note -> note.toString().contains("could not try"));
        assertThat(all)
                .isSortedAccordingTo(
                        (a, b) -> Double.compare(b.gain().value(), a.gain().value()));
        for (Suggestion each : all) {
            assertThat(each.model().text()).contains("// What we know.", "// in shoes", "// Papers matter.");
        }
        return all;
    }

    private double logLikelihood(Model model) {
        return hunch.compare(List.of(model), WORLDS).rows().get(0).pooled().metric(Metric.LOG_LIKELIHOOD);
    }

    @Test
    void aNeedlessConditionGoesAndAMissingOneComes() {
        String text = DECLARATIONS + "// Papers matter.\n1.5  wrote(w, s) ^ led(w, p) ^ tall(s) => t(s, p)\n";
        List<Suggestion> all = suggest("m.mln", text);
        Suggestion drop = all.stream()
                .filter(each -> each.edit() == Suggestion.Edit.DROP_CONDITION)
                .findFirst()
                .orElseThrow();

        assertThat(drop.rule()).isEqualTo("wrote(w,s) ^ led(w,p) => t(s,p)");
        assertThat(drop.gain().low()).isPositive();
        assertThat(drop.gain().value())
                .isCloseTo(logLikelihood(drop.model()) - logLikelihood(Model.parse("m.mln", text)), within(1e-9));
        assertThat(drop.mends()).hasSize(3).allMatch(mend -> mend.after() > mend.before() == mend.label());
        assertThat(all).anySatisfy(each -> {
            assertThat(each.edit()).isEqualTo(Suggestion.Edit.ADD_CONDITION);
            assertThat(each.rule()).contains("!year(s, \"First year\")");
            assertThat(each.model().text()).contains("year(student, ");
        });
        assertThat(all.get(0).edit()).isEqualTo(Suggestion.Edit.ADD_RULE);
        assertThat(hunch.compare(List.of(all.get(0).model()), WORLDS).warnings())
                .anyMatch(warning -> warning.contains("chosen on labels"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "// Papers matter.\nIf {wrote(W,S)} then led(W,P) Qinf t(S,P). // so far\n  true -> 0.7 false -> 0.1\notherwise -> 0.1\n",
                "// Papers matter.\r\nNoisyOr { If {wrote(W,S)} then led(W,P) Qinf t(S,P). weight 1 If {} then tall(S) Qinf t(S,P). weight 1 }"
            })
    void statementsAreEditedInOrOutOfABlock(String statements) {
        List<Suggestion> all = suggest("m.foci", DECLARATIONS + statements);

        assertThat(all)
                .anyMatch(each ->
                        each.edit() == Suggestion.Edit.ADD_RULE && each.gain().low() > 0);
        assertThat(hunch.learn(all.get(0).model(), WORLDS).model().text()).contains("// Papers matter.");
    }

    @Test
    void aRuleThatComparesTextsCanBeImproved() {
        List<Suggestion> all = suggest("m.foci", DECLARATIONS + """
                // Papers matter.
                studentsPaper(S,W) :- wrote(W,S).
                professorsPaper(P,W) :- led(W,P).
                If {} then 2 * Cosine(studentsPaper, professorsPaper, S, P) bins(1.98) Qinf t(S,P).
                """);

        assertThat(all).anyMatch(each -> each.edit() == Suggestion.Edit.ADD_RULE);
    }

    @Test
    void definitionsJoinTheBlockThatIsThere() {
        List<Suggestion> all = suggest(
                "m.mln",
                DECLARATIONS + "#data { short(S) :- student(S), !tall(S). }\n// Papers matter.\nshort(s) => t(s, p)");

        assertThat(all.get(0).gain().low()).isPositive();
        assertThat(all.get(0).model().text()).containsOnlyOnce("#data");
    }
}
