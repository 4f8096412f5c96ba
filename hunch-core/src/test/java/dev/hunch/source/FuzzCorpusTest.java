package dev.hunch.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The fuzzer's seeds, which are well-formed, and what it has found, which once crashed a parser. */
class FuzzCorpusTest {
    static List<Path> inputs() throws Exception {
        return Sources.list(Path.of(FuzzCorpusTest.class.getResource("/fuzz").toURI()));
    }

    @ParameterizedTest
    @MethodSource("inputs")
    void aSeedIsReadAndAFindingIsRefusedByName(Path file) throws IOException {
        assertThat(ParserFuzzer.outcome(Files.readAllBytes(file)))
                .matches(file.getFileName().toString().startsWith("seed-") ? "read" : "(?s)[mw]\\.\\w+:.+");
    }
}
