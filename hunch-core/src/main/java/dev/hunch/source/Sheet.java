package dev.hunch.source;

import dev.hunch.common.InputException;
import dev.hunch.logic.Constants;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A table's header and rows. Cells have no spaces around them, and a null is an empty cell.
 *
 * @param guessed whether the header is only the first row of a text, and so might be data
 */
record Sheet(Source source, Row header, List<Row> rows, boolean guessed) {
    /** The offset is where the row starts in the source. */
    record Row(List<String> cells, int offset) {
        int filled() {
            return (int) cells.stream().filter(cell -> !cell.isEmpty()).count();
        }

        String cell(int column) {
            return column < cells.size() ? cells.get(column) : "";
        }
    }

    /** Messages show such a table as lines of text, with the header on line 1. */
    static Sheet of(String name, ResultSet result) throws SQLException {
        ResultSetMetaData columns = result.getMetaData();
        List<String> names = new ArrayList<>();
        for (int column = 1; column <= columns.getColumnCount(); column++) {
            names.add(clean(columns.getColumnLabel(column)));
        }
        var text = new StringBuilder();
        Row header = append(names, text);
        List<Row> rows = new ArrayList<>();
        while (result.next()) {
            List<String> cells = new ArrayList<>(names.size());
            for (int column = 1; column <= names.size(); column++) {
                cells.add(clean(text(result, column)));
            }
            rows.add(append(cells, text));
        }
        return new Sheet(new Source(name, text.toString()), header, rows, false);
    }

    private static Row append(List<String> cells, StringBuilder text) {
        var row = new Row(cells, text.length());
        text.append(String.join(", ", cells).replace('\n', ' ').replace('\r', ' '))
                .append('\n');
        return row;
    }

    /** A whole number has one spelling, even where a column with gaps made it a float. */
    private static String text(ResultSet result, int column) throws SQLException {
        Object value = result.getObject(column);
        if (value == null) {
            return "";
        }
        if (value instanceof Double || value instanceof Float) {
            double number = ((Number) value).doubleValue();
            return Double.isFinite(number)
                    ? new BigDecimal(value.toString()).stripTrailingZeros().toPlainString()
                    : Double.isNaN(number) ? "" : value.toString();
        }
        if (value instanceof BigDecimal number) {
            return number.toPlainString();
        }
        if (value instanceof byte[] bytes) {
            return HexFormat.of().formatHex(bytes);
        }
        return value instanceof Boolean ? value.toString() : result.getString(column);
    }

    static String clean(String cell) {
        int start = 0;
        int end = cell.length();
        while (start < end && Source.isSpace(cell.charAt(start))) {
            start++;
        }
        while (start < end && Source.isSpace(cell.charAt(end - 1))) {
            end--;
        }
        return Normalizer.normalize(cell.substring(start, end), Normalizer.Form.NFC);
    }

    /** The columns that have a name or a value, less the row numbers that pandas adds to Parquet. */
    List<Integer> columns() {
        return IntStream.range(0, header.cells().size())
                .filter(column -> !name(column).equals("__index_level_0__")
                        && (!name(column).isEmpty() || values(column).findAny().isPresent()))
                .boxed()
                .toList();
    }

    String name(int column) {
        return header.cell(column);
    }

    /** The cells of a column that are not empty. */
    Stream<String> values(int column) {
        return rows.stream().map(row -> row.cell(column)).filter(cell -> !cell.isEmpty());
    }

    String constant(Row row, int column) {
        String cell = row.cell(column);
        if (cell.isEmpty()) {
            throw error(
                    row,
                    "the column '" + name(column) + "' has no value in this row",
                    "Fill it in, or leave the row out.");
        }
        if (cell.indexOf('\n') >= 0 || cell.indexOf('\r') >= 0) {
            throw error(
                    row,
                    "the value in the column '" + name(column) + "' has a line break",
                    "Remove it, or close the quote that was left open.");
        }
        return Constants.of(cell);
    }

    InputException error(Row row, String problem, String fix) {
        return new Place(source, row.offset(), row.offset()).error(problem, fix);
    }
}
