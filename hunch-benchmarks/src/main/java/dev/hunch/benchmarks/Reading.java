package dev.hunch.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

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

    private static final Map<String, String> HEADERS = Map.of(
            "student", "person",
            "professor", "person",
            "publication", "paper,person",
            "taughtBy", "course,person,term",
            "ta", "course,person,term",
            "advisedBy", "person1,person2");

    private static final double MAX_MEGABYTES = 300;

    @Override
    public String name() {
        return "reading";
    }

    @Override
    public String target() {
        return "a million facts a second, in 300 MB";
    }

    @Override
    public Verdict run(Bench bench, List<Line> lines) throws IOException {
        String text = University.department(450_000, 22_500, 1);
        List<String> facts = text.lines().filter(line -> !line.startsWith("//")).toList();
        bench.write("facts.db", text);
        writeTables(bench, facts);
        bench.write("model.mln", MODEL);
        Cost db = bench.hunch("infer model.mln --data facts.db --target Done");
        lines.add(new Line(".db", db, ""));
        Cost csv = bench.hunch("infer model.mln --data tables --target Done");
        lines.add(new Line("CSV", csv, ""));
        double dbRate = facts.size() / db.seconds();
        double csvRate = facts.size() / csv.seconds();
        return Verdict.of(
                        Math.min(dbRate, csvRate) >= 1e6,
                        "%,.0f and %,.0f a second, on %,d facts",
                        dbRate,
                        csvRate,
                        facts.size())
                .provided(!(db.then(csv).megabytes() > MAX_MEGABYTES), "it takes too much memory");
    }

    /** The same facts, in a file for each predicate. */
    private static void writeTables(Bench bench, List<String> facts) throws IOException {
        Map<String, StringBuilder> tables = new HashMap<>();
        for (String fact : facts) {
            int open = fact.indexOf('(');
            tables.computeIfAbsent(fact.substring(0, open), name -> new StringBuilder(HEADERS.get(name) + "\n"))
                    .append(fact.substring(open + 1, fact.length() - 1).replace(" ", ""))
                    .append('\n');
        }
        Files.createDirectory(bench.folder().resolve("tables"));
        for (Map.Entry<String, StringBuilder> table : tables.entrySet()) {
            bench.write("tables/" + table.getKey() + ".csv", table.getValue().toString());
        }
    }
}
