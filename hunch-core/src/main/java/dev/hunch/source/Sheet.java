package dev.hunch.source;

import dev.hunch.text.Place;
import dev.hunch.text.Source;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a table holds, whatever its format: its columns, and the place of each row for messages.
 *
 * @param separator what stands between the cells of a text
 * @param notes what the user should know of how it was read
 */
record Sheet(Place header, List<Place> rows, List<SheetColumn> columns, char separator, List<String> notes) {
    private static final char NO_TEXT = 0;

    /** Messages show a table that is no text as lines of text, with the header on line 1. */
    static Sheet of(String name, List<SheetColumn> columns) {
        int size = columns.isEmpty() ? 0 : columns.get(0).cells().size();
        var text = new StringBuilder();
        addLine(text, columns, SheetColumn::name);
        int[] offsets = new int[size];
        for (int row = 0; row < size; row++) {
            int own = row;
            offsets[row] = text.length();
            addLine(text, columns, column -> column.cells().get(own).shown());
        }
        var source = new Source(name, text.toString());
        return new Sheet(
                new Place(source, 0, 0),
                IntStream.of(offsets).mapToObj(at -> new Place(source, at, at)).toList(),
                columns,
                NO_TEXT,
                List.of());
    }

    private static void addLine(StringBuilder text, List<SheetColumn> columns, Function<SheetColumn, String> cell) {
        for (int i = 0; i < columns.size(); i++) {
            text.append(i == 0 ? "" : ", ").append(cell.apply(columns.get(i)).replace('\n', ' '));
        }
        text.append('\n');
    }

    /** The rows of all the parts, which must have the same columns, in any order. */
    static Sheet join(List<Sheet> parts) {
        Sheet first = parts.get(0);
        List<Place> rows = new ArrayList<>();
        List<List<Cell>> cells = Stream.<List<Cell>>generate(ArrayList::new)
                .limit(first.columns.size())
                .toList();
        for (Sheet part : parts) {
            if (!part.names().stream()
                    .sorted()
                    .toList()
                    .equals(first.names().stream().sorted().toList())) {
                throw part.header.error(
                        "this part of a table has other columns than "
                                + first.header.source().name() + ", which has " + Words.list(first.names(), "and"),
                        "Write the table again, with the same header in every part.");
            }
            rows.addAll(part.rows);
            List<SheetColumn> left = new ArrayList<>(part.columns);
            for (int i = 0; i < cells.size(); i++) {
                int same = left.stream()
                        .map(SheetColumn::name)
                        .toList()
                        .indexOf(first.columns.get(i).name());
                cells.get(i).addAll(left.remove(same).cells());
            }
        }
        return new Sheet(
                first.header,
                rows,
                IntStream.range(0, cells.size())
                        .mapToObj(i -> new SheetColumn(
                                first.columns.get(i).name(),
                                cells.get(i),
                                first.columns.get(i).origin()))
                        .toList(),
                first.separator,
                parts.stream().flatMap(part -> part.notes.stream()).toList());
    }

    /** Whether the header is only the first row of a text, and so might be data. */
    boolean guessed() {
        return separator != NO_TEXT;
    }

    /** The place of a cell, for a message. Only rows keep theirs, so this looks for the text of each cell up to it in turn. */
    Place place(int row, SheetColumn column) {
        Place start = rows.get(row);
        String text = start.source().text();
        int end = row + 1 < size() && rows.get(row + 1).source() == start.source()
                ? rows.get(row + 1).start()
                : text.length();
        int at = start.start();
        for (SheetColumn other : columns) {
            String cell = other.cells().get(row).shown();
            Matcher found = Pattern.compile("(?<![^\\h\\v,;|\"])" + Pattern.quote(cell) + "(?![^\\h\\v,;|\"])")
                    .matcher(text)
                    .region(at, end);
            if (!cell.isEmpty() && found.find()) {
                if (other.name().equals(column.name())) {
                    return new Place(start.source(), found.start(), found.end());
                }
                at = found.end();
            }
        }
        return start;
    }

    int size() {
        return rows.size();
    }

    List<String> names() {
        return columns.stream().map(SheetColumn::name).toList();
    }

    Sheet with(List<SheetColumn> others) {
        return new Sheet(header, rows, others, separator, notes);
    }
}
