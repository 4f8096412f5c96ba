package dev.hunch.benchmarks.kernels;

import dev.hunch.Hunch;
import dev.hunch.Prediction;
import dev.hunch.World;
import dev.hunch.common.Settings;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;

/** The exact marginals of a lattice of 12 by 40 cells. */
public class JunctionTreeBenchmark extends KernelBenchmark {
    private final Hunch hunch = new Hunch(
            Settings.builder().target("On").method(Settings.Method.EXACT).build());
    private final World grid = Grid.of(12, 40);

    @Benchmark
    @OutputTimeUnit(TimeUnit.MILLISECONDS)
    public List<Prediction> marginals() {
        return hunch.infer(Grid.MODEL, grid);
    }
}
