package dev.hunch.benchmarks;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** MC-SAT under the same flags in both programs, with the error of each against a long run. */
final class Sampling {
    /** Gibbs sampling with a seed of its own, for twenty times as many sweeps as MC-SAT's default. */
    private static final String LONG_RUN = "-p -numChains 8 -maxSteps 2500 -seed 1";

    private Sampling() {}

    /** The problem is Alchemy's flags for the model, the evidence and the query. */
    static Verdict race(Bench bench, String problem, double wanted, List<Row.Line> lines) throws IOException {
        bench.prepare("alchemy infer " + LONG_RUN + " -r long.txt " + problem);
        Map<String, Double> reference = Quality.probabilities(bench.read("long.txt"));

        Cost ours = bench.hunch("alchemy infer -ms -r ours.txt " + problem);
        double ourError = Quality.error(Quality.probabilities(bench.read("ours.txt")), reference);
        lines.add(new Row.Line("Hunch", ours, describe(ourError)));
        if (bench.peer().isEmpty()) {
            return Verdict.NO_PEER;
        }
        Cost theirs = bench.alchemy("infer -ms -r theirs.txt " + problem);
        double theirError = Quality.error(Quality.probabilities(bench.read("theirs.txt")), reference);
        lines.add(new Row.Line("Alchemy", theirs, describe(theirError)));
        return Verdict.speedUp(ours, theirs, wanted).provided(ourError <= theirError, "the error is larger");
    }

    private static String describe(double error) {
        return String.format(Locale.ROOT, "RMS error %.5f", error);
    }
}
