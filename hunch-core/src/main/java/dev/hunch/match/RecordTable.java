package dev.hunch.match;

import dev.hunch.common.InputException;
import dev.hunch.common.Note;
import dev.hunch.logic.CellFormat;
import dev.hunch.source.Survey;
import dev.hunch.source.SurveyedColumn;
import dev.hunch.source.WorldSource;
import dev.hunch.text.Spelling;
import dev.hunch.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A table of records: a column of ids, and the columns that can be compared. */
public record RecordTable(String source, String name, SurveyedColumn id, List<SurveyedColumn> columns) {
    /** With no heading for the ids, they are in the first column. */
    public static RecordTable read(WorldSource world, Optional<String> idHeading) {
        Survey.Table table = only(world);
        if (table.size() == 0 || table.columns().isEmpty()) {
            throw new InputException(world.name() + ": the table has no records");
        }
        List<String> headings =
                table.columns().stream().map(SurveyedColumn::name).toList();
        SurveyedColumn id = idHeading
                .map(heading -> named(table, heading)
                        .orElseThrow(() -> new InputException(world.name() + ": there is no column '" + heading
                                + "' for the ids. "
                                + Spelling.suggest(heading, headings, "It has " + Words.list(headings, "and") + "."))))
                .orElse(table.columns().get(0));
        if (id.name().isEmpty()) {
            throw new InputException(world.name()
                    + ": the first column has no heading; give it one, or name the column of ids with --id");
        }
        return new RecordTable(
                world.name(),
                table.name(),
                id,
                table.columns().stream()
                        .filter(column -> !column.equals(id)
                                && !column.name().isEmpty()
                                && column.unreadable().isEmpty()
                                && column.filled() > 0)
                        .toList());
    }

    static Survey.Table only(WorldSource world) {
        List<Survey.Table> tables = world.survey(CellFormat.NONE, name -> true).tables();
        if (tables.size() != 1) {
            throw new InputException(world.name() + ": one table is needed, and this has "
                    + (tables.isEmpty() ? "none" : tables.size()) + "; name a .csv, .tsv or .parquet file");
        }
        return tables.get(0);
    }

    static Optional<SurveyedColumn> named(Survey.Table table, String heading) {
        return table.columns().stream()
                .filter(column -> column.name().equalsIgnoreCase(heading))
                .findFirst();
    }

    /** For a table whose ids were taken from its first column, which a user may not expect if another is headed id. */
    public Optional<Note> doubtOfIds() {
        return columns.stream()
                .map(SurveyedColumn::name)
                .filter("id"::equalsIgnoreCase)
                .findFirst()
                .map(heading -> new Note(
                        Note.Kind.DATA,
                        source,
                        "the ids are taken from the first column, '" + id.name() + "'; if they are in '" + heading
                                + "', give --id " + heading));
    }

    /** One record's texts, by heading. */
    public Map<String, String> cells(int row) {
        Map<String, String> cells = new LinkedHashMap<>();
        columns.forEach(
                column -> cells.put(column.name(), column.texts().plain().get(row)));
        return cells;
    }

    public int size() {
        return id.texts().plain().size();
    }
}
