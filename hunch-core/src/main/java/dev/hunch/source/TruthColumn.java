package dev.hunch.source;

import dev.hunch.data.Truth;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Reads a column of truth values. */
final class TruthColumn {
    private TruthColumn() {}

    static Optional<Truth> parse(String cell) {
        return switch (cell.toLowerCase(Locale.ROOT)) {
            case "true", "t", "yes", "y", "1", "1.0" -> Optional.of(Truth.TRUE);
            case "false", "f", "no", "n", "0", "0.0" -> Optional.of(Truth.FALSE);
            case "?", "" -> Optional.of(Truth.UNKNOWN);
            default -> Optional.empty();
        };
    }

    /** One for each row. */
    static List<Truth> read(Sheet sheet, int column) {
        List<Truth> truths = sheet.rows().stream()
                .map(row -> parse(row.cell(column))
                        .orElseThrow(() -> sheet.error(
                                row,
                                "'" + row.cell(column) + "' in the column '" + sheet.name(column)
                                        + "' is neither true nor false",
                                "Write true or false, yes or no, 1 or 0; and ? or nothing if it is unknown.")))
                .toList();
        if (truths.contains(Truth.TRUE) && !truths.contains(Truth.FALSE)) {
            sheet.rows().stream()
                    .filter(row -> row.cell(column).isEmpty())
                    .findFirst()
                    .ifPresent(row -> {
                        throw sheet.error(
                                row,
                                "the column '" + sheet.name(column)
                                        + "' is never false, so this empty cell could mean false or unknown",
                                "Write false or ? in its empty cells.");
                    });
        }
        return truths;
    }
}
