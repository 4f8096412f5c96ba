package dev.hunch.query;

/** A table would not fit in memory. The caller knows which rule is to blame. */
public final class TooLarge extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** What a row of a table costs while it is being sorted. */
    private static final long BYTES_PER_ROW = 100;

    /** The most rows that a table may have, given the size of the heap. */
    public static int rowLimit() {
        return (int) Math.min(1 << 29, Runtime.getRuntime().maxMemory() / BYTES_PER_ROW);
    }

    /** The usual advice. */
    public static String advice() {
        return "Narrow the candidates, add conditions, or give Java more memory, as in JAVA_OPTS=-Xmx16g.";
    }
}
