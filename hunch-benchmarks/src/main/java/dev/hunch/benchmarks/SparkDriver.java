package dev.hunch.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Learning from 100 worlds and from 1,000, on Spark and in one process, which has to hold them all. */
final class SparkDriver implements Row {
    private static final int STUDENTS = 120;
    private static final double MOST_GROWTH = 1.1;

    /** The heap then grows only for what is kept, so resident memory shows that. */
    private static final String TIGHT_HEAP = "-XX:+UseSerialGC -Xms48m -Xmn24m";

    @Override
    public String name() {
        return "spark-driver";
    }

    @Override
    public String target() {
        return "the driver's memory within 10% from 100 to 1,000 worlds";
    }

    @Override
    public Verdict run(Bench bench, List<Line> lines) throws IOException {
        if (Spark.named().isEmpty()) {
            return Spark.ABSENT;
        }
        List<Cost> drivers = new ArrayList<>();
        boolean allSame = true;
        for (int worlds : List.of(100, 1000)) {
            String command = Spark.learning(bench, worlds, STUDENTS);
            lines.add(new Line(worlds + " worlds, one process", bench.hunch(TIGHT_HEAP, command), ""));
            String expected = bench.output();
            Cost driver = Spark.named().get().submit(bench, List.of("--driver-java-options", TIGHT_HEAP), command);
            boolean same = bench.output().equals(expected);
            lines.add(new Line(worlds + " worlds, Spark's driver", driver, same ? "the same model" : "another model"));
            drivers.add(driver);
            allSame &= same;
        }
        double growth = drivers.get(1).megabytes() / drivers.get(0).megabytes();
        return Verdict.of(growth <= MOST_GROWTH, "%.2f times the memory", growth)
                .provided(allSame, "the models differ");
    }
}
