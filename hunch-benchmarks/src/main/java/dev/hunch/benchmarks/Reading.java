package dev.hunch.benchmarks;

import java.io.IOException;
import java.util.List;

/** A command with a trivial query, which must still read, type and index a few million facts. */
final class Reading implements Row {
    private static final String MODEL = """
            student(person)
            professor(person)
            publication(paper, person)
            taughtBy(course, person, term)
            ta(course, person, term)
            advisedBy(person, person)
            Done

            1 Done
            """;

    @Override
    public String name() {
        return "reading";
    }

    @Override
    public String target() {
        return "a million facts a second";
    }

    @Override
    public Verdict run(Bench bench, List<Line> lines) throws IOException {
        String text = University.department(450_000, 22_500, 1);
        long facts = text.lines().filter(line -> !line.startsWith("//")).count();
        bench.write("facts.db", text);
        bench.write("model.mln", MODEL);
        Cost cost = bench.hunch("infer model.mln --data facts.db --target Done");
        lines.add(new Line("Hunch", cost, ""));
        double rate = facts / cost.seconds();
        return Verdict.of(rate >= 1e6, "%,.0f a second, on %,d facts", rate, facts);
    }
}
