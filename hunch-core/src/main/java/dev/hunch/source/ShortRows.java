package dev.hunch.source;

import dev.hunch.text.Place;
import dev.hunch.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The rows of a CSV file that stop before its last columns, as when they were added by a program that does not know those. A lone
 * short row may as well be a remark, have lost a cell or be cut off. So this takes several of one length, which lack only columns that
 * whole rows leave blank too.
 */
final class ShortRows {
    private static final int MIN_ROWS = 3;

    private final CsvRow header;
    private final List<CsvRow> rows;
    private final Map<Integer, Long> allowed;

    ShortRows(List<CsvRow> rows, CsvRow header) {
        this.header = header;
        this.rows = rows;
        int width = header.width();
        allowed = rows.stream()
                .filter(row -> row.size() > 1 && row.size() < width)
                .collect(Collectors.groupingBy(CsvRow::size, Collectors.counting()));
        allowed.entrySet()
                .removeIf(size -> size.getValue() < MIN_ROWS
                        || !IntStream.range(size.getKey(), width).allMatch(this::isOptional));
    }

    private boolean isOptional(int column) {
        return rows.stream()
                .filter(row -> row.size() >= header.width())
                .map(row -> row.cell(column))
                .anyMatch(text -> text.isEmpty() || MissingWords.isWrittenByPrograms(text));
    }

    boolean allows(CsvRow row) {
        return allowed.containsKey(row.size());
    }

    Optional<String> note(Function<CsvRow, Place> place) {
        List<CsvRow> found = allowed.isEmpty()
                ? List.of()
                : rows.stream().filter(this::allows).toList();
        return found.stream()
                .findFirst()
                .map(first -> Words.count(found.size(), "row") + " stop early, as line "
                        + place.apply(first).line() + " does before the column '"
                        + header.cell(first.size()) + "'; the cells that they lack are missing");
    }
}
