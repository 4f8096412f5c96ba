package dev.hunch.cli;

import dev.hunch.Comparison;
import dev.hunch.Score;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/** The figures of each target and each class on its own, pooled over the folds. */
record ClassTables(Comparison comparison) {
    String text(Legend legend) {
        List<MetricColumn> columns = new ArrayList<>(MetricColumn.tested(comparison));
        columns.addAll(MetricColumn.further(comparison).stream().limit(4).toList());
        List<String> headings = new ArrayList<>(List.of("By class", "Examples"));
        columns.forEach(column -> headings.add(legend.heading(column)));
        var table = new Table(headings);
        for (Comparison.Row row : comparison.rows()) {
            table.add(List.of(row.name()));
            for (Score target : row.pooled().targets()) {
                table.add(cells("  " + target.name(), of(target), columns));
                target.classes().forEach(own -> table.add(cells("    " + own.value(), of(own), columns)));
            }
        }
        return table.toString();
    }

    private static List<String> cells(String name, Fields fields, List<MetricColumn> columns) {
        List<String> cells = new ArrayList<>(List.of(name, Table.whole((Long) fields.get("examples"))));
        columns.forEach(
                column -> cells.add(fields.get(column.field()) instanceof Double value ? column.shown(value) : ""));
        return cells;
    }

    /** A record for each row and target, with an empty class, and after it one for each of the target's classes. */
    void writeCsv(Writer writer) throws IOException {
        List<String> fields = new ArrayList<>(List.of("model", "target", "class", "examples"));
        comparison.figures().forEach(figure -> fields.add(figure.name()));
        List<List<Object>> records = new ArrayList<>();
        for (Comparison.Row row : comparison.rows()) {
            for (Score target : row.pooled().targets()) {
                List<Fields> own = new ArrayList<>(List.of(of(target)));
                target.classes().forEach(each -> own.add(of(each)));
                for (Fields record : own) {
                    record.and("model", row.name()).and("target", target.name());
                    records.add(fields.stream().map(record::get).toList());
                }
            }
        }
        Records.write(Format.CSV, writer, fields, records::stream);
    }

    /** For JSON: a row's targets, each with its classes and its intervals. */
    List<?> objects(Comparison.Row row) {
        List<Object> targets = new ArrayList<>();
        for (Score target : row.pooled().targets()) {
            List<Object> classes =
                    target.classes().stream().map(own -> of(own).object()).toList();
            Fields fields = of(target).and("classes", classes).and("positives", target.positives());
            ComparisonRecords.addIntervals(fields, target, comparison.figures());
            targets.add(fields.object());
        }
        return targets;
    }

    private Fields of(Score target) {
        Fields fields = Fields.of("target", target.name()).and("examples", target.examples());
        comparison.figures().forEach(figure -> fields.and(figure.name(), target.figure(figure)));
        return fields;
    }

    private static Fields of(Score.ClassScore own) {
        return Fields.of("class", own.value())
                .and("examples", own.examples())
                .and("precision", own.precision())
                .and("recall", own.recall())
                .and("f1", own.f1());
    }
}
