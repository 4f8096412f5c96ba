package dev.hunch.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hunch.World;
import dev.hunch.common.UsageException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the Python package relies on. Its own tests go further, but they need Python. */
class EmbeddedTest {
    private static final Path UNIVERSITY = Shell.ROOT.resolve("examples/university");

    private static Embedded compare(String... options) throws Exception {
        var command = new Embedded("compare");
        command.addModel("rules", Files.readString(UNIVERSITY.resolve("advising.foci")));
        for (String name : List.of("biology", "history")) {
            command.addWorld(World.parse(name, Files.readString(UNIVERSITY.resolve(name + ".db"))));
        }
        command.job(Stream.concat(Stream.of("rules", "--data", "biology", "history"), Stream.of(options))
                        .toArray(String[]::new))
                .start()
                .result();
        return command;
    }

    @Test
    void inputsComeFromMemoryAndOutputsStayThere(@TempDir Path folder) throws Exception {
        String page = folder.resolve("report.html").toString();
        Embedded command = compare("--as", "noisy-or", "--report", page);

        List<RecordColumns.Column> table = command.table("").start().result();
        assertThat(table.get(1).json()).isEqualToIgnoringWhitespace("[null, \"biology\", \"history\"]");
        assertThat(table.get(1).takeCodes()).containsExactly(0, 1, 2);
        assertThat(command.text("", "CSV").start().result())
                .startsWith(String.join(
                        ",", table.stream().map(RecordColumns.Column::name).toList()));
        assertThat(command.text("", "TEXT").start().result()).contains("advisedBy: ");
        assertThat(command.text(page, "TEXT").start().result()).containsIgnoringCase("<!doctype html>");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aBadArgumentIsAFaultOfUsage() {
        assertThatThrownBy(() -> compare("--folds", "many"))
                .cause()
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("'many' is not an int");
    }
}
