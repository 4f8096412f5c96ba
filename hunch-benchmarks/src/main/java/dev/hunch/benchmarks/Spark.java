package dev.hunch.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** A Spark cluster that the environment names, as .ci/spark does, and the work that its rows give it. */
record Spark(Path home, String master) {
    static final Verdict ABSENT =
            new Verdict(Verdict.Status.UNKNOWN, "SPARK_HOME and HUNCH_SPARK_MASTER are not both set");

    private static final Path JAR = Bench.ROOT.resolve("hunch-spark/target/hunch-spark.jar");
    private static final Path MODEL = Bench.ROOT.resolve("examples/university/advising.foci");

    static Optional<Spark> named() {
        String home = System.getenv().getOrDefault("SPARK_HOME", "");
        String master = System.getenv().getOrDefault("HUNCH_SPARK_MASTER", "");
        return home.isEmpty() || master.isEmpty() ? Optional.empty() : Optional.of(new Spark(Path.of(home), master));
    }

    /** Writes departments that have no person or paper in common, and gives the command that learns from them. */
    static String learning(Bench bench, int worlds, int students) throws IOException {
        bench.write("advising.foci", Files.readString(MODEL));
        var command = new StringJoiner(" ", "learn advising.foci --data ", "");
        for (int world = 0; world < worlds; world++) {
            String facts = University.department(students, students / 4, world);
            bench.write(world + ".db", facts.replaceAll("Student|Professor|Paper", "$0" + world + "x"));
            command.add(world + ".db");
        }
        return command.toString();
    }

    /** The memory is the driver's alone, since the executors are children of the workers. */
    Cost submit(Bench bench, List<String> options, String arguments) throws IOException {
        if (!Files.exists(JAR)) {
            throw new IOException(JAR + " is not there; build it with mvn -Pspark package -DskipTests");
        }
        List<String> words =
                new ArrayList<>(List.of(home.resolve("bin/spark-submit").toString(), "--master", master));
        words.addAll(options);
        words.add(JAR.toString());
        words.addAll(List.of(arguments.split(" ")));
        return Child.run(words, "", bench.folder(), bench.limit());
    }
}
