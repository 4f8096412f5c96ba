package dev.hunch.benchmarks;

import java.io.IOException;
import java.util.List;

/** Learning UW-CSE's own knowledge base with the area {@code ai} held out, under the same flags in both programs. */
final class KbLearn implements Row {
    /** Alchemy reaches 0.41 once its defect under {@code -multipleDatabases} is mended. */
    private static final double LEAST_AUC_PR = 0.41 - 0.02;

    @Override
    public String name() {
        return "kb-learn";
    }

    @Override
    public String target() {
        return "20 times as fast as Alchemy";
    }

    /** Writes the model, the areas, and {@code test.db}. */
    static Advising prepare(Bench bench) throws IOException {
        bench.write("kb.mln", bench.shared("data/uw-cse/knowledge-base.mln"));
        Advising.copyAreas(bench);
        var heldOut = new Advising(bench.read("ai.db"));
        bench.write("test.db", heldOut.unlabelled());
        return heldOut;
    }

    static String learn(String output) {
        return "learnwts -d -i kb.mln -o " + output + " -t " + Advising.areasBut("ai")
                + " -ne advisedBy -multipleDatabases";
    }

    @Override
    public Verdict run(Bench bench, List<Line> lines) throws IOException {
        Advising heldOut = prepare(bench);
        Cost ours = bench.hunch("alchemy " + learn("ours.mln"));
        double ourArea = area(bench, "ours.mln", heldOut);
        lines.add(new Line("Hunch", ours, Quality.describeAucPr(ourArea)));
        if (bench.peer().isEmpty()) {
            return Verdict.NO_PEER;
        }
        Cost theirs = bench.alchemy(learn("theirs.mln"));
        double theirArea = area(bench, "theirs.mln", heldOut);
        lines.add(new Line("Alchemy", theirs, Quality.describeAucPr(theirArea)));
        return Verdict.speedUp(ours, theirs, 20)
                .provided(ourArea >= Math.max(LEAST_AUC_PR, theirArea), "AUC-PR is too low");
    }

    /** One program infers from both sets of weights, so that the areas differ only by what was learned. */
    private static double area(Bench bench, String model, Advising heldOut) throws IOException {
        bench.prepare("alchemy infer -p -i " + model + " -e test.db -r scores.txt -q advisedBy");
        return Quality.aucPr(heldOut.score(bench.read("scores.txt")));
    }
}
