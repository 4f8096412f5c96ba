package dev.hunch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hunch.common.InputException;
import dev.hunch.common.Settings;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TablesByColumnTest {
    private static final Model MODEL = Model.parse("m.foci", """
            smokes(person)
            likes(person, thing)
            coughs(person)
            CR { If {likes(X,T)} then smokes(X) Qinf (Mean) coughs(X). }
            """);

    private static List<String> facts(World.Builder world) {
        return new Hunch(Settings.defaults())
                .derive(MODEL, List.of(world.build()))
                .get(0);
    }

    @Test
    void columnsGiveFactsBesideThoseThatWereAdded() {
        World.Builder world = World.builder("w")
                .add("smokes", "9")
                .addColumn("people", "id", List.of(7.0, 8L), new int[] {0, 1})
                .addColumn("people", "smokes", List.of(true), new int[] {0, -1})
                .addColumn("people", "likes", List.of(List.of("Tea", 2.50), List.of()), new int[] {0, 1});

        assertThat(facts(world))
                .containsExactlyInAnyOrder("smokes(9)", "smokes(7)", "?smokes(8)", "likes(7,Tea)", "likes(7,2.5)");
    }

    @Test
    void aNestedValueIsAFaultOnlyIfTheModelNeedsIt() {
        World.Builder world = World.builder("w")
                .addColumn("people", "id", List.of("Ann"), new int[] {0})
                .addColumn("people", "smokes", List.of(true), new int[] {0})
                .addColumn("people", "address", List.of(Map.of()), new int[] {0});
        assertThat(facts(world)).containsExactly("smokes(Ann)");

        world.addColumn("people", "likes", List.of(List.of(List.of("Tea"))), new int[] {0});
        assertThatThrownBy(() -> facts(world))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("w, table people:2:1: the column 'likes' holds a nested value");
    }

    @Test
    void aColumnMustFitItsTableAndItsValues() {
        World.Builder world = World.builder("w").addColumn("people", "id", List.of("Ann"), new int[] {0});

        assertThatThrownBy(() -> world.addColumn("people", "smokes", List.of(true), new int[] {0, 0}))
                .hasMessage("w, table people: the column 'smokes' has 2 rows, and the first has 1");
        assertThatThrownBy(() -> world.addColumn("people", "smokes", List.of(true), new int[] {1}))
                .hasMessageContaining("a code that is neither -1 nor the index of a value");
    }
}
