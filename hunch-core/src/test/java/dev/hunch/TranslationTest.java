package dev.hunch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.common.Settings;
import dev.hunch.testing.Notes;
import java.util.List;
import org.junit.jupiter.api.Test;

class TranslationTest {
    private final Notes notes = new Notes();

    private List<String> translate(String model, String to, boolean unitClauses) {
        return new Hunch(Settings.builder().unitClauses(unitClauses).build(), notes)
                .translate(Model.parse("model.foci", model), to, List.of())
                .lines()
                .filter(line -> !line.isEmpty() && !line.startsWith("//"))
                .toList();
    }

    @Test
    void writesAClauseForEachStatementOrEachRow() {
        String model = """
                day = {1, ..., 7}
                knows(person, person) ill(person, day) tired(person)
                If {person(Y), X != Y} then knows(X,Y), ill(Y,1) Qinf (Mean) tired(X).
                """;
        assertThat(translate(model, "mln-clause", true))
                .containsExactly(
                        "day = {1, ..., 7}",
                        "knows(person, person)",
                        "ill(person, day)",
                        "tired(person)",
                        "x != y ^ knows(x,y) ^ ill(y,1) => tired(x)",
                        "tired(x)");
        assertThat(translate(model, "mln-table", false))
                .endsWith(
                        "tired(person)",
                        "x != y ^ knows(x,y) ^ ill(y,1) => tired(x)",
                        "x != y ^ knows(x,y) ^ !ill(y,1) => tired(x)",
                        "x != y ^ !knows(x,y) ^ ill(y,1) => tired(x)",
                        "x != y ^ !knows(x,y) ^ !ill(y,1) => tired(x)");
        assertThat(notes.heard).isEmpty();
    }

    @Test
    void theExactFormRefusesMissingValuesInsideAnAggregator() {
        String model = """
                ill(person) tired(person)
                missing ill -> 0.2
                If {} then exists{ill(Y)} Qinf tired(X). true -> 0.9 false -> 0.1
                """;
        assertThatThrownBy(() -> translate(model, "mln-exact", true))
                .hasMessageStartingWith("model.foci:3:12: Markov logic cannot sum over the missing values of 'ill'");
    }

    @Test
    void inTheExactFormAMissingRateOfZeroSparesTheKnownAtoms() {
        String model =
                "ill(person) tired(person) missing ill -> 0 If {} then ill(X) Qinf tired(X). true -> 0.9 false -> 0.1";
        var hunch = new Hunch(Settings.builder().target("tired").build());
        Model network =
                Model.parse("exact.mln", hunch.translate(Model.parse("model.foci", model), "mln-exact", List.of()));
        assertThat(hunch.infer(network, World.parse("data", "ill(A)\n?ill(B)")).stream()
                        .mapToDouble(Prediction::probability)
                        .toArray())
                .containsExactly(new double[] {0.9, 0.1}, within(1e-9));
    }

    @Test
    void avoidsNamesThatMarkovLogicWouldReadOtherwise() {
        String model = """
                has(venue, rank) good(venue)
                If {has(V, Rank), has(V, RANK)} then has(V, top), has(V, "Top") Qinf (Mean) good(V).
                """;
        assertThat(translate(model, "mln-clause", false))
                .endsWith("has(v1,rank1) ^ has(v1,rank2) ^ has(v1,\"top\") ^ has(v1,Top) => good(v1)");
        assertThat(notes.heard).singleElement().asString().endsWith("must quote them too: top");
    }
}
