package dev.hunch.source;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.hunch.common.InputException;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import dev.hunch.text.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A CSV or TSV file, as spreadsheets and people save it. */
final class CsvFile implements Table {
    private static final String SEPARATORS = "\t;,|";
    private static final int SAMPLE = 50;
    /** Excel's way to name the separator. */
    private static final Pattern HINT = Pattern.compile("(?i)\"?sep=([\t;,|])\"?");

    private final String name;
    private final Source source;

    CsvFile(Path file) {
        this(Sources.stem(file), Source.read(file));
    }

    CsvFile(String name, Source source) {
        this.name = name;
        this.source = new Source(source.name(), source.text().replaceFirst("^\uFEFF", ""));
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Optional<Sheet> sheet(Wanted wanted) {
        List<String> top = source.text()
                .lines()
                .filter(line -> !line.isBlank())
                .limit(SAMPLE)
                .toList();
        if (wanted.predicate(name).isEmpty()
                && top.stream()
                        .flatMap(line -> Arrays.stream(line.split("[\t;,|\"]", -1)))
                        .noneMatch(cell -> wanted.knows(Sheet.clean(cell)))) {
            return Optional.empty();
        }
        if (source.text().indexOf('\0') >= 0) {
            throw new InputException(
                    source.name() + ": the file is not UTF-8 text; save it again with the encoding UTF-8");
        }
        var hint = HINT.matcher(top.isEmpty() ? "" : top.get(0));
        List<Sheet.Row> rows = rows(hint.matches() ? hint.group(1).charAt(0) : separator(top));
        rows = hint.matches()
                ? rows.stream().dropWhile(row -> row.filled() == 0).skip(1).toList()
                : rows;
        int first = new HeaderRow(source, rows, wanted).find();
        Sheet.Row header = rows.get(first);
        // Files that were joined end to end repeat their header.
        var sheet = new Sheet(
                source,
                header,
                rows.stream()
                        .skip(first + 1L)
                        .filter(row -> row.filled() > 0
                                && (header.filled() == 1 || !row.cells().equals(header.cells())))
                        .toList(),
                true);
        checkWidths(sheet);
        return Optional.of(sheet);
    }

    /** The one that most lines have outside quotes. One that only a few have is part of a title or a name. */
    private char separator(List<String> top) {
        List<String> bare =
                top.stream().map(line -> line.replaceAll("\"[^\"]*\"", "")).toList();
        char best = source.name().toLowerCase(Locale.ROOT).endsWith(".tsv") ? '\t' : ',';
        long most = (bare.size() - 1L) / 2;
        for (int i = 0; i < SEPARATORS.length(); i++) {
            char candidate = SEPARATORS.charAt(i);
            long lines =
                    bare.stream().filter(line -> line.indexOf(candidate) >= 0).count();
            if (lines > most) {
                most = lines;
                best = candidate;
            }
        }
        return best;
    }

    private List<Sheet.Row> rows(char separator) {
        String text = source.text();
        List<Sheet.Row> rows = new ArrayList<>();
        int offset = 0;
        long line = 1;
        try {
            for (CsvRecord record : CsvReader.builder()
                    .fieldSeparator(separator)
                    .skipEmptyLines(false)
                    .allowExtraFields(true)
                    .allowMissingFields(true)
                    .trimWhitespacesAroundQuotes(true)
                    .ofCsvRecord(text)) {
                for (; line < record.getStartingLineNumber() && offset < text.length(); offset++) {
                    line += Source.endsLine(text.charAt(offset)) && !text.startsWith("\r\n", offset) ? 1 : 0;
                }
                rows.add(new Sheet.Row(
                        record.getFields().stream().map(Sheet::clean).toList(), offset));
            }
        } catch (CsvParseException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw new InputException(
                    source.name() + ": cannot read the CSV after line " + (rows.isEmpty() ? 0 : line)
                            + "; check its quotes and line breaks (" + cause.getMessage() + ")",
                    e);
        }
        // The parser lets a quote that is never closed take in the rest of the file.
        String last = text.substring(offset).stripTrailing();
        if (last.lines().count() > 1
                && last.chars().filter(character -> character == '"').count() % 2 == 1) {
            throw new Place(source, offset, offset)
                    .error("a quote in this row is never closed", "Close it, and write a quote inside a value twice.");
        }
        return rows;
    }

    private static void checkWidths(Sheet sheet) {
        List<String> names = sheet.header().cells();
        int width = IntStream.range(0, names.size())
                        .filter(column -> !names.get(column).isEmpty())
                        .max()
                        .orElseThrow()
                + 1;
        for (Sheet.Row row : sheet.rows()) {
            List<String> cells = row.cells();
            if (cells.size() < width
                    || !cells.subList(width, cells.size()).stream().allMatch(String::isEmpty)) {
                throw sheet.error(
                        row,
                        "this row has " + Words.count(cells.size(), "cell") + ", but the header names "
                                + Words.count(width, "column"),
                        cells.size() < width
                                ? "Complete the row or, if it is a remark, remove it."
                                : "Name every column, and put quotes around a value that holds the separator.");
            }
        }
    }
}
