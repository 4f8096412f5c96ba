package dev.hunch.source;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import dev.hunch.common.InputException;
import dev.hunch.data.Ints;
import dev.hunch.data.Parts;
import dev.hunch.data.Texts;
import dev.hunch.logic.Lists;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import java.io.Reader;
import java.io.StringReader;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;

/**
 * Takes the parser's cells, with no object for a cell or a record. It keeps what the parser's own records drop: the quotes, by which R tells
 * a text from a missing value.
 */
final class CsvRecords extends AbstractBaseCsvCallbackHandler<CsvRecords> {
    private final Texts texts = new Texts();
    private final BitSet quotes = new BitSet();

    /** By record: the index after its last cell, and where it starts in the source. */
    private final Ints ends = new Ints();

    private final Ints offsets = new Ints();

    /** By column: the offset of the last record, other than a blank one, whose cell is no {@linkplain PlainCells plain} name. */
    private final IntIntHashMap lastOdd = new IntIntHashMap();

    /** The columns in which the record that is being read has such a cell. */
    private final IntArrayList odd = new IntArrayList();

    private final Iterator<Source.Piece> pieces;

    /** Those of the latest piece, and the index of the next. */
    private int[] lineStarts = {};

    private int next;
    private int offset;
    private long line = 1;

    private CsvRecords(List<Source.Piece> pieces, int start) {
        this.pieces = pieces.iterator();
        offset = start;
    }

    /** The records of a source, from the character at {@code start} on. With no quotes, each line is one, so pieces can be parsed apart. */
    static CsvRecords read(Source source, int start, char separator) {
        List<Source.Piece> pieces = source.pieces();
        var all = new CsvRecords(pieces, start);
        boolean quoted = source.contains("\"");
        if (quoted || pieces.size() == 1) {
            // Only the parser's slower form can trim around quotes.
            all.parse(source, source.reader(start), separator, quoted && separator != ' ');
            requireClosedQuotes(new Place(source, all.offset, all.offset));
        } else {
            Parts.join(pieces.size(), index -> read(source, pieces.get(index), start, separator), all::append);
        }
        return all;
    }

    private static CsvRecords read(Source source, Source.Piece piece, int start, char separator) {
        int from = Math.max(start, piece.start());
        var records = new CsvRecords(List.of(piece), from);
        records.parse(source, new StringReader(source.text(from, piece.end())), separator, false);
        return records;
    }

    private void parse(Source source, Reader text, char separator, boolean trims) {
        try {
            CsvReader.builder()
                    .fieldSeparator(separator)
                    .skipEmptyLines(false)
                    .allowExtraFields(true)
                    .allowMissingFields(true)
                    .trimWhitespacesAroundQuotes(trims)
                    .maxBufferSize(Integer.MAX_VALUE)
                    .build(this, text)
                    .forEach(same -> {});
        } catch (CsvParseException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            int lastLine = new Place(source, offset, offset).line() - (ends.size() == 0 ? 1 : 0);
            throw new InputException(
                    source.name() + ": cannot read the CSV after line " + lastLine
                            + "; check its quotes and line breaks, and write a quote inside a value twice ("
                            + cause.getMessage() + ")",
                    e);
        }
    }

    /** The later records must have no quotes. */
    private void append(CsvRecords later) {
        for (int record = 0; record < later.ends.size(); record++) {
            ends.add(texts.size() + later.ends.get(record));
            offsets.add(later.offsets.get(record));
        }
        texts.addAll(later.texts);
        lastOdd.putAll(later.lastOdd);
    }

    /** The parser lets a quote that is never closed take in the rest of the file. */
    private static void requireClosedQuotes(Place lastRow) {
        String last = lastRow.source()
                .text(lastRow.start(), lastRow.source().length())
                .stripTrailing();
        if (last.lines().count() > 1
                && last.chars().filter(character -> character == '"').count() % 2 == 1) {
            throw lastRow.error(
                    "a quote in this row is never closed", "Close it, and write a quote inside a value twice.");
        }
    }

    List<CsvRow> rows() {
        return Lists.view(ends.size(), this::row);
    }

    /** Whether each cell that a column has below a row is a {@linkplain PlainCells plain} name. */
    boolean isPlainBelow(CsvRow row, int column) {
        return lastOdd.getOrDefault(column, -1) <= row.offset();
    }

    private CsvRow row(int index) {
        int first = index == 0 ? 0 : ends.get(index - 1);
        return new CsvRow(texts, quotes, first, ends.get(index) - first, offsets.get(index));
    }

    @Override
    protected void handleField(int column, char[] buffer, int start, int length, boolean hasQuotes) {
        if (hasQuotes) {
            quotes.set(texts.size());
        }
        if (!texts.addIfName(buffer, start, start + length)) {
            texts.add(Cell.clean(new String(buffer, start, length)));
            odd.add(column);
        } else if (length == 0 || !Character.isLetterOrDigit(buffer[start]) || isMissingWord(buffer[start])) {
            odd.add(column);
        }
    }

    /** Of the last cell. Every such word that is a name starts with this letter. */
    private boolean isMissingWord(char first) {
        return Character.toLowerCase(first) == 'n' && MissingWords.isCommon(texts.get(texts.size() - 1));
    }

    @Override
    protected CsvRecords buildRecord() {
        for (; line < getStartingLineNumber(); line++) {
            if (next == lineStarts.length) {
                lineStarts = pieces.next().lineStarts();
                next = 0;
            }
            offset = lineStarts[next++];
        }
        ends.add(texts.size());
        offsets.add(offset);
        if (!odd.isEmpty() && row(ends.size() - 1).width() > 0) {
            for (int i = 0; i < odd.size(); i++) {
                lastOdd.put(odd.get(i), offset);
            }
        }
        odd.elementsCount = 0;
        return this;
    }
}
