package dev.hunch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hunch.common.InputException;
import dev.hunch.common.Settings;
import dev.hunch.testing.Notes;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Folds by a grouping in the data, and a fixed test set. */
class SplitTest {
    private static final Model MODEL = Model.parse(
            "m.foci",
            "took(person, course) hard(course) knows(person, person) tired(person) If {took(X,C)} then hard(C) Qinf tired(X).");
    /** Courses are numbered like people, and belong to no group. */
    private static final String SHARED = "hard(1)\n!hard(2)\n";

    private static final String NORTH = "took(1,1)\ntook(2,2)\ntook(3,1)\ntired(1)\nknows(1,2)\n";
    private static final String SOUTH = "took(4,1)\ntook(5,2)\ntook(6,2)\ntired(4)\ntired(6)\n";
    private static final String GROUPS =
            "town(1,North)\ntown(2,North)\ntown(3,North)\ntown(4,South)\ntown(5,South)\ntown(6,South)\n";
    private static final World NORTH_ALONE = World.parse("North", SHARED + NORTH);
    private static final World SOUTH_ALONE = World.parse("South", SHARED + SOUTH);

    private final Notes notes = new Notes();

    private List<String> predictions(Model model, Settings.Builder settings, World... worlds) {
        return new Hunch(settings.build(), notes)
                .compare(List.of(model), List.of(worlds)).rows().stream()
                        .flatMap(row -> row.pooled()
                                .predictions()
                                .map(e -> e.fold() + " " + row.name() + " " + e.atom() + " " + e.label() + " "
                                        + e.probability()))
                        .toList();
    }

    private List<String> split(String more) {
        return predictions(
                Model.parse("m.foci", "town(person, place) " + MODEL.text()),
                Settings.builder().splitBy("town"),
                World.parse("all", SHARED + NORTH + SOUTH + GROUPS + more));
    }

    @Test
    void groupsGiveWhatSeparateWorldsDo() {
        assertThat(split("knows(1,4)"))
                .hasSize(30)
                .isEqualTo(predictions(MODEL, Settings.builder(), NORTH_ALONE, SOUTH_ALONE));
        assertThat(notes.heard).contains("all: dropped 1 fact of 'knows' with objects from different groups of 'town'");
    }

    @Test
    void aGroupingWhoseTypeIsInDoubtMustBeDeclared() {
        assertThatThrownBy(() -> predictions(
                        MODEL, Settings.builder().splitBy("town"), World.parse("all", SHARED + NORTH + SOUTH + GROUPS)))
                .hasMessageContaining("could be of the type person or course");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "town(1,South) | 1 is in two groups",
                "took(7,1) | the person 7 is in no group",
                "town(7) | takes 2 arguments"
            })
    void eachObjectHasOneGroup(String fact, String cause) {
        assertThatThrownBy(() -> split(fact)).isInstanceOf(InputException.class).hasMessageContaining(cause);
    }

    @Test
    void aTestSetIsTheOnlyFold() {
        assertThat(predictions(MODEL, Settings.builder(), SOUTH_ALONE.asTestSet(), NORTH_ALONE))
                .hasSize(15)
                .isEqualTo(predictions(MODEL, Settings.builder(), NORTH_ALONE, SOUTH_ALONE).stream()
                        .filter(line -> line.startsWith("South"))
                        .toList());
    }

    @Test
    void nothingIsLearnedFromATestSet() {
        var hunch = new Hunch(Settings.defaults());
        assertThat(hunch.learn(MODEL, List.of(NORTH_ALONE, SOUTH_ALONE.asTestSet()))
                        .model()
                        .text())
                .isEqualTo(hunch.learn(MODEL, List.of(NORTH_ALONE)).model().text());
    }
}
