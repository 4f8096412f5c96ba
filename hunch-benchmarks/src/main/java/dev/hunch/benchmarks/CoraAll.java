package dev.hunch.benchmarks;

import java.io.IOException;
import java.util.List;

/**
 * Gibbs sampling of transitivity over all citations, at a weight too light for splits and merges. The difference of two runs leaves out
 * all but the sweeps.
 */
final class CoraAll implements Row {
    private static final int CITATIONS = 1295;
    private static final double WEIGHT = 0.005;
    private static final int NANOSECONDS = 200;
    private static final int FEW = 32;
    private static final int MANY = 96;
    private static final double WITH_BURN_IN = 1.25;

    @Override
    public String name() {
        return "cora-all";
    }

    @Override
    public String target() {
        return "at most " + NANOSECONDS + " ns an update, in a 1 GB heap";
    }

    @Override
    public Verdict run(Bench bench, List<Line> lines) throws IOException {
        Transitivity.prepare(bench, CITATIONS, WEIGHT);
        double few = seconds(bench, FEW, lines);
        double many = seconds(bench, MANY, lines);
        double nanoseconds = 1e9 * (many - few) / (WITH_BURN_IN * (MANY - FEW) * CITATIONS * CITATIONS);
        return Verdict.of(nanoseconds <= NANOSECONDS, "%.0f ns an update", nanoseconds)
                .provided(many > few, "noise has swamped the difference")
                .provided(!bench.read(Child.ERRORS).contains("splits and merges"), "the sweeps were not plain ones");
    }

    private static double seconds(Bench bench, int samples, List<Line> lines) throws IOException {
        Cost cost = bench.hunch("-Xmx1g", Transitivity.GIBBS + " --threads 1 --samples " + samples);
        lines.add(new Line(samples + " samples", cost, ""));
        return cost.seconds();
    }
}
