package dev.hunch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hunch.common.InputException;
import dev.hunch.text.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Input just past each limit is refused by name. */
class LimitsTest {
    @TempDir
    Path folder;

    private static String arguments(int count) {
        return "p(" + "a,".repeat(count - 1) + "a)";
    }

    @Test
    void arity() {
        assertThat(World.parse("w.db", arguments(64)).name()).isEqualTo("w.db");
        assertThatThrownBy(() -> World.parse("w.db", arguments(65))).hasMessageContaining("can have 64 arguments");
        assertThatThrownBy(() -> Model.parse("m.mln", arguments(65))).hasMessageContaining("can have 64 arguments");
        assertThatThrownBy(() -> Model.parse("m.foci", "If {} then " + arguments(65) + " Qinf t."))
                .hasMessageContaining("can have 64 arguments");
    }

    @ParameterizedTest
    @ValueSource(strings = {"(", "[", "!", "1-", "x=", "f(", "EXIST x "})
    void nesting(String opening) {
        assertThatThrownBy(() -> Model.parse("m.mln", "P(t)\n1 " + opening.repeat(100_000) + "P(x)"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("levels of parentheses");
    }

    @Test
    void conditions() {
        String most = "p(X), ".repeat(199) + "p(X)";
        assertThat(Model.parse("m.foci", "If {" + most + "} then p(X) Qinf t(X).")
                        .isDirected())
                .isTrue();
        assertThatThrownBy(() -> Model.parse("m.foci", "If {p(X), " + most + "} then p(X) Qinf t(X)."))
                .hasMessageContaining("can have 200 conditions");
        assertThatThrownBy(() -> Model.parse("m.foci", "d(X) :- p(X), " + most + "."))
                .hasMessageContaining("can have 200 conditions");
    }

    @Test
    void lineLength() throws IOException {
        String longest = "p(A)\n//" + "x".repeat(Limits.LINE_BYTES - 2);
        assertThat(World.read(Files.writeString(folder.resolve("w.db"), longest + "\np(B)"))
                        .files())
                .hasSize(1);
        assertThatThrownBy(() -> World.read(Files.writeString(folder.resolve("w.db"), longest + "x\np(B)")))
                .hasMessageContaining("longer than the limit of 4,000,000 bytes");
    }

    @ParameterizedTest
    @CsvSource({"34, 1", "20, 2"})
    void includes(int depth, int each) throws IOException {
        for (int level = 0; level <= depth; level++) {
            Files.writeString(
                    folder.resolve(level + ".mln"),
                    ("#include \"" + (level + 1) + ".mln\"\n").repeat(level < depth ? each : 0));
        }
        assertThatThrownBy(() -> Model.read(folder.resolve("0.mln")))
                .hasMessageContaining("1,000 includes, 32 levels deep");
    }
}
