package dev.hunch.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.jr.ob.JSON;

/** The commands that look into a model, and the options that cut down what {@code infer} prints. */
class InsightCommandsTest {
    private static final Path MODEL = Run.EXAMPLE.resolve("advising.foci");
    private static final List<Object> DATA =
            List.of("--data", Run.EXAMPLE.resolve("biology.db"), Run.EXAMPLE.resolve("history.db"));

    @TempDir
    Path folder;

    private static String out(Object... arguments) {
        Run run = Run.of(arguments);
        assertThat(run.status()).as(run.err()).isZero();
        return run.out();
    }

    private static List<NamedCsvRecord> csv(Object... arguments) {
        return CsvReader.builder()
                .ofNamedCsvRecord(out(Stream.concat(Stream.of(arguments), Stream.of("--format=csv"))
                        .toArray()))
                .stream()
                .toList();
    }

    private static double number(NamedCsvRecord record, String field) {
        return Double.parseDouble(record.getField(field));
    }

    @Test
    void compareGivesIntervalsTestsAndAVerdict() {
        Map<String, Object> json = JSON.std.mapFrom(out("compare", MODEL, DATA, "--format=json"));

        assertThat((List<?>) json.get("tests")).hasSize(10 * 6);
        assertThat(out("compare", MODEL, DATA).replace('\n', ' '))
                .contains(((List<?>) json.get("verdict")).get(0).toString(), "95% interval");
        assertThat(csv("compare", MODEL, DATA))
                .allSatisfy(record -> assertThat(number(record, "log_likelihood"))
                        .isStrictlyBetween(
                                number(record, "log_likelihood_low"), number(record, "log_likelihood_high")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"compare", "study curve", "study rules"})
    void theTextBeginsAndEndsWithTheVerdictAndExplainsItsTerms(String command) {
        String text = out(List.of(command.split(" ", -1)), MODEL, DATA, "--as=base-rate,mln-table");
        String verdict = text.substring(0, text.indexOf("\n\n") + 1);

        assertThat(verdict).contains("mln-table");
        assertThat(text).endsWith("\n\n" + verdict).containsPattern("\nAUC-PR +the mean precision");
        assertThat(text.lines()).hasSizeLessThan(40);
    }

    @Test
    void detailsAndAThresholdBringFurtherTables() {
        List<Object> compare = List.of("compare", MODEL, "--as=mln-table");

        assertThat(out(compare, DATA)).doesNotContain("Accuracy", "By fold");
        assertThat(out(compare, DATA, "--threshold=0.3")).contains("At 0.3").doesNotContain("By fold");
        assertThat(out(compare, DATA, "--details")).contains("At 0.5", "Hits@10", "mln-table from", "By fold");
    }

    @Test
    void sampledFiguresAndPointsThatAreNotFiniteAreMarked() {
        assertThat(out("compare", MODEL, DATA, "--as=mln-table", "--negatives=1"))
                .contains("AUC-PR!  AUC-ROC ", "\n! Sampling flatters this figure");
        assertThat(out("study", "curve", MODEL, DATA, "--as=noisy-or", "--prior=none"))
                .containsPattern("1/8.* # .* -inf")
                .contains("\n# Some held-out label was given the probability 0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"curve", "rules"})
    void aStudyHasTheSameStepsInEveryFormatAndAReport(String kind) {
        Path report = folder.resolve("report.html");
        List<Object> study = List.of("study", kind, MODEL, "--as=mln-clause");
        List<NamedCsvRecord> steps = csv(study, DATA);
        String text = out(study, DATA, "--report", report);

        assertThat(steps)
                .hasSizeGreaterThan(3)
                .hasSameSizeAs(JSON.std.listFrom(out(study, DATA, "--format=json")))
                .allSatisfy(step -> assertThat(text)
                        .containsPattern(
                                step.getField("step") + " .* " + Table.fixed(number(step, "log_likelihood"), 4)));
        assertThat(report).content().contains(kind.equals("curve") ? "How much data it needs" : "Dropping each rule");
    }

    @Test
    void explainTopAndMinProbabilityAgreeWithInfer() throws IOException {
        Path learned = folder.resolve("learned.foci");
        Path world = Files.writeString(
                folder.resolve("new.db"),
                Files.readString(Run.EXAMPLE.resolve("physics.db")).replaceAll("advisedBy.*\n", ""));
        out("learn", MODEL, DATA, "--out", learned);
        List<String> all = out("infer", learned, "--data", world).lines().toList();
        List<String> best =
                out("infer", learned, "--data", world, "--top=1").lines().toList();
        String[] first = best.get(0).split(" ", -1);

        assertThat(best).hasSize(42).isSubsetOf(all);
        assertThat(out("infer", learned, "--data", world, "--min-probability=0.5")
                        .lines())
                .isNotEmpty()
                .isEqualTo(all.stream()
                        .filter(line -> line.matches(".* (0\\.[5-9]|1).*"))
                        .toList());
        assertThat(out("explain", learned, "--data", world, "--atom", first[0]))
                .startsWith(best.get(0))
                .contains("publication(Paper")
                .endsWith(first[1] + "  The probability\n");
        assertThat(csv("explain", learned, "--data", world, "--atom", first[0]).stream()
                        .mapToDouble(part -> number(part, "contribution"))
                        .sum())
                .isCloseTo(Double.parseDouble(first[1]), within(1e-6));
        assertThat(JSON.std.mapFrom(out("explain", learned, "--data", world, "--atom", first[0], "--format=json")))
                .containsEntry("scale", "probability")
                .containsEntry("atom", first[0]);
    }

    @Test
    void checkWorksWithAndWithoutData() {
        assertThat(out("check", MODEL)).contains("2 rules are in order");
        assertThat(out("check", MODEL, DATA)).containsPattern("All +552 ").endsWith("No warnings.\n");
        assertThat(csv("check", MODEL, DATA))
                .hasSize(2)
                .allSatisfy(rule -> assertThat(number(rule, "fires")).isStrictlyBetween(0.0, number(rule, "touches")));
        assertThat(JSON.std.mapFrom(out("check", MODEL, DATA, "--format=json")))
                .containsOnlyKeys("worlds", "rules", "costs", "warnings", "notes");
    }
}
