package dev.hunch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A program that holds its own facts, as Markov logic. */
class TranslatedProgramTest {
    @Test
    void itNeedsNoDataAndKeepsItsAnswer(@TempDir Path folder) throws IOException {
        Path program = Files.writeString(folder.resolve("coins.problog"), """
                coin(a). coin(b).
                0.5::heads(C) :- coin(C).
                0.4::win :- heads(_).
                evidence(heads(a)).
                """);
        Run translation = Run.of("translate", program, "--to", "mln-exact", "--derived", folder);
        Path network = Files.writeString(folder.resolve("coins.mln"), translation.out());

        // One coin shows heads, and the other does half the time: 1 − 0.6 × (1 − 0.5 × 0.4).
        assertThat(Run.of("infer", network, "--data", folder.resolve("own.db"), "--target", "win")
                        .out())
                .isEqualToIgnoringNewLines("win 0.520000");
    }
}
