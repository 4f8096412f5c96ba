package dev.hunch.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SchoolExampleTest {
    private static final int GRADES = 90;
    private static final int STUDENTS = 30;

    private Example school;

    @BeforeEach
    void open(@TempDir Path scratch) throws IOException {
        school = Example.of("school/grades.foci", "grade,honours", scratch);
    }

    private static void assertAgree(Map<String, Double> actual, Map<String, Double> expected, double tolerance) {
        assertThat(expected)
                .hasSize(3 * GRADES + STUDENTS)
                .allSatisfy((atom, p) -> assertThat(actual.get(atom)).as(atom).isCloseTo(p, within(tolerance)));
    }

    @Test
    void everyRowBeatsTheBaseRate() {
        Map<String, NamedCsvRecord> rows = school.compare();
        assertThat(rows).containsOnlyKeys("base-rate", "weighted-mean", "noisy-or", "mln-clause", "mln-table");
        NamedCsvRecord base = rows.remove("base-rate");
        assertThat(base.getField("examples")).isEqualTo(String.valueOf(3 * (GRADES + STUDENTS)));
        for (String metric : List.of("log_likelihood", "auc_pr")) {
            assertThat(rows.values())
                    .allSatisfy(row -> assertThat(Double.valueOf(row.getField(metric)))
                            .isGreaterThan(Double.parseDouble(base.getField(metric)) + 0.25));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"weighted-mean", "noisy-or", "logistic"})
    void learnThenInferGivesTheRowsProbabilities(String rule) throws IOException {
        assertAgree(
                Example.infer(school.learn("--combine", rule), school.unlabelled()), school.predictions(rule), 1e-9);
    }

    @Test
    void honoursAreEvidenceOfGoodGrades() throws IOException {
        Path learned = school.learn();
        Path world = school.unlabelled();
        Map<String, Double> before = Example.infer(learned, world);
        Files.writeString(world, "honours(Student1)\n", StandardOpenOption.APPEND);
        Map<String, Double> after = Example.infer(learned, world);
        assertThat(after.keySet())
                .filteredOn(atom -> atom.matches("grade\\(Student1,.*,a\\)"))
                .hasSize(3)
                .allMatch(atom -> after.get(atom) > before.get(atom));
        assertThat(after.keySet())
                .filteredOn(atom -> !atom.contains("Student1,"))
                .allSatisfy(atom -> assertThat(after.get(atom)).isCloseTo(before.get(atom), within(1e-12)));
    }

    @Test
    void sampleDrawsOneLikelyGradeForEachCourseTaken() throws IOException {
        Path learned = school.learn();
        Path world = school.unlabelled();
        Map<String, Double> probabilities = Example.infer(learned, world);
        String drawn = Example.output("sample", learned, "--data", world);
        List<String> grades =
                drawn.lines().filter(line -> line.startsWith("grade")).toList();
        assertThat(grades.stream().map(atom -> atom.replaceFirst(",.\\)", "")))
                .hasSize(GRADES)
                .doesNotHaveDuplicates();
        // A blind draw would score a third.
        assertThat(grades.stream().mapToDouble(probabilities::get).sum() / GRADES)
                .isGreaterThan(0.5);
        assertThat(Example.output("sample", learned, "--data", world)).isEqualTo(drawn);
        assertThat(Example.output("sample", learned, "--data", world, "--seed=2"))
                .isNotEqualTo(drawn);

        Files.writeString(world, drawn, StandardOpenOption.APPEND);
        assertThat(Example.infer(learned, world)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"mln-clause", "mln-table"})
    void aTranslationRunByItselfGivesItsRowsProbabilities(String row) throws IOException {
        Example alone = school.translate(school.model(), row);
        Path learned = alone.learn("--target", alone.targets(), "--no-unit-clauses");
        assertAgree(
                Example.infer(learned, alone.unlabelled(), "--target", alone.targets()), school.predictions(row), 1e-4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"weighted-mean", "noisy-or"})
    void theExactTranslationGivesTheDirectedModelsProbabilities(String rule) throws IOException {
        Path learned = school.learn("--combine", rule);
        Map<String, Double> directed = Example.infer(learned, school.unlabelled());
        Example exact = school.translate(learned, "mln-exact");
        assertAgree(Example.infer(exact.model(), exact.unlabelled(), "--target", exact.targets()), directed, 1e-6);
    }
}
