package dev.hunch.starter;

import dev.hunch.common.InputException;
import dev.hunch.logic.DateFormat;
import dev.hunch.source.SurveyedColumn;
import dev.hunch.starter.Field.Kind;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Tells from a column's name and cells what it holds, and whether a rule could use that. */
final class Kinds {
    /** The most values of a category that is declared with all its values. */
    static final int MAX_CHOICES = 12;
    /** The share of a column's texts from which on the others are taken for faults. */
    static final double MOST = 0.9;
    /** So many numbers are hardly all dates by chance. */
    private static final int TELLING = 20;

    static final String UNREPEATED = "values that hardly repeat, like names or serial numbers";

    private static final int WORDS_OF_PROSE = 6;
    private static final Set<String> TIME_WORDS = Set.of(
            "date", "day", "time", "timestamp", "datetime", "at", "on", "created", "updated", "issued", "born", "dob");
    private static final Set<String> CODE_WORDS =
            Set.of("code", "no", "nr", "number", "ref", "zip", "zipcode", "postcode", "phone", "isbn", "sku");
    private static final Pattern ADDRESS = Pattern.compile("(?is)([a-z]+://|www\\.).*|\\S+@\\S+\\.\\S+");
    private static final Pattern CLOCK = Pattern.compile("\\+?\\d+:\\d\\d[\\d:.]*");

    private Kinds() {}

    /** @param namesRows whether the column is called like the rows of some table */
    static Field of(SurveyedColumn column, int rows, boolean namesRows) {
        Optional<String> unusable = unusable(column);
        if (unusable.isPresent()) {
            return text(column).leaveOut(unusable.get());
        }
        boolean code = namesRows || isCode(column);
        if (!code && column.holdsTruths() && !column.holdsLists()) {
            return new Field(column, Kind.FLAG, column.truths());
        }
        if (!Naming.isId(column.name()) && holdsDates(column)) {
            return tried(column, Kind.DATE, () -> dates(column));
        }
        if (!code && !column.holdsLists() && column.shareOfNumbers() >= MOST && !mostly(column, CLOCK, 0.1)) {
            return tried(column, Kind.NUMBER, () -> new Field(column, Kind.NUMBER, column.numbers()));
        }
        Optional<String> useless = useless(column);
        return useless.map(text(column)::leaveOut).orElseGet(() -> category(column, rows));
    }

    static Field category(SurveyedColumn column, int rows) {
        int values = column.distinct().size();
        boolean few = values > 1 && values <= MAX_CHOICES && column.filled() == rows && !column.holdsLists();
        return new Field(column, few && !Naming.isId(column.name()) ? Kind.CHOICE : Kind.CATEGORY, column.texts());
    }

    /** Ten digits under such a name are the seconds since 1970, and thirteen the milliseconds. */
    static Field dates(SurveyedColumn column) {
        Optional<DateFormat> guess = unixFormat(column);
        return new Field(column, Kind.DATE, column.dates(guess));
    }

    private static Optional<DateFormat> unixFormat(SurveyedColumn column) {
        return DateFormat.parse(
                mostly(column, Pattern.compile("1\\d{9}"), 1)
                        ? "unix"
                        : mostly(column, Pattern.compile("1\\d{12}"), 1) ? "unix-ms" : "");
    }

    private static Field text(SurveyedColumn column) {
        return new Field(column, Kind.CATEGORY, column.texts());
    }

    /** A column that cannot be read as what it seems to be is left out, with the fault and its cure. */
    private static Field tried(SurveyedColumn column, Kind kind, Supplier<Field> read) {
        try {
            return read.get();
        } catch (InputException e) {
            List<String> lines = String.valueOf(e.getMessage()).lines().toList();
            Field field = new Field(column, kind, column.texts());
            field.faulty = true;
            return field.leaveOut(
                    lines.get(0) + ". " + lines.get(lines.size() - 1).strip());
        }
    }

    static Optional<String> unusable(SurveyedColumn column) {
        if (column.name().isEmpty()) {
            return Optional.of("no heading");
        }
        return column.unreadable()
                .or(() ->
                        Optional.of("no values").filter(why -> column.distinct().isEmpty()));
    }

    private static boolean isCode(SurveyedColumn column) {
        List<String> words = Naming.words(column.name());
        return Naming.isId(column.name())
                || (!words.isEmpty() && CODE_WORDS.contains(words.get(words.size() - 1)))
                || column.distinct().stream().anyMatch(text -> text.matches("0\\d+"));
    }

    private static boolean holdsDates(SurveyedColumn column) {
        boolean named = Naming.words(column.name()).stream().anyMatch(TIME_WORDS::contains);
        if (column.shareOfNumbers() < MOST) {
            return column.shareOfDates() >= MOST;
        }
        return named
                ? column.shareOfDates() >= MOST
                        || column.countsTime()
                        || unixFormat(column).isPresent()
                : column.distinct().size() >= TELLING
                        && column.shareOfDates() == 1
                        && mostly(column, Pattern.compile("\\d{6,8}"), 1);
    }

    private static Optional<String> useless(SurveyedColumn column) {
        int values = column.distinct().size();
        if (mostly(column, ADDRESS, 0.5)) {
            return Optional.of("URLs or addresses");
        }
        if (mostly(column, CLOCK, 0.1)) {
            return Optional.of("times of day or durations");
        }
        if (values > MAX_CHOICES
                && column.distinct().stream()
                                .mapToInt(text -> text.split("\\s+", -1).length)
                                .average()
                                .orElse(0)
                        >= WORDS_OF_PROSE) {
            return Optional.of("free text");
        }
        if (!column.holdsLists()
                && (values > MAX_CHOICES ? 2 * values > column.filled() : values > 2 && values == column.filled())) {
            return Optional.of(UNREPEATED);
        }
        return Optional.empty();
    }

    private static boolean mostly(SurveyedColumn column, Pattern form, double share) {
        return column.distinct().stream().filter(form.asMatchPredicate()).count()
                >= share * column.distinct().size();
    }
}
