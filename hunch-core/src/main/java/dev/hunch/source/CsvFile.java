package dev.hunch.source;

import dev.hunch.common.InputException;
import dev.hunch.logic.Constants;
import dev.hunch.logic.Lists;
import dev.hunch.run.Parallel;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import dev.hunch.text.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A CSV or TSV file, as spreadsheets, programs and people save it. */
record CsvFile(String name, Source source) implements Table {
    private static final int SAMPLE = 50;
    /** What pandas and readr call a column that had no heading when they read it. */
    private static final Pattern NO_HEADING = Pattern.compile("Unnamed: \\d+(\\.\\d+)?|\\.\\.\\.\\d+");
    /** What R writes without quotes, even when it quotes all text: numbers, dates, truths and NA. */
    private static final Pattern NOT_TEXT = Pattern.compile("|[-+.\\d].*|TRUE|FALSE|NA|NaN|Inf");
    /** A writer that quotes only where it must leaves these bare. */
    private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_]+");

    /** What any heading may look like. */
    private static final Pattern WORDS = Pattern.compile("(?s)[\\p{L}_].*");

    @Override
    public Optional<Sheet> sheet(Wanted wanted) {
        return concerns(wanted) ? Optional.of(read(wanted.headings(name))) : Optional.empty();
    }

    /** Whether its name or its top has one of the model's names. No fault in any other file matters. */
    boolean concerns(Wanted wanted) {
        return wanted.predicate(name).isPresent()
                || wanted.binds(name)
                || CsvText.top(source)
                        .lines()
                        .filter(line -> !line.isBlank())
                        .limit(SAMPLE)
                        .flatMap(line -> Arrays.stream(line.split("[\t;,|\"]", -1)))
                        .anyMatch(cell -> wanted.knows(Cell.clean(cell)));
    }

    @Override
    public Sheet whole() {
        Sheet sheet = read(WORDS.asMatchPredicate());
        if (sheet.names().stream().limit(1).anyMatch(Constants::isNumber)) {
            throw sheet.header()
                    .error(
                            "the header is missing: this row starts with a number",
                            "Put a row of column names above the data.");
        }
        return sheet;
    }

    /** The headings that are expected help to tell the header from a title. */
    Sheet read(Predicate<String> headings) {
        if (source.contains("\0")) {
            throw new InputException(
                    source.name() + ": the file is not UTF-8 text; save it again with the encoding UTF-8");
        }
        CsvText text = CsvText.of(source);
        List<CsvRow> all = withHeadingForRowNames(text);
        int first = new HeaderRow(source, all, headings).find();
        CsvRow header = all.get(first);
        int width = header.width();
        List<CsvRow> below = all.subList(first + 1, all.size());
        boolean regular = isRegular(below, header);
        List<CsvRow> rows = regular ? below : data(below, header);
        List<String> notes = regular ? List.of() : checkWidths(rows, header);
        boolean full = regular || rows.stream().allMatch(row -> row.size() >= width);
        return new Sheet(
                place(header),
                Lists.view(rows.size(), row -> place(rows.get(row))),
                IntStream.range(0, width)
                        .mapToObj(column -> new SheetColumn(
                                NO_HEADING.matcher(header.cell(column)).matches() ? "" : header.cell(column),
                                full && text.records().isPlainBelow(header, column)
                                        ? new PlainCells(rows, column)
                                        : cells(header, rows, column)))
                        .filter(column -> !(column.name().isEmpty() && column.isBlank()))
                        .toList(),
                text.separator(),
                notes);
    }

    /** Whether every row is data, with a cell for each heading. */
    private static boolean isRegular(List<CsvRow> rows, CsvRow header) {
        int width = header.width();
        int parts = Parallel.threads();
        int length = rows.size() / parts + 1;
        return !Parallel.map(
                        parts,
                        part -> IntStream.range(part * length, Math.min(rows.size(), (part + 1) * length))
                                .mapToObj(rows::get)
                                .allMatch(row -> row.size() == width && isData(row, header)))
                .contains(false);
    }

    /** Files that were joined end to end repeat their header. */
    private static boolean isData(CsvRow row, CsvRow header) {
        return row.width() > 0 && !(row.hasCellsOf(header) && header.width() > 1) && !row.endsCopy();
    }

    private static List<CsvRow> data(List<CsvRow> rows, CsvRow header) {
        int[] kept = IntStream.range(0, rows.size())
                .filter(row -> isData(rows.get(row), header))
                .toArray();
        return Lists.view(kept.length, row -> rows.get(kept[row]));
    }

    /** Refuses a row that does not fit the header, and gives the note on any that may stop early. */
    private List<String> checkWidths(List<CsvRow> rows, CsvRow header) {
        var shortRows = new ShortRows(rows, header);
        int width = header.width();
        for (CsvRow row : rows) {
            if ((row.size() < width || row.width() > width) && !shortRows.allows(row)) {
                throw wrongWidth(row, width);
            }
        }
        return shortRows.note(this::place).stream().toList();
    }

    /**
     * R's write.table starts each row with its name, and the header with no cell for that. A separator in every row's value looks the
     * same, so this takes R's quotes or, between tabs, its numbers.
     */
    private static List<CsvRow> withHeadingForRowNames(CsvText text) {
        List<CsvRow> rows = text.rows();
        if (rows.size() < 2 || rows.get(0).filled() == 0) {
            return rows;
        }
        CsvRow header = rows.get(0);
        Supplier<Stream<CsvRow>> body = () -> rows.stream().skip(1).filter(row -> row.filled() > 0);
        int width = header.size();
        if (body.get().anyMatch(row -> row.size() != width + 1) || body.get().noneMatch(row -> row.width() > width)) {
            return rows;
        }
        boolean numbered = body.get().allMatch(row -> row.cell(0).matches("\\d+"));
        boolean quoted = header.isAllQuoted() && body.get().allMatch(row -> row.isQuoted(0));
        boolean title = width == 1
                && !numbered
                && text.separator() != ' '
                && body.get().findFirst().orElseThrow().isAllQuoted();
        if (title || !(quoted || (numbered && text.separator() == '\t'))) {
            return rows;
        }
        CsvRow indented = header.indented();
        return Lists.view(rows.size(), row -> row == 0 ? indented : rows.get(row));
    }

    /** A bare \N is the null of PostgreSQL and MySQL. A bare NA is R's, in a column whose text is all in quotes. */
    private static List<Cell> cells(CsvRow header, List<CsvRow> rows, int column) {
        boolean quotesText = (header.isAllQuoted()
                        || rows.stream()
                                .anyMatch(row -> row.isQuoted(column)
                                        && PLAIN.matcher(row.cell(column)).matches()))
                && rows.stream()
                        .allMatch(row -> row.isQuoted(column)
                                || NOT_TEXT.matcher(row.cell(column)).matches());
        return Lists.view(rows.size(), row -> cell(rows.get(row), column, quotesText));
    }

    private static Cell cell(CsvRow row, int column, boolean quotesText) {
        String text = row.cell(column);
        boolean missing = column >= row.size() || text.equals("\\N") || (quotesText && text.equals("NA"));
        if (missing && !row.isQuoted(column)) {
            return Cell.Absent.MISSING;
        }
        return text.isEmpty() ? Cell.Absent.EMPTY : new Cell.Text(text, false);
    }

    private InputException wrongWidth(CsvRow row, int width) {
        return place(row)
                .error(
                        "this row has " + Words.count(row.size(), "cell") + ", but the header names "
                                + Words.count(width, "column"),
                        row.size() < width
                                ? "Complete the row or, if it is a remark, remove it."
                                : "Name every column, and put quotes around a value that holds the separator.");
    }

    private Place place(CsvRow row) {
        return new Place(source, row.offset(), row.offset());
    }
}
