package dev.hunch.cli;

import dev.hunch.Comparison;
import dev.hunch.Interval;
import dev.hunch.Score;
import dev.hunch.Study;
import dev.hunch.common.Figure;
import dev.hunch.run.Parallel;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A comparison or a study as CSV or JSON. */
final class ComparisonRecords {
    private ComparisonRecords() {}

    /**
     * A record for each row with an empty fold, which is the pooled one, and then one for each row and fold. Their intervals can take as
     * long as the learning did, so they are worked out side by side.
     */
    static void writeCsv(Comparison comparison, int threads, Writer writer) throws IOException {
        List<Supplier<Fields>> records = new ArrayList<>();
        comparison.rows().forEach(row -> records.add(() -> record(comparison, row.pooled(), row.name(), "")));
        for (Comparison.Row row : comparison.rows()) {
            row.folds().forEach(fold -> records.add(() -> record(comparison, fold, row.name(), fold.name())));
        }
        write(
                Format.CSV,
                Parallel.run(
                        threads,
                        () -> Parallel.map(records.size(), i -> records.get(i).get())),
                writer);
    }

    private static Fields record(Comparison comparison, Score score, String row, String fold) {
        Fields fields = withMetrics(Fields.of("model", row).and("fold", fold), score);
        return withFurther(fields.and("given_labels", comparison.givenLabels()), score, comparison);
    }

    static void writeJson(Comparison comparison, List<Object> notes, Writer writer) throws IOException {
        List<Object> rows = new ArrayList<>();
        List<Object> tests = new ArrayList<>();
        for (Comparison.Row row : comparison.rows()) {
            List<Object> folds = new ArrayList<>();
            for (Score fold : row.folds()) {
                Fields own = withMethod(withMetrics(Fields.of("fold", fold.name()), fold), fold);
                folds.add(withFurther(own, fold, comparison).object());
            }
            Fields fields = withMethod(withMetrics(Fields.of("model", row.name()), row.pooled()), row.pooled());
            withFurther(fields.and("folds", folds), row.pooled(), comparison);
            for (Comparison.Row earlier : comparison.rows().subList(0, rows.size())) {
                MetricColumn.main(comparison).forEach(column -> tests.add(test(row, earlier, column)));
            }
            rows.add(fields.and("targets", new ClassTables(comparison).objects(row))
                    .object());
        }

        Fields.of("target", comparison.target())
                .and("given_labels", comparison.givenLabels())
                .and("rows", rows)
                .and("tests", tests)
                .and("verdict", comparison.verdict())
                .and("blocking_recall", comparison.blockingRecall())
                .and("warnings", comparison.warnings())
                .and("notes", notes)
                .write(Format.JSON, writer);
    }

    private static Object test(Comparison.Row row, Comparison.Row other, MetricColumn column) {
        Interval gap = row.pooled().difference(other.pooled(), column.figure());
        return Records.object(
                List.of("model", "against", "metric", "difference", "low", "high", "p"),
                List.of(row.name(), other.name(), column.field(), gap.value(), gap.low(), gap.high(), gap.pValue()));
    }

    static void writeSteps(Study study, Format format, Writer writer) throws IOException {
        List<Fields> records = new ArrayList<>();
        for (Study.Step step : study.steps()) {
            Fields fields = Fields.of("model", step.score().name())
                    .and("change", Records.word(step.change()))
                    .and("step", step.label())
                    .and("rule", step.rule());
            withMetrics(fields, step.score())
                    .and("given_labels", study.whole().givenLabels())
                    .and("training_examples", step.score().trainingExamples());
            addEffects(fields, step, MetricColumn.METRICS);
            withFurther(format == Format.JSON ? withMethod(fields, step.score()) : fields, step.score(), study.whole());
            addEffects(fields, step, MetricColumn.further(study.whole()));
            records.add(fields);
        }
        write(format, records, writer);
    }

    private static void addEffects(Fields fields, Study.Step step, List<MetricColumn> columns) {
        for (MetricColumn column : columns) {
            Interval effect = step.effectOn(column.figure());
            fields.and(column.field() + "_change", effect.value());
            fields.and(column.field() + "_p", effect.pValue());
        }
    }

    private static void write(Format format, List<Fields> records, Writer writer) throws IOException {
        List<String> names =
                records.isEmpty() ? List.of("model") : records.get(0).names();
        Records.write(format, writer, names, () -> records.stream().map(Fields::values));
    }

    private static Fields withMethod(Fields fields, Score score) {
        return fields.and("method", Records.word(score.method())).and("exact", score.isExact());
    }

    private static Fields withMetrics(Fields fields, Score score) {
        fields.and("examples", score.examples());
        fields.and("positives", score.positives());
        MetricColumn.METRICS.forEach(column -> fields.and(column.field(), score.figure(column.figure())));
        fields.and("learning_seconds", score.learningTime().toNanos() / 1e9);
        fields.and("converged", score.converged());
        fields.and("inference_converged", score.inferenceConverged());
        addIntervals(fields, score, figures(MetricColumn.METRICS));
        return fields;
    }

    /** The figures that depend on the kind of target come last, so that every other field has one place. */
    private static Fields withFurther(Fields fields, Score score, Comparison comparison) {
        if (!comparison.isNumeric()) {
            fields.and("threshold", comparison.threshold());
        }
        MetricColumn.further(comparison).forEach(column -> fields.and(column.field(), score.figure(column.figure())));
        addIntervals(fields, score, figures(MetricColumn.further(comparison)));
        return fields;
    }

    private static List<Figure> figures(List<MetricColumn> columns) {
        return columns.stream().map(MetricColumn::figure).toList();
    }

    static void addIntervals(Fields fields, Score score, List<Figure> figures) {
        for (Figure figure : figures) {
            Interval interval = score.estimate(figure);
            fields.and(figure.name() + "_low", interval.low());
            fields.and(figure.name() + "_high", interval.high());
        }
    }
}
