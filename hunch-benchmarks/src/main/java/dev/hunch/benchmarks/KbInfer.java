package dev.hunch.benchmarks;

import java.io.IOException;
import java.util.List;

/** Inference on the area {@code ai}, from one set of learned weights of the knowledge base. */
final class KbInfer implements Row {
    @Override
    public String name() {
        return "kb-infer";
    }

    @Override
    public String target() {
        return "60 times as fast as Alchemy";
    }

    @Override
    public Verdict run(Bench bench, List<Line> lines) throws IOException {
        KbLearn.prepare(bench);
        bench.prepare("alchemy " + KbLearn.learn("learned.mln"));
        return Sampling.race(bench, "-i learned.mln -e test.db -q advisedBy", 60, lines);
    }
}
