package dev.hunch.text;

import java.io.Reader;
import java.util.Iterator;

/** Reads a source with one piece at a time in the heap. */
final class PieceReader extends Reader {
    private final Iterator<Source.Piece> pieces;
    private String text = "";

    /** In the text, or past its end. */
    private int at;

    PieceReader(Source source, int start) {
        pieces = source.pieces().iterator();
        at = start;
    }

    @Override
    public int read(char[] buffer, int offset, int length) {
        while (at >= text.length()) {
            if (!pieces.hasNext()) {
                return -1;
            }
            at -= text.length();
            text = pieces.next().text().get();
        }
        int count = Math.min(length, text.length() - at);
        text.getChars(at, at + count, buffer, offset);
        at += count;
        return count;
    }

    @Override
    public void close() {}
}
