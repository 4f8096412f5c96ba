package dev.hunch.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The examples' data files are what their generators write. */
class GeneratorsTest {
    private static void assertWritten(String example, int count, Map<String, String> files) {
        Path folder = Path.of(System.getProperty("hunch.root", ".."), "examples", example);
        assertThat(files).hasSize(count).allSatisfy((name, text) -> {
            assertThat(text).startsWith("// Synthetic data");
            assertThat(folder.resolve(name)).hasContent(text);
        });
    }

    @Test
    void university() {
        assertWritten("university", 4, University.example());
    }

    @Test
    void citations() {
        assertWritten("citations", 3, Citations.example());
    }

    @Test
    void school() {
        assertWritten("school", 3, School.example());
    }
}
