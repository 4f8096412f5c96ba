package dev.hunch.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Citation matching on Cora, with every pair unknown. */
final class Transitivity {
    static final int FOLDS = 5;
    static final String GIBBS = "infer model.mln --data cora.db --target SameBib --method gibbs";

    /** Under a heavy transitive clause chains freeze, and a long run would be no reference. */
    private static final double LIGHT = 0.1;

    private static final String MODEL = """
            Title(bib, title)
            Venue(bib, venue)
            SameBib(bib, bib)

            -2 SameBib(a, b)
            3 Title(a, t) ^ Title(b, t) => SameBib(a, b)
            1 Venue(a, u) ^ Venue(b, u) => SameBib(a, b)
            %s SameBib(a, c) ^ SameBib(c, b) => SameBib(a, b)
            """;

    private Transitivity() {}

    static void prepare(Bench bench, int citations) throws IOException {
        prepare(bench, citations, LIGHT);
    }

    /** Writes {@code model.mln}, with a weight for transitivity, and {@code cora.db} with the first citations of the data. */
    static void prepare(Bench bench, int citations, double weight) throws IOException {
        List<String> facts = new ArrayList<>();
        for (int fold = 1; fold <= FOLDS; fold++) {
            bench.shared("data/cora/fold" + fold + ".db")
                    .lines()
                    .filter(line -> line.startsWith("Title(") || line.startsWith("Venue("))
                    .forEach(facts::add);
        }
        Set<String> kept = facts.stream()
                .map(Transitivity::citation)
                .distinct()
                .limit(citations)
                .collect(Collectors.toSet());
        if (kept.size() < citations) {
            throw new IOException("the data has only " + kept.size() + " citations");
        }
        bench.write("model.mln", MODEL.formatted(weight));
        bench.write(
                "cora.db",
                facts.stream()
                        .filter(fact -> kept.contains(citation(fact)))
                        .collect(Collectors.joining("\n", "", "\n")));
    }

    private static String citation(String fact) {
        return fact.substring(fact.indexOf('(') + 1, fact.indexOf(','));
    }
}
