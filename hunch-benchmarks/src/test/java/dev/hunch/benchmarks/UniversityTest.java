package dev.hunch.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class UniversityTest {
    @Test
    void theExamplesFilesAreWhatTheGeneratorWrites() {
        Path folder = Path.of(System.getProperty("hunch.root", ".."), "examples", "university");
        assertThat(University.example()).hasSize(4).allSatisfy((name, text) -> {
            assertThat(text).startsWith("// Synthetic data");
            assertThat(folder.resolve(name)).hasContent(text);
        });
    }
}
