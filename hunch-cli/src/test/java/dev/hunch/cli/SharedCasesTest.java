package dev.hunch.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Small inputs that a release got wrong. Each folder has a command's words in {@code args}, and its result in {@code expected.txt}. */
class SharedCasesTest {
    private static final Path CASES =
            Run.EXAMPLE.resolve("../../../shared/cases").normalize();
    /** The names of the cases that must hold start with one of these. */
    private static final List<String> PREFIXES = List.of("sampler-", "read-", "run-", "dialect-");

    private static final double TOLERANCE = 2e-4;

    @TestFactory
    Stream<DynamicTest> eachCaseHolds() throws IOException {
        assumeTrue(Files.exists(CASES) || System.getenv("CI") != null, "this test needs " + CASES);
        List<Path> folders = Run.list(CASES);
        return PREFIXES.stream().flatMap(prefix -> {
            List<Path> own = folders.stream()
                    .filter(folder -> folder.getFileName().toString().startsWith(prefix))
                    .toList();
            assertThat(own).as(prefix).isNotEmpty();
            return own.stream()
                    .map(folder -> DynamicTest.dynamicTest(folder.getFileName().toString(), () -> check(folder)));
        });
    }

    private static void check(Path folder) throws IOException {
        // The command runs in this process, and not in the case's folder, so a word that names a file there becomes its
        // path.
        Run run = Run.of(
                Stream.of(Files.readString(folder.resolve("args")).strip().split("\\s+", -1))
                        .map(word -> Files.exists(folder.resolve(word))
                                ? folder.resolve(word).toString()
                                : word)
                        .toList());
        List<String> lines = Files.readAllLines(folder.resolve("expected.txt")).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList();
        String all = run.out() + run.err();
        String shown = folder.getFileName() + " printed\n" + all;
        assertThat(lines).as("what " + folder + " expects").isNotEmpty();

        Optional<String> refusal = after("refusal:", lines)
                .findFirst()
                .or(() -> after("or refusal:", lines).findFirst().filter(allowed -> run.status() != 0));
        if (refusal.isPresent()) {
            assertThat(run.status()).as(shown).isNotZero();
            assertThat(run.err()).as(shown).containsPattern(pattern(refusal.get()));
            return;
        }
        assertThat(run.status()).as(shown).isZero();
        after("shows:", lines).forEach(text -> assertThat(all).as(shown).containsPattern(pattern(text)));
        after("never:", lines).forEach(text -> assertThat(all).as(shown).doesNotContainPattern(pattern(text)));
        double tolerance =
                after("within:", lines).findFirst().map(Double::valueOf).orElse(TOLERANCE);
        lines.stream()
                .filter(line -> !line.matches("(shows|never|within|or refusal):.*"))
                .forEach(line -> {
                    int number = line.lastIndexOf(' ') + 1;
                    assertThat(after(
                                    line.substring(0, number), run.out().lines().toList()))
                            .as(shown)
                            .singleElement()
                            .satisfies(printed -> assertThat(Double.parseDouble(printed))
                                    .as(shown)
                                    .isCloseTo(Double.parseDouble(line.substring(number)), within(tolerance)));
                });
    }

    private static Stream<String> after(String start, List<String> lines) {
        return lines.stream()
                .filter(line -> line.startsWith(start))
                .map(line -> line.substring(start.length()).strip());
    }

    private static Pattern pattern(String text) {
        return Pattern.compile(text, Pattern.MULTILINE);
    }
}
