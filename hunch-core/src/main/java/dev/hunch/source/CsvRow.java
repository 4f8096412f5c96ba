package dev.hunch.source;

import dev.hunch.data.Texts;
import dev.hunch.logic.Lists;
import java.util.BitSet;
import java.util.List;

/**
 * A record of a CSV file. Its cells have no spaces around them, and are a stretch of those of the whole file.
 *
 * @param quotes which of the texts had quotes
 * @param offset where it starts in the file
 */
record CsvRow(Texts texts, BitSet quotes, int first, int size, int offset) {
    List<String> cells() {
        return Lists.view(size, this::cell);
    }

    String cell(int column) {
        return column < size ? texts.get(first + column) : "";
    }

    boolean isQuoted(int column) {
        return column < size && quotes.get(first + column);
    }

    int filled() {
        int filled = 0;
        for (int column = 0; column < size; column++) {
            filled += texts.length(first + column) > 0 ? 1 : 0;
        }
        return filled;
    }

    /** The number of cells, less the empty ones at the end. */
    int width() {
        int width = size;
        while (width > 0 && texts.length(first + width - 1) == 0) {
            width--;
        }
        return width;
    }

    boolean isAllQuoted() {
        return quotes.get(first, first + size).cardinality() >= filled();
    }

    boolean hasCellsOf(CsvRow other) {
        boolean same = size == other.size;
        for (int column = 0; same && column < size; column++) {
            same = texts.equal(first + column, other.texts, other.first + column);
        }
        return same;
    }

    /** Whether it is the line with which PostgreSQL may end a file. */
    boolean endsCopy() {
        return size == 1 && texts.length(first) == 2 && cell(0).equals("\\.") && !isQuoted(0);
    }

    /** This row after an empty cell. */
    CsvRow indented() {
        var own = new Texts();
        var ownQuotes = new BitSet();
        own.add("");
        for (int column = 0; column < size; column++) {
            ownQuotes.set(own.size(), isQuoted(column));
            own.add(cell(column));
        }
        return new CsvRow(own, ownQuotes, 0, own.size(), offset);
    }
}
