package dev.hunch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A file of facts that lines of dashes part into worlds. */
class SeveralWorldsTest {
    private static String world(String singer, String other) {
        return "Sings(" + singer + ")\nHoarse(" + singer + ")\nperson = {" + other + "}\n";
    }

    @Test
    void eachPartIsAWorldAndNoCommandDropsOne(@TempDir Path folder) throws IOException {
        Path model = Files.writeString(
                folder.resolve("model.mln"), "Sings(person)\nHoarse(person)\n0 Sings(?x) => Hoarse(?x)\n");
        Path all = Files.writeString(folder.resolve("all.db"), world("Ann", "Bo") + "---\n" + world("Cy", "Di"));
        Path test = Files.writeString(folder.resolve("test.db"), world("Ed", "Flo, Gus"));

        assertThat(Run.of("learn", model, "--data", all, "--target", "Hoarse").out())
                .contains("all.db#1 (2 examples", "all.db#2 (2 examples");
        assertThat(Run.of("compare", model, "--data", all, "--test", test, "--target", "Hoarse")
                        .out())
                .contains("3 held-out examples");
        assertThat(Run.of("infer", model, "--data", all, "--target", "Hoarse").err())
                .contains("holds 2 worlds");
    }
}
