package dev.hunch.benchmarks;

import java.io.IOException;
import java.util.List;

/** Transitivity over 50 citations, by MC-SAT. */
final class CoraFifty implements Row {
    @Override
    public String name() {
        return "cora-50";
    }

    @Override
    public String target() {
        return "30 times as fast as Alchemy";
    }

    @Override
    public Verdict run(Bench bench, List<Line> lines) throws IOException {
        Transitivity.prepare(bench, 50);
        return Sampling.race(bench, "-i model.mln -e cora.db -q SameBib", 30, lines);
    }
}
