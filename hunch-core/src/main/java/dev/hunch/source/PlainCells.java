package dev.hunch.source;

import dev.hunch.data.Facts;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/**
 * A CSV column in which every row has a name that is a constant as it stands, and that no one would take for a missing value. So it needs
 * no check, and its bytes can go straight into facts.
 */
final class PlainCells extends AbstractList<Cell> implements RandomAccess {
    private final List<CsvRow> rows;
    private final int column;

    PlainCells(List<CsvRow> rows, int column) {
        this.rows = rows;
        this.column = column;
    }

    @Override
    public Cell get(int row) {
        return new Cell.Text(rows.get(row).cell(column), false);
    }

    @Override
    public int size() {
        return rows.size();
    }

    /** Makes a row's name the next argument of a fact. */
    void giveTo(Facts.Builder facts, int row) {
        CsvRow own = rows.get(row);
        facts.argument(own.texts(), own.first() + column);
    }
}
