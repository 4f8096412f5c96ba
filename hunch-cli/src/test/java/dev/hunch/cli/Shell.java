package dev.hunch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Runs commands as a user types them, in a folder that has the examples and a {@code ./hunch} for the classes under test. */
record Shell(Path folder) {
    static final Path ROOT = Run.EXAMPLE.resolve("../..").toAbsolutePath().normalize();

    static Shell in(Path folder) throws IOException {
        try (Stream<Path> examples = Files.walk(ROOT.resolve("examples"))) {
            for (Path path : examples.toList()) {
                Files.copy(path, folder.resolve(ROOT.relativize(path)));
            }
        }
        Path launcher = Files.writeString(
                folder.resolve("hunch"),
                "#!/bin/sh\nexec \"$TEST_JAVA\" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC $JAVA_OPTS dev.hunch.cli.Main \"$@\"\n");
        assertThat(launcher.toFile().setExecutable(true)).isTrue();
        return new Shell(folder);
    }

    Process start(String command) throws IOException {
        var builder = new ProcessBuilder("bash", "-o", "pipefail", "-c", command)
                .directory(folder.toFile())
                .redirectError(folder.resolve("stderr").toFile());
        builder.environment()
                .put(
                        "TEST_JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString());
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        return builder.start();
    }

    Run run(String command) throws IOException, InterruptedException {
        Process process = start(command);
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Run(process.waitFor(), out, Files.readString(folder.resolve("stderr")));
    }
}
