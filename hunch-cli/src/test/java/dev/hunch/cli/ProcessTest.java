package dev.hunch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Faults that only a process of its own can have. */
@EnabledOnOs(OS.LINUX)
class ProcessTest {
    /** Its output is 64 million lines. */
    private static final String ENDLESS = "./hunch infer pairs.foci --data one.db --quiet";

    private Shell shell;

    @BeforeEach
    void prepare(@TempDir Path folder) throws IOException {
        shell = Shell.in(folder);
        Files.writeString(
                folder.resolve("pairs.foci"),
                "n = {1, ..., 8000} p(n) t(n, n) If {} then p(X) Qinf t(X,Y). true -> 0.7 false -> 0.2");
        Files.writeString(folder.resolve("one.db"), "p(1)");
        Files.createDirectory(folder.resolve("out"));
    }

    @Test
    void aHugeLineIsRefusedInASmallHeap() throws Exception {
        try (var file = new RandomAccessFile(shell.folder().resolve("one.db").toFile(), "rw")) {
            file.setLength(1L << 30);
        }
        Run run = shell.run("JAVA_OPTS=-Xmx256m " + ENDLESS);
        assertThat(run.err())
                .startsWith("error: one.db: a line is longer than the limit")
                .hasLineCount(1);
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void tooLittleMemorySaysWhatToDo() throws Exception {
        Run run = shell.run("seq -f 'p(%.0f)' 2000000 > one.db; JAVA_OPTS=-Xmx16m " + ENDLESS);
        assertThat(run.err())
                .startsWith("error: there is not enough memory")
                .contains("-Xmx")
                .hasLineCount(1);
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void aClosedPipeEndsQuietly() throws Exception {
        assertThat(shell.run(ENDLESS + " | head -1")).isEqualTo(new Run(0, "t(1,1) 0.700000\n", ""));
    }

    @Test
    void aFileThatCannotGrowIsNotLeftBehind() throws Exception {
        Run run = shell.run("ulimit -f 500; " + ENDLESS + " --out out/result.txt");
        assertThat(run.err()).startsWith("error: out/result.txt: cannot write it");
        assertThat(shell.folder().resolve("out")).isEmptyDirectory();
    }

    @Test
    void anInterruptLeavesNoPartialFile() throws Exception {
        Process process = shell.start("exec " + ENDLESS + " --out out/result.txt");
        while (process.isAlive() && Run.list(shell.folder().resolve("out")).isEmpty()) {
            Thread.sleep(10);
        }
        process.destroy();
        assertThat(process.waitFor()).isEqualTo(143);
        assertThat(shell.folder().resolve("out")).isEmptyDirectory();
    }

    /** Turkish has its own rules of case, and this variant has Arabic digits. No driver is loaded for text files, either. */
    @Test
    void outputDoesNotDependOnTheLocale() throws Exception {
        Path example = Shell.ROOT.resolve("examples/smokers");
        Run here = Run.of(
                "check",
                example.resolve("coughs.foci"),
                "--data",
                example.resolve("data"),
                "--split-by=town",
                "--format=TEXT",
                "--optimizer=LBFGS");
        String command = "./hunch check '" + example.resolve("coughs.foci") + "' --data '" + example.resolve("data")
                + "' --split-by=town --format=TEXT --optimizer=LBFGS";
        assertThat(shell.run(
                        "JAVA_OPTS='-Duser.language=tr -Duser.country=TR -Duser.extensions=u-nu-arab -Xlog:class+load:file=classes' "
                                + command))
                .isEqualTo(here);
        assertThat(here.out()).contains("North", "90");
        assertThat(Files.readString(shell.folder().resolve("classes")))
                .doesNotContain("DriverManager", "org.duckdb", "org.sqlite", "org.postgresql");
    }
}
