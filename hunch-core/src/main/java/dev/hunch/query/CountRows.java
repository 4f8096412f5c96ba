package dev.hunch.query;

import java.util.List;

/** A row of counts for each of some atoms. Atoms with equal counts share one row. */
public final class CountRows {
    private final List<long[]> rows;
    private final int[] rowOfAtom;

    CountRows(List<long[]> rows, int[] rowOfAtom) {
        this.rows = rows;
        this.rowOfAtom = rowOfAtom;
    }

    public int atoms() {
        return rowOfAtom.length;
    }

    public int distinct() {
        return rows.size();
    }

    public int rowOf(int atom) {
        return rowOfAtom[atom];
    }

    public long[] row(int index) {
        return rows.get(index).clone();
    }

    public long get(int index, int query) {
        return rows.get(index)[query];
    }
}
