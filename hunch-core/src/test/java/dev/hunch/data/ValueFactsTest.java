package dev.hunch.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hunch.common.Listener;
import dev.hunch.logic.Compatibility;
import dev.hunch.logic.Schema;
import dev.hunch.syntax.FociReader;
import dev.hunch.syntax.MlnReader;
import dev.hunch.text.Source;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValueFactsTest {
    private static final Listener QUIET = new Listener() {};
    private static final Schema SCHEMA = new Schema(
            List.of(),
            MlnReader.read(
                            List.of(new Source("m", "price(item, #number)\nsold(item, #date)")),
                            Compatibility.HUNCH,
                            QUIET)
                    .predicates(),
            List.of());

    private static TypedWorld world(String text) {
        return TypedWorld.of(DbReader.parse(new Source("w.db", text)), SCHEMA, Set.of(), Set.of(), QUIET);
    }

    @Test
    void numbersLieBesideTheirKeysAndDatesAreInOrderOfTime() {
        TypedWorld world = world("""
                price(B, -1.5e2)
                price(A, 2.50)
                price(A, 2.5)
                ?price(C, _)
                sold(A, 1970-01-03T12:00)
                sold(B, "1970-01-03 00:00:00")
                sold(C, 1970-01-03)
                sold(C, 1970-01-02T01:00+01:00)
                """);
        assertThat(world.evidence().numbers("price").values()).containsExactly(2.5, -150);
        Domain dates = world.evidence().domain("#date");
        assertThat(dates.names()).containsExactly("1970-01-02", "1970-01-03", "1970-01-03T12:00:00");
        assertThat(dates.days(2)).isEqualTo(2.5);
        String written =
                String.join("\n", DbWriter.lines(world, SCHEMA, Set.of()).toList());
        assertThat(written).contains("price(B,-150)", "?price(C,_)", "sold(A,1970-01-03T12:00:00)");
        assertThat(String.join(
                        "\n", DbWriter.lines(world(written), SCHEMA, Set.of()).toList()))
                .isEqualTo(written);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            price(A, cheap)           | cheap is no number
            price(A, NaN)             | NaN is no number
            price(A, 1e999)           | is too large
            !price(A, 1)              | cannot be false
            price(A, 1); price(A, 2)  | price(A) has two numbers, 1 and 2
            sold(A, 2023-02-29)       | 2023-02-29 is no date
            sold(A, 20230228)         | 20230228 is no date
            """)
    void aBadValueIsRefusedWithItsLine(String facts, String message) {
        assertThatThrownBy(() -> world(facts.replace(';', '\n')))
                .hasMessageContaining(message)
                .hasMessageContaining("w.db:");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            price(#number, item)  | can only be the last argument
            price(item, #money)   | unknown built-in type '#money'
            price(item, #number!) | takes no '!'
            """)
    void bothLanguagesRefuseAMisplacedType(String declaration, String message) {
        var source = new Source("m", declaration);
        assertThatThrownBy(() -> FociReader.read(source)).hasMessageContaining(message);
        assertThatThrownBy(() -> MlnReader.read(List.of(source), Compatibility.HUNCH, QUIET))
                .hasMessageContaining(message);
    }
}
