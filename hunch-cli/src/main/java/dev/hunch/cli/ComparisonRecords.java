package dev.hunch.cli;

import dev.hunch.Comparison;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A comparison as CSV or JSON. */
final class ComparisonRecords {
    private ComparisonRecords() {}

    /** A record for each row with an empty fold, which is the pooled one, and then one for each row and fold. */
    static void writeCsv(Comparison comparison, Writer writer) throws IOException {
        List<List<Object>> records = new ArrayList<>();
        comparison.rows().forEach(row -> records.add(values(row.pooled(), row.name(), "")));
        for (Comparison.Row row : comparison.rows()) {
            row.folds().forEach(fold -> records.add(values(fold, row.name(), fold.name())));
        }
        Records.write(Format.CSV, writer, fields("model", "fold"), records::stream);
    }

    static void writeJson(Comparison comparison, Writer writer) throws IOException {
        List<Object> rows = new ArrayList<>();
        for (Comparison.Row row : comparison.rows()) {
            Map<String, @Nullable Object> object = object("model", row.pooled());
            object.put(
                    "folds",
                    row.folds().stream().map(fold -> object("fold", fold)).toList());
            rows.add(object);
        }
        Records.writeOne(
                Format.JSON,
                writer,
                List.of("target", "given_labels", "rows"),
                List.of(comparison.target(), comparison.givenLabels(), rows));
    }

    static void writePredictions(Comparison comparison, Writer writer) throws IOException {
        Records.write(
                Format.CSV,
                writer,
                List.of("model", "fold", "atom", "label", "probability"),
                () -> comparison.rows().stream()
                        .flatMap(row -> row.folds().stream().flatMap(fold -> predictions(row, fold))));
    }

    private static Stream<List<Object>> predictions(Comparison.Row row, Comparison.Score fold) {
        return fold.predictions().map(e -> List.of(row.name(), fold.name(), e.atom(), e.label(), e.probability()));
    }

    private static Map<String, @Nullable Object> object(String nameField, Comparison.Score score) {
        return Records.object(fields(nameField), values(score, score.name()));
    }

    private static List<String> fields(String... names) {
        List<String> fields = new ArrayList<>(List.of(names));
        fields.addAll(List.of("examples", "positives"));
        MetricColumn.ALL.forEach(column -> fields.add(column.field()));
        fields.addAll(List.of("learning_seconds", "converged", "inference_converged"));
        return fields;
    }

    private static List<Object> values(Comparison.Score score, String... names) {
        List<Object> values = new ArrayList<>(List.of(names));
        values.addAll(List.of(score.examples(), score.positives()));
        MetricColumn.ALL.forEach(column -> values.add(score.metric(column.metric())));
        values.addAll(List.of(score.learningTime().toNanos() / 1e9, score.converged(), score.inferenceConverged()));
        return values;
    }
}
