package dev.hunch.source;

import dev.hunch.data.Facts;
import dev.hunch.data.Parts;
import dev.hunch.data.Truth;
import dev.hunch.logic.CellFormat;
import dev.hunch.logic.Constants;
import dev.hunch.logic.Predicate;
import dev.hunch.text.Place;
import dev.hunch.text.Spelling;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes facts of one table's cells, and notes whatever it leaves out or has doubts of. */
record SheetFacts(String table, Sheet sheet, Wanted wanted, CellFormat format, Facts.Builder facts) {
    private static final int MAX_LISTED = 8;
    private static final int ROWS_PER_PART = 1 << 13;

    /**
     * Adds a fact for each row, or for each item of its list. A row that misses an argument gives none, unless that is the value of a
     * many-valued attribute or a target's number, which is then unknown.
     */
    void add(Wanted.Shape predicate, List<SheetColumn> arguments, List<Truth> truths) {
        add(predicate, arguments, truths, row -> true);
    }

    /** The same for some of the rows. */
    void add(Wanted.Shape predicate, List<SheetColumn> written, List<Truth> truths, IntPredicate rows) {
        List<SheetColumn> arguments = IntStream.range(0, written.size())
                .mapToObj(i -> values(predicate.types().get(i), written.get(i), rows))
                .toList();
        arguments.forEach(this::noteDoubtfulValues);
        Optional<String> anyValue = predicate.endsInValue()
                ? arguments.get(predicate.arity() - 1).texts().findFirst().map(Constants::of)
                : Optional.of("0").filter(any -> predicate.isNumeric() && wanted.isTarget(predicate));
        List<PlainCells> plain = arguments.stream()
                .flatMap(column -> column.cells() instanceof PlainCells cells ? Stream.of(cells) : Stream.empty())
                .toList();
        Parts.addTo(facts, (sheet.size() - 1) / ROWS_PER_PART + 1, (part, index) -> {
            int first = index * ROWS_PER_PART;
            for (int row = first; row < Math.min(sheet.size(), first + ROWS_PER_PART); row++) {
                if (rows.test(row) && plain.size() == arguments.size()) {
                    add(part, predicate, plain, row, truths.get(row));
                } else if (rows.test(row)) {
                    add(part, predicate, arguments, anyValue, row, truths.get(row));
                }
            }
        });
    }

    private void add(Facts.Builder part, Wanted.Shape predicate, List<PlainCells> arguments, int row, Truth truth) {
        for (PlainCells argument : arguments) {
            argument.giveTo(part, row);
        }
        Place place = sheet.rows().get(row);
        part.add(predicate.name(), truth, place.source(), place.start());
    }

    /** A '?' on any one value leaves an attribute unknown. */
    private void add(
            Facts.Builder part,
            Wanted.Shape predicate,
            List<SheetColumn> arguments,
            Optional<String> anyValue,
            int row,
            Truth truth) {
        int last = arguments.size() - 1;
        boolean unknown = anyValue.isPresent() && arguments.get(last).cells().get(row) == Cell.Absent.MISSING;
        List<List<String>> choices = new ArrayList<>(arguments.size());
        for (int i = 0; i <= last; i++) {
            choices.add(unknown && i == last ? List.of(anyValue.get()) : constants(arguments.get(i), row));
        }
        Place place = sheet.rows().get(row);
        for (int tuple = 0, count = tuples(choices, place); tuple < count; tuple++) {
            for (List<String> choice : choices) {
                part.argument(choice.get(choice.size() > 1 ? tuple : 0));
            }
            part.add(predicate.name(), unknown ? Truth.UNKNOWN : truth, place.source(), place.start());
        }
    }

    /** The column as an argument of this type holds it: numbers and dates in their plain forms, and any other text as it is. */
    SheetColumn values(String type, SheetColumn column, IntPredicate rows) {
        return switch (type) {
            case Predicate.NUMBER -> new NumberColumn(sheet, column, rows).read(format.decimalMark(), this::note);
            case Predicate.DATE -> new DateColumn(sheet, column, rows).read(format.dates(), this::note);
            default -> column;
        };
    }

