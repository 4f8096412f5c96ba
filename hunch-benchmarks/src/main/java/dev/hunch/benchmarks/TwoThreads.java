package dev.hunch.benchmarks;

import java.io.IOException;
import java.util.List;

/** Gibbs sampling of transitivity on one thread and on two, over so many citations that warm-up is a small part. */
final class TwoThreads implements Row {
    private static final int CITATIONS = 500;
    private static final String COMMAND = Transitivity.GIBBS + " --samples 800 --threads ";

    @Override
    public String name() {
        return "threads";
    }

    @Override
    public String target() {
        return "two threads 1.7 times as fast as one";
    }

    @Override
    public Verdict run(Bench bench, List<Line> lines) throws IOException {
        Transitivity.prepare(bench, CITATIONS);
        Cost one = bench.hunch(COMMAND + 1);
        String expected = bench.output();
        lines.add(new Line("One thread", one, ""));
        Cost two = bench.hunch(COMMAND + 2);
        boolean same = bench.output().equals(expected);
        lines.add(new Line("Two threads", two, same ? "the same output" : "another output"));
        return Verdict.speedUp(two, one, 1.7).provided(same, "the outputs differ");
    }
}
