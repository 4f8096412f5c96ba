package dev.hunch.derive;

/**
 * The Damerau-Levenshtein distance in its restricted form, in which no character is edited twice. That of Commons Text 1.15 is wrong
 * beyond ASCII: it finds equal code points to differ.
 */
public final class Slips {
    private Slips() {}

    /** 1 − edits / the greater length, for two texts that are not empty, as code points. A swap of two neighbours is one edit. */
    public static double likeness(int[] a, int[] b) {
        int longest = Math.max(a.length, b.length);
        return (double) (longest - (a.length <= Long.SIZE ? byBits(a, b) : byTable(a, b))) / longest;
    }

    /**
     * Keeps a column of the table as two words, of the places where it rises and where it falls by 1. See Hyyrö, "A Bit-Vector Algorithm
     * for Computing Levenshtein and Damerau Edit Distances" (2003).
     */
    private static int byBits(int[] a, int[] b) {
        long rises = -1;
        long falls = 0;
        long level = 0; // where a cell equals its diagonal neighbour
        long lastEqual = 0;
        int edits = a.length;
        for (int character : b) {
            long equal = 0;
            for (int i = 0; i < a.length; i++) {
                equal |= (a[i] == character ? 1L : 0) << i;
            }
            long swapped = ((~level & equal) << 1) & lastEqual;
            level = (((equal & rises) + rises) ^ rises) | equal | falls | swapped;
            long gains = falls | ~(level | rises);
            long losses = level & rises;
            edits += (int) ((gains >>> (a.length - 1)) & 1) - (int) ((losses >>> (a.length - 1)) & 1);
            gains = (gains << 1) | 1;
            rises = (losses << 1) | ~(level | gains);
            falls = level & gains;
            lastEqual = equal;
        }
        return edits;
    }

    private static int byTable(int[] a, int[] b) {
        int[] before = new int[b.length + 1];
        int[] last = new int[b.length + 1];
        int[] row = new int[b.length + 1];
        for (int j = 0; j <= b.length; j++) {
            last[j] = j;
        }
        for (int i = 1; i <= a.length; i++) {
            row[0] = i;
            for (int j = 1; j <= b.length; j++) {
                row[j] = Math.min(Math.min(last[j], row[j - 1]) + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1));
                if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                    row[j] = Math.min(row[j], before[j - 2] + 1);
                }
            }
            int[] spare = before;
            before = last;
            last = row;
            row = spare;
        }
        return last[b.length];
    }
}