    /** How many tuples have one constant of each choice. */
    private static int tuples(List<List<String>> choices, Place place) {
        int count = 1;
        for (List<String> choice : choices) {
            if (count > 1 && choice.size() > 1) {
                throw place.error(
                        "two arguments are lists in this row, so their items could go in pairs or each with each",
                        "Write a row for each item of one of them.");
            }
            count *= choice.size();
        }
        return count;
    }

    /** One for a text, one for each item of a list, and none for a missing value. */
    List<String> constants(SheetColumn column, int row) {
        Cell cell = column.cells().get(row);
        if (cell instanceof Cell.Text value) {
            return List.of(Constants.of(value.text()));
        }
        if (cell instanceof Cell.Items list) {
            return list.items().stream()
                    .filter(Cell.Text.class::isInstance)
                    .map(item -> Constants.of(item.shown()))
                    .toList();
        }
        Place place = sheet.rows().get(row);
        if (cell instanceof Cell.Unreadable value) {
            throw place.error(
                    "the column " + column + " holds " + value.holds() + ", which cannot be read", value.fix());
        }
        if (cell == Cell.Absent.EMPTY) {
            throw place.error(
                    "the column " + column + " has no value in this row",
                    "Fill it in, or give " + MissingWords.option("") + " to leave such rows out.");
        }
        return List.of();
    }

    void noteDoubtfulValues(SheetColumn column) {
        if (column.isPlain()) {
            return;
        }
        List<String> doubtful = column.texts()
                .filter(text -> MissingWords.isCommon(text) || text.indexOf('\n') >= 0)
                .distinct()
                .toList();
        doubtful.stream()
                .filter(MissingWords::isCommon)
                .forEach(text -> note("'" + text + "' in the column " + column
                        + " is read as a value like any other; if it stands for a missing one, give "
                        + MissingWords.option(text)));
        if (sheet.guessed() && !doubtful.stream().allMatch(MissingWords::isCommon)) {
            note("a value in the column " + column + " has a line break; if it should not, look for a stray quote");
        }
    }

    /** A spreadsheet often ends in a row of sums, but Total may as well be a name. */
    void noteTotal() {
        if (sheet.guessed() && sheet.size() > 1) {
            sheet.columns().stream()
                    .map(column -> column.cells().get(sheet.size() - 1).shown())
                    .filter(text -> !text.isEmpty())
                    .findFirst()
                    .filter(text -> text.matches("(?i)(grand |sub)?totals?:?|sum:?"))
                    .ifPresent(
                            text -> note("the last row, '" + text + "', is read as data; remove it if it holds sums"));
        }
    }

    /** For a column without which a row says nothing. */
    void noteMissing(SheetColumn column) {
        noteMissing(column, row -> true);
    }

    void noteMissing(SheetColumn column, IntPredicate among) {
        long rows = IntStream.range(0, column.isPlain() ? 0 : sheet.size())
                .filter(among)
                .filter(row -> column.cells().get(row) == Cell.Absent.MISSING)
                .count();
        if (rows > 0) {
            note("skipped " + Words.count(rows, "row") + " with a missing value in the column " + column);
        }
    }

    /** Those that may be slips come first, since a long list is cut short. */
    void noteUnused(List<SheetColumn> used) {
        List<String> names = sheet.columns().stream()
                .filter(column -> !used.contains(column) && !column.countsRows())
                .map(SheetColumn::name)
                .sorted(Comparator.comparing(name -> remark(name).isEmpty()))
                .map(name -> name.isEmpty() ? "one with no heading" : name + remark(name))
                .toList();
        if (!names.isEmpty()) {
            note("skipped the columns that the model does not have: "
                    + String.join(", ", names.subList(0, Math.min(MAX_LISTED, names.size())))
                    + (names.size() > MAX_LISTED ? " and " + (names.size() - MAX_LISTED) + " more" : ""));
        }
    }

    private String remark(String name) {
        if (wanted.knows(name)) {
            return " (the model has this name, but not for a column of this table)";
        }
        return Spelling.nearest(name, wanted.predicateNames())
                .map(near -> " (a misspelling of " + near + "?)")
                .orElse("");
    }

    /** It names the table and not its file, so that many worlds of one layout give one note. */
    void note(String text) {
        facts.note("the table " + table + ": " + text);
    }
}
