package dev.hunch.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * What Spark adds to work that takes almost no time: a fixed cost F, and a cost t for each task. Both come from two runs that differ only
 * in their number of tasks. A run that takes T in one process then takes F + T / r on r times the cores, and so a cluster pays from
 * T = F r / (r − 1). That is derived, since workers that share one machine's cores can show no gain.
 */
final class SparkOverhead implements Row {
    private static final int WORLDS = 128;
    private static final int TIMES_THE_CORES = 4;

    private record Run(double seconds, long tasks, boolean same) {}

    @Override
    public String name() {
        return "spark-overhead";
    }

    @Override
    public String target() {
        return "the same model from few tasks and from many";
    }

    @Override
    public Verdict run(Bench bench, List<Line> lines) throws IOException {
        if (Spark.named().isEmpty()) {
            return Spark.ABSENT;
        }
        String command = Spark.learning(bench, WORLDS, 8);
        Cost alone = bench.hunch(command);
        lines.add(new Line("One process", alone, ""));
        String expected = bench.output();
        Run few = submit(bench, command, 2, expected, lines);
        Run many = submit(bench, command, WORLDS / 2, expected, lines);

        double perTask = (many.seconds - few.seconds) / (double) (many.tasks - few.tasks);
        double fixed = few.seconds - perTask * (double) few.tasks - alone.seconds();
        return Verdict.of(
                few.same && many.same,
                "%.1f s to start and %.0f ms a task, so %d times the cores pay from a run of %.0f s",
                fixed,
                1000 * perTask,
                TIMES_THE_CORES,
                fixed * TIMES_THE_CORES / (TIMES_THE_CORES - 1));
    }

    /** Spark's log of events tells the number of tasks. */
    private static Run submit(Bench bench, String command, int parallelism, String expected, List<Line> lines)
            throws IOException {
        Path events = Files.createTempDirectory(bench.folder(), "events");
        List<String> options = Stream.of(
                        "default.parallelism=" + parallelism,
                        "eventLog.enabled=true",
                        "eventLog.compress=false",
                        "eventLog.rolling.enabled=false",
                        "eventLog.dir=" + events.toUri())
                .map(setting -> "--conf=spark." + setting)
                .toList();
        Cost cost = Spark.named().orElseThrow().submit(bench, options, command);
        boolean same = bench.output().equals(expected);
        long tasks = countTasks(events);
        lines.add(new Line(
                String.format(Locale.ROOT, "Spark, %,d tasks", tasks),
                cost,
                same ? "the same model" : "another model"));
        return new Run(cost.seconds(), tasks, same);
    }

    private static long countTasks(Path events) throws IOException {
        try (var logs = Files.newDirectoryStream(events, "[!.]*");
                Stream<String> log = Files.lines(logs.iterator().next())) {
            return log.filter(event -> event.contains("\"SparkListenerTaskEnd\""))
                    .count();
        }
    }
}
