package dev.hunch.source;

import dev.hunch.logic.CellFormat;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The texts that the user says stand for a missing value, and those that often do. */
record MissingWords(Set<String> given) {
    /** What programs write for no value. None of them could mean true or false. */
    private static final Set<String> WRITTEN = Set.of("NA", "<NA>", "#N/A", "NULL", "null", "NaN", "nan", "NaT", "\\N");

    /** These could also be an answer, such as "none" to "how many?". */
    private static final Set<String> TYPED = Set.of("N/A", "n/a", "None", "-", ".", "?");

    /** Most cells are longer than any of these words, which saves their hashing. */
    private static final int LONGEST = Stream.concat(WRITTEN.stream(), TYPED.stream())
            .mapToInt(String::length)
            .max()
            .orElseThrow();

    static MissingWords of(CellFormat format) {
        return new MissingWords(format.missing().stream().map(Cell::clean).collect(Collectors.toUnmodifiableSet()));
    }

    static boolean isWrittenByPrograms(String text) {
        return WRITTEN.contains(text);
    }

    static boolean isCommon(String text) {
        return text.length() <= LONGEST && (WRITTEN.contains(text) || TYPED.contains(text));
    }

    /** The option that would make a text missing, as a shell takes it. */
    static String option(String text) {
        return "--missing " + forShell(text);
    }

    static String forShell(String text) {
        return text.matches("[\\w/.-]+")
                ? text
                : "'" + Cell.clean(text).replace('\n', ' ').replace("'", "'\\''") + "'";
    }

    Sheet applyTo(Sheet sheet) {
        return given.isEmpty()
                ? sheet
                : sheet.with(sheet.columns().stream()
                        .map(column -> column.map(this::applyTo))
                        .toList());
    }

    Cell applyTo(Cell cell) {
        if (cell instanceof Cell.Items list) {
            return new Cell.Items(list.items().stream().map(this::applyTo).toList());
        }
        return cell instanceof Cell.Unreadable || !given.contains(cell.shown()) ? cell : Cell.Absent.MISSING;
    }
}
