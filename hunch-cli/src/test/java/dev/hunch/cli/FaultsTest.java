package dev.hunch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each file under {@code faults} is a case, so that messages are reviewed like code. It holds input files, each under a
 * line {@code --- NAME}, then a command under {@code --- hunch ARGUMENTS}, followed by all that the command must print.
 */
class FaultsTest {
    static List<Path> cases() throws IOException {
        return Run.list(Run.RESOURCES.resolve("faults"));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void namesTheCauseAndWritesNothing(Path file, @TempDir Path folder) throws IOException {
        String[] sections = Files.readString(file).split("(?m)^--- ", -1);
        for (int i = 1; i < sections.length - 1; i++) {
            String[] input = sections[i].split("\n", 2);
            Files.writeString(folder.resolve(input[0]), input[1]);
        }
        List<Path> before = Run.list(folder);
        String[] command = sections[sections.length - 1].split("\n", 2);
        Run run = Run.of(Stream.of(command[0].split(" "))
                .skip(1)
                .map(word -> word.contains(".") ? folder.resolve(word).toString() : word)
                .toList());
        assertThat(run.err().replace(folder + File.separator, "")).isEqualToNormalizingNewlines(command[1]);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(Run.list(folder)).isEqualTo(before);
    }
}
