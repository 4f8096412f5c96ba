package dev.hunch.data;

import java.util.Arrays;

/** A list of ints in pages, so that a long one grows with no copy and little room to spare. */
public final class Ints {
    private static final int PAGE_BITS = 12;
    private static final int PAGE = 1 << PAGE_BITS;

    /** The first page starts small, since most lists stay so. */
    private int[] last = new int[8];

    private int[][] pages = {last};
    private int size;

    public void add(int value) {
        int at = size & (PAGE - 1);
        if (at == 0 ? size > 0 : at == last.length) {
            grow();
        }
        last[at] = value;
        size++;
    }

    private void grow() {
        int page = Math.addExact(size, PAGE) / PAGE - 1;
        last = page == 0 ? Arrays.copyOf(last, 2 * size) : new int[PAGE];
        pages = page < pages.length ? pages : Arrays.copyOf(pages, 2 * page);
        pages[page] = last;
    }

    public int get(int index) {
        return pages[index >> PAGE_BITS][index & (PAGE - 1)];
    }

    public int size() {
        return size;
    }
}
