package dev.hunch.data;

import dev.hunch.logic.Compatibility;
import dev.hunch.logic.Constants;
import dev.hunch.text.Limits;
import dev.hunch.text.Source;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Takes the commonest line of a {@code .db} file straight from its bytes: an atom such as {@code !ta(Course1, Ann)}, whose names are ASCII,
 * and then a line break. {@link DbScanner} would read it the same way in several times as long, and gets every other line.
 */
final class PlainLines {
    private final Source source;
    private final int offset;
    private final boolean capitals;

    /** One for each character, and then a 0, at which every scan stops. */
    private final byte[] bytes;

    /** Where each argument starts and ends. */
    private final int[] bounds = new int[2 * Limits.ARITY];

    /** Recent predicates, and where each was met, by a hash of their names. */
    private final String[] predicates = new String[64];

    private final int[] met = new int[predicates.length];

    /** @param offset where the text starts in the source */
    PlainLines(Source source, String text, int offset, Compatibility compatibility) {
        this.source = source;
        this.offset = offset;
        capitals = compatibility == Compatibility.ALCHEMY;
        byte[] latin = text.getBytes(StandardCharsets.ISO_8859_1);
        // A surrogate pair becomes one byte, and would shift all that follow. So such a text has no plain line.
        bytes = Arrays.copyOf(latin.length == text.length() ? latin : new byte[0], text.length() + 1);
    }

    /** Adds the facts of the plain lines that come next, and says where they end. */
    int read(int start, Facts.Builder facts) {
        int at = start;
        for (int next = line(at, facts); next >= 0; next = line(at, facts)) {
            at = next;
        }
        return at;
    }

    /** The start of the next line, or -1 if this one is not plain. */
    private int line(int line, Facts.Builder facts) {
        int start = bytes[line] == '!' ? line + 1 : line;
        int open = endOfName(start);
        if (bytes[open] != '(' || !Character.isLetter(bytes[start]) || bytes[open - 1] == '.') {
            return -1;
        }
        int count = 0;
        int at = open;
        do {
            at += bytes[at + 1] == ' ' ? 2 : 1;
            if (count == bounds.length || !startsConstant(bytes[at])) {
                return -1;
            }
            bounds[count++] = at;
            at = endOfName(at);
            bounds[count++] = at;
        } while (bytes[at] == ',');
        if (bytes[at] != ')' || !Source.endsLine(bytes[at + 1])) {
            return -1;
        }
        for (int i = 0; i < count; i += 2) {
            facts.argument(bytes, bounds[i], bounds[i + 1]);
        }
        facts.add(predicate(start, open), start == line ? Truth.TRUE : Truth.FALSE, source, offset + start);
        return bytes[at + 2] == '\n' ? at + 3 : at + 2;
    }

    private boolean startsConstant(byte first) {
        return capitals ? Character.isUpperCase(first) : Character.isLetterOrDigit(first);
    }

    private int endOfName(int start) {
        int at = start;
        while (Constants.inAsciiName(bytes[at])) {
            at++;
        }
        return at;
    }

    private String predicate(int start, int end) {
        int slot = (31 * (end - start) + 7 * bytes[start] + bytes[end - 1]) % predicates.length;
        String known = predicates[slot];
        if (known == null || !Arrays.equals(bytes, start, end, bytes, met[slot], met[slot] + known.length())) {
            known = new String(bytes, start, end - start, StandardCharsets.ISO_8859_1);
            predicates[slot] = known;
            met[slot] = start;
        }
        return known;
    }
}
