package dev.hunch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hunch.common.InputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputTest {
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    private Console console(boolean terminal) {
        return new Console(OutputStream.nullOutputStream(), new PrintStream(err, true, UTF_8), terminal, Duration.ZERO);
    }

    @Test
    void aWriteThatFailsHalfwayLeavesTheOldFileAndNothingElse(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("result.txt"), "old");
        Output output = Output.to(file, console(false), List.of(), List.of());
        assertThatThrownBy(() -> output.write(writer -> {
                    writer.write("new ".repeat(100_000));
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("result.txt", "No space left");
        assertThat(file).hasContent("old");
        assertThat(Run.list(folder)).containsExactly(file);

        output.write(writer -> writer.write("new"));
        assertThat(file).hasContent("new");
        assertThat(Run.list(folder)).containsExactly(file);
    }

    @ParameterizedTest
    @CsvSource({
        "text, Broken pipe, 0",
        "json, Broken pipe, 0",
        "text, Disk full, 1",
        "csv, Disk full, 1",
        "json, Disk full, 1"
    })
    void standardOutputThatFailsIsAFaultUnlessItsReaderLeft(String format, String cause, int status) {
        var failing = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException(cause);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                write(0);
            }
        };
        String model = Run.EXAMPLE.resolve("advising.foci").toString();
        String[] command = {"translate", model, "--to=mln-table", "--format=" + format};
        assertThat(Main.run(command, failing, new PrintStream(err, true, UTF_8), false))
                .isEqualTo(status);
        assertThat(err.toString(UTF_8).strip())
                .isEqualTo(status == 0 ? "" : "error: standard output: cannot write it: Disk full");
    }

    @ParameterizedTest
    @CsvSource({"true, false, true", "false, false, false", "true, true, false"})
    void theBarShowsOnlyOnATerminalAndIsErased(boolean terminal, boolean quiet, boolean shown) {
        try (Console console = console(terminal)) {
            console.setQuiet(quiet);
            console.progress("Comparing", 0.4);
        }
        if (shown) {
            assertThat(err.toString(UTF_8)).contains("Comparing", "40%").endsWith("\r\033[K");
        } else {
            assertThat(err.toString(UTF_8)).isEmpty();
        }
    }
}
