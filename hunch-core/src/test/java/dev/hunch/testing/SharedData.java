package dev.hunch.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Public data and its models. They are not committed, and lie in a folder {@code shared} beside the checkout. */
public final class SharedData {
    private SharedData() {}

    /** Skips the test if the file is absent, unless {@code CI} is set, in which case the test fails. */
    public static Path file(String name) {
        Path file = Path.of(System.getProperty("hunch.root", ".."), "..", "shared", name)
                .normalize();
        String message = "this test needs " + file + ", which is absent";
        if (System.getenv("CI") == null) {
            assumeTrue(Files.exists(file), message);
        }
        assertThat(file).withFailMessage(message).exists();
        return file;
    }

    public static List<Path> uwCse() {
        return Stream.of("ai", "graphics", "language", "systems", "theory")
                .map(area -> file("data/uw-cse/" + area + ".db"))
                .toList();
    }
}
