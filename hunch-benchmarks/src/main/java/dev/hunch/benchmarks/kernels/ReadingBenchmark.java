package dev.hunch.benchmarks.kernels;

import dev.hunch.World;
import dev.hunch.benchmarks.University;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** The time to scan one fact. */
public class ReadingBenchmark extends KernelBenchmark {
    private static final int FACTS = 200_000;

    private final String text =
            University.department(40_000, 2_000, 1).lines().skip(1).limit(FACTS).collect(Collectors.joining("\n"));

    @Benchmark
    @OperationsPerInvocation(FACTS)
    public World fact() {
        return World.parse("facts.db", text);
    }
}
