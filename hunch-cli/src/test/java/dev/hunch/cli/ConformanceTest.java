package dev.hunch.cli;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each folder under {@code conformance} and {@code released} is a case. */
class ConformanceTest {
    static Stream<Path> cases() throws IOException {
        return Stream.concat(
                        Run.list(Run.RESOURCES.resolve("conformance/directed")).stream(),
                        Run.list(Run.RESOURCES.resolve("released")).stream())
                .filter(Files::isDirectory);
    }

    @ParameterizedTest
    @MethodSource("cases")
    void inferPrintsTheExpectedLines(Path folder) throws IOException {
        Path mln = folder.resolve("model.mln");

        Run run = Run.of(
                "infer",
                Files.exists(mln) ? mln : folder.resolve("model.foci"),
                arguments(folder),
                "--data",
                folder.resolve("evidence.db"));
        Map<String, Double> expected = probabilities(Files.readString(folder.resolve("expected.txt")));
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out().lines()).allMatch(line -> line.matches("\\S+ [01]\\.\\d{6}"));
        assertThat(probabilities(run.out()))
                .containsOnlyKeys(expected.keySet())
                .allSatisfy((atom, p) -> assertThat(p).as(atom).isCloseTo(expected.get(atom), within(1.000001e-6)));
    }

    static Stream<Path> markovCases() throws IOException {
        return Run.list(Run.RESOURCES.resolve("conformance/markov")).stream().filter(Files::isDirectory);
    }

    @ParameterizedTest
    @MethodSource("markovCases")
    void alchemyInferWritesTheExpectedLines(Path folder, @TempDir Path out) throws IOException {
        Map<String, Double> expected = probabilities(Files.readString(folder.resolve("expected.txt")));
        Run run = Run.of(
                "alchemy",
                "infer",
                "-i",
                folder.resolve("model.mln"),
                "-e",
                folder.resolve("evidence.db"),
                "-r",
                out.resolve("results"),
                arguments(folder));

        assertThat(run.status()).as(run.err()).isZero();
        assertThat(probabilities(Files.readString(out.resolve("results"))))
                .containsOnlyKeys(expected.keySet())
                .allSatisfy((atom, p) -> assertThat(p).as(atom).isCloseTo(expected.get(atom), within(1.000001e-6)));
    }

    private static List<String> arguments(Path folder) throws IOException {
        return Files.exists(folder.resolve("args"))
                ? List.of(Files.readString(folder.resolve("args")).strip().split(" ", -1))
                : List.of();
    }

    private static Map<String, Double> probabilities(String text) {
        return text.lines()
                .map(line -> line.split(" (?=\\S+$)", 2))
                .collect(toMap(words -> words[0], words -> Double.valueOf(words[1])));
    }
}
