package dev.hunch.benchmarks;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs a command in a folder, and measures it. GNU time reads its peak resident memory from the kernel. */
final class Child {
    static final String OUTPUT = "stdout.txt";
    static final String ERRORS = "stderr.txt";

    private static final Path TIME = Path.of("/usr/bin/time");
    private static final boolean HAS_GNU_TIME =
            System.getProperty("os.name").equals("Linux") && Files.isExecutable(TIME);

    private Child() {}

    static Cost run(List<String> command, String javaOptions, Path folder, Duration limit) throws IOException {
        Path peak = folder.resolve("peak.txt");
        Path errors = folder.resolve(ERRORS);
        List<String> words =
                new ArrayList<>(HAS_GNU_TIME ? List.of(TIME.toString(), "-f", "%M", "-o", peak.toString()) : List.of());
        words.addAll(command);
        ProcessBuilder builder = new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectOutput(folder.resolve(OUTPUT).toFile())
                .redirectError(errors.toFile());
        builder.environment().put("JAVA_OPTS", javaOptions);
        String name = Path.of(command.get(0)).getFileName().toString();

        long start = System.nanoTime();
        Process process = builder.start();
        if (!ends(process, limit)) {
            throw new IOException(name + " passed the limit of " + limit.toSeconds() + " s");
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        if (process.exitValue() != 0) {
            throw new IOException(name + " ended with status " + process.exitValue() + cause(errors));
        }
        return new Cost(
                seconds, HAS_GNU_TIME ? Long.parseLong(Files.readString(peak).strip()) / 1024.0 : Double.NaN);
    }

    private static boolean ends(Process process, Duration limit) throws InterruptedIOException {
        try {
            return process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        } finally {
            if (process.isAlive()) {
                stopDescendants(process.toHandle());
                process.destroyForcibly();
            }
        }
    }

    static void stopDescendants(ProcessHandle process) {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
    }

    private static String cause(Path errors) throws IOException {
        return new String(Files.readAllBytes(errors), StandardCharsets.UTF_8)
                .lines()
                .filter(line -> !line.startsWith("note: "))
                .findFirst()
                .map(line -> ": " + line)
                .orElse("");
    }
}
