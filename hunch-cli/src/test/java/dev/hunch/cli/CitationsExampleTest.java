package dev.hunch.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CitationsExampleTest {
    private static final int PAIRS = 16 * 15;
    private static final String FEW_SAMPLES = "--samples=64";

    private Example citations;

    @BeforeEach
    void open(@TempDir Path scratch) throws IOException {
        citations = Example.of("citations/matching.foci", "sameWork", scratch);
    }

    private static double metric(NamedCsvRecord row, String name) {
        return Double.parseDouble(row.getField(name));
    }

    @Test
    void directedRowsAreFarBetterThanTheBaseRate() {
        Map<String, NamedCsvRecord> rows = citations.compare(FEW_SAMPLES, "--as=base-rate,weighted-mean,noisy-or");
        NamedCsvRecord base = rows.remove("base-rate");
        assertThat(rows.values()).hasSize(2).allSatisfy(row -> {
            assertThat(metric(row, "auc_pr")).isGreaterThan(2 * metric(base, "auc_pr"));
            assertThat(metric(row, "log_likelihood")).isGreaterThan(metric(base, "log_likelihood") / 2);
        });
    }

    @Test
    void markovRowsRankFarBetterThanTheBaseRate() {
        Map<String, NamedCsvRecord> rows = citations.compare(FEW_SAMPLES);
        assertThat(rows).containsOnlyKeys("base-rate", "weighted-mean", "noisy-or", "mln-clause", "mln-table");
        assertThat(List.of(rows.get("mln-clause"), rows.get("mln-table")))
                .allSatisfy(row ->
                        assertThat(metric(row, "auc_pr")).isGreaterThan(2 * metric(rows.get("base-rate"), "auc_pr")));
    }

    @Test
    void givenLabelsFlatterTheTransitiveStatement() {
        NamedCsvRecord collective =
                citations.compare("--as=noisy-or", FEW_SAMPLES).get("noisy-or");
        NamedCsvRecord given =
                citations.compare("--as=noisy-or", "--given-labels").get("noisy-or");
        assertThat(metric(given, "auc_pr")).isGreaterThan(metric(collective, "auc_pr"));
    }

    @Test
    void learnThenInferGivesTheRowsProbabilities() throws IOException {
        Map<String, Double> inferred = Example.infer(citations.learn(), citations.unlabelled(), FEW_SAMPLES);
        assertThat(citations.predictions("weighted-mean", FEW_SAMPLES))
                .hasSize(PAIRS)
                .allSatisfy((atom, p) -> assertThat(inferred.get(atom)).as(atom).isCloseTo(p, within(1e-9)));
    }

    @Test
    void sampleDrawsMostlyTrueMatches() throws IOException {
        List<String> drawn = Example.output("sample", citations.learn(), "--data", citations.unlabelled(), FEW_SAMPLES)
                .lines()
                .toList();
        String truth = Files.readString(citations.worlds().get(0)).replace(", ", ",");
        List<String> matches =
                drawn.stream().filter(line -> !line.startsWith("!")).toList();
        assertThat(drawn).hasSize(PAIRS);
        assertThat(matches).filteredOn(truth::contains).hasSizeGreaterThan(Math.max(10, matches.size() / 2));
    }

    /** Pseudo-likelihood and given labels need no sampling, so the two can agree closely. */
    @Test
    void aTranslationRunByItselfGivesItsRowsProbabilities() throws IOException {
        Example alone = citations.translate(citations.model(), "mln-clause");
        Map<String, Double> own = alone.predictions(
                "mln-clause", "--loss=pseudo", "--given-labels", "--target=sameWork", "--no-unit-clauses");
        assertThat(citations.predictions("mln-clause", "--loss=pseudo", "--given-labels"))
                .hasSize(PAIRS)
                .allSatisfy((atom, p) -> assertThat(own.get(atom)).as(atom).isCloseTo(p, within(1e-4)));
    }
}
