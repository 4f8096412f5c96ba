package dev.hunch.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs command lines in a folder, with Spark and without. The arguments are words with spaces between them. */
record Commands(Path folder) {
    static final String MASTER = "HUNCH_SPARK_MASTER";

    /** These runs are short, and end sooner without the optimising compiler. */
    private static final String QUICK = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

    record Result(int status, String out, String err) {
        String succeeded() {
            assertThat(status).as(err).isZero();
            return out;
        }

        /** The lines from the first that tells of a fault. */
        List<String> error() {
            return err.lines().dropWhile(line -> !line.startsWith("error: ")).toList();
        }

        /** Whether the driver has to wait for a worker depends on how busy the machine is. */
        List<String> notes() {
            return err.lines()
                    .filter(line -> line.startsWith("note: ") && !line.contains("still waiting for a worker"))
                    .toList();
        }
    }

    /** A command that is under way. */
    record Running(Process process, Path out, Path err) {
        Result result() throws IOException, InterruptedException {
            try {
                assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("it ends").isTrue();
            } finally {
                process.destroyForcibly();
            }
            return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
        }
    }

    Result alone(String arguments) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> words = new ArrayList<>(List.of(java, "-cp", System.getProperty("java.class.path")));
        words.addAll(List.of((QUICK + " dev.hunch.cli.Main " + arguments).split(" ")));
        return start(words).result();
    }

    Result onCluster(String arguments, String... options) throws IOException, InterruptedException {
        return submit(System.getenv(MASTER), arguments, options).result();
    }

    /** Spark with its executor in the driver's process, which starts sooner. */
    Result onLocalSpark(String arguments, String... options) throws IOException, InterruptedException {
        return submit("local[2]", arguments, options).result();
    }

    Running submit(String master, String arguments, String... options) throws IOException {
        List<String> words = new ArrayList<>(List.of(
                Path.of(System.getenv("SPARK_HOME"), "bin", "spark-submit").toString(),
                "--master=" + master,
                "--driver-java-options=" + QUICK,
                "--conf=spark.executor.extraJavaOptions=" + QUICK));
        words.addAll(List.of(options));
        words.add(Path.of("target", "hunch-spark.jar").toAbsolutePath().toString());
        words.addAll(List.of(arguments.split(" ")));
        return start(words);
    }

    static String duckDb() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.contains("duckdb_jdbc"))
                .findFirst()
                .orElseThrow();
    }

    private Running start(List<String> words) throws IOException {
        Path out = Files.createTempFile(folder, "out", ".log");
        Path err = Files.createTempFile(folder, "err", ".log");
        Process process = new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        return new Running(process, out, err);
    }
}
