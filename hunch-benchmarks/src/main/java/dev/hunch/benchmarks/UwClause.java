package dev.hunch.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Five folds of the study's two clauses on UW-CSE: one {@code compare}, against five rounds of Alchemy's programs. */
final class UwClause implements Row {
    /** Alchemy reaches 0.281 once its defect under {@code -multipleDatabases} is mended. */
    private static final double LEAST_AUC_PR = 0.281 - 0.02;

    @Override
    public String name() {
        return "uw-clause";
    }

    @Override
    public String target() {
        return "75 times as fast as Alchemy";
    }

    @Override
    public Verdict run(Bench bench, List<Line> lines) throws IOException {
        bench.write("uw.foci", bench.shared("models/uw-as-printed.foci"));
        Advising.copyAreas(bench);
        String worlds = String.join(".db ", Advising.UW_AREAS) + ".db";
        // Alchemy refuses facts of undeclared predicates, so both programs get the worlds without them.
        bench.prepare("translate uw.foci --to mln-clause --derived own --data " + worlds);
        bench.write("uw.mln", bench.output());
        for (String area : Advising.UW_AREAS) {
            bench.write(area + ".db", bench.read("own/" + area + ".db"));
        }

        Cost ours = bench.hunch("compare uw.foci --as mln-clause --format csv --data " + worlds);
        double ourArea = Quality.of("mln-clause", Compared.areas(bench.output()));
        lines.add(new Line("Hunch", ours, Quality.describeAucPr(ourArea)));
        if (bench.peer().isEmpty()) {
            return Verdict.NO_PEER;
        }

        Cost theirs = Cost.NONE;
        List<Quality.Scored> pooled = new ArrayList<>();
        for (String area : Advising.UW_AREAS) {
            var heldOut = new Advising(bench.read(area + ".db"));
            bench.write("test.db", heldOut.unlabelled());
            theirs = theirs.then(bench.alchemy("learnwts -d -i uw.mln -o " + area + ".mln -t " + Advising.areasBut(area)
                            + " -ne advisedBy -multipleDatabases -noAddUnitClauses"))
                    .then(bench.alchemy("infer -ms -i " + area + ".mln -e test.db -r " + area + ".txt -q advisedBy"));
            pooled.addAll(heldOut.score(bench.read(area + ".txt")));
        }
        double theirArea = Quality.aucPr(pooled);
        lines.add(new Line("Alchemy", theirs, Quality.describeAucPr(theirArea)));
        return Verdict.speedUp(ours, theirs, 75)
                .provided(ourArea >= Math.max(LEAST_AUC_PR, theirArea), "AUC-PR is too low");
    }
}
