package dev.hunch.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

/** Learning on all pairs of a synthetic university, and of one with ten times the people and a hundred times the pairs. */
final class AllPairs implements Row {
    private static final String MARKOV = " --target advisedBy(S,P) --where student(S),professor(P)";

    private final Advising heldOut = new Advising(University.department(400, 20, 2));

    @Override
    public String name() {
        return "university";
    }

    @Override
    public String target() {
        return "ten times the people in at most 12 times the time, in a 2 GB heap";
    }

    @Override
    public Verdict run(Bench bench, List<Line> lines) throws IOException {
        bench.write("rules.foci", Files.readString(Bench.ROOT.resolve("examples/university/advising.foci")));
        bench.prepare("translate rules.foci --to mln-clause");
        bench.write("rules.mln", bench.output());
        bench.write("10000.db", University.department(10_000, 500, 1));
        bench.write("100000.db", University.department(100_000, 5_000, 1));
        bench.write("test.db", heldOut.unlabelled());

        double directed = growth(bench, true, lines);
        double markov = growth(bench, false, lines);
        return Verdict.of(
                Math.max(directed, markov) <= 12,
                "%.1f times directed, and %.1f times in Markov logic",
                directed,
                markov);
    }

    private double growth(Bench bench, boolean directed, List<Line> lines) throws IOException {
        double small = seconds(bench, directed, 10_000, lines);
        return seconds(bench, directed, 100_000, lines) / small;
    }

    private double seconds(Bench bench, boolean directed, int students, List<Line> lines) throws IOException {
        String model = directed ? "rules.foci" : "rules.mln";
        Cost cost = bench.hunch(
                "-Xmx2g",
                "learn " + model + " --data " + students + ".db --out learned-" + model
                        + (directed ? "" : " --no-unit-clauses" + MARKOV));
        bench.prepare("infer learned-" + model + " --data test.db" + (directed ? "" : MARKOV));
        String quality = Quality.describeAucPr(Quality.aucPr(heldOut.score(bench.output())));
        lines.add(new Line((directed ? "Directed, " : "Markov logic, ") + students, cost, quality));
        return cost.seconds();
    }
}
