package dev.hunch.benchmarks.kernels;

import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.Prediction;
import dev.hunch.World;
import dev.hunch.common.Settings;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** The time for one update of an atom, over sweeps of 10,000. Grounding is spread over them. */
public class GibbsBenchmark extends KernelBenchmark {
    private static final int SIDE = 100;
    private static final int SAMPLES = 320;

    /** Burn-in adds a quarter. */
    private static final int UPDATES = SIDE * SIDE * SAMPLES * 5 / 4;

    private final Hunch hunch = new Hunch(Settings.builder()
            .target("On")
            .method(Settings.Method.GIBBS)
            .samples(SAMPLES)
            .build());
    private final World grid = Grid.of(SIDE, SIDE);
    private final Model transitive = Model.parse("transitive.mln", """
            Kind(thing, kind)
            On(thing, thing)
            -2 On(a, b)
            3 Kind(a, k) ^ Kind(b, k) => On(a, b)
            0.1 On(a, c) ^ On(c, b) => On(a, b)
            """);
    private final World things = World.parse(
            "things.db",
            IntStream.range(0, SIDE)
                    .mapToObj(i -> "Kind(Thing" + i + ", Kind" + (i % 10) + ")")
                    .collect(Collectors.joining("\n")));

    @Benchmark
    @OperationsPerInvocation(UPDATES)
    public List<Prediction> storedClauses() {
        return hunch.infer(Grid.MODEL, grid);
    }

    @Benchmark
    @OperationsPerInvocation(UPDATES)
    public List<Prediction> denseClauses() {
        return hunch.infer(transitive, things);
    }
}
