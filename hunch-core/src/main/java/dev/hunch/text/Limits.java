package dev.hunch.text;

import dev.hunch.common.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Bounds on input, far above real use. They turn a wrong or damaged file into a message, and not an exhausted machine. */
public final class Limits {
    public static final int LINE_BYTES = 4_000_000;
    public static final int ARITY = 64;

    private Limits() {}

    public static void checkArity(int arity, Place place) {
        if (arity > ARITY) {
            throw place.error(
                    "a predicate can have " + ARITY + " arguments",
                    "Name the thing that they describe, and give it a predicate for each.");
        }
    }

    /** Looks through a file without keeping it, so that a huge line is refused before it fills the heap. */
    static void checkLines(Path file) throws IOException {
        if (!Files.isRegularFile(file) || Files.size(file) <= LINE_BYTES) {
            return;
        }
        try (InputStream bytes = Files.newInputStream(file)) {
            byte[] chunk = new byte[1 << 16];
            long open = 0;
            for (int size = bytes.read(chunk); size > 0; size = bytes.read(chunk)) {
                int first = 0;
                while (first < size && !Source.endsLine(chunk[first])) {
                    first++;
                }
                open += first;
                if (open > LINE_BYTES) {
                    throw new InputException(
                            file + ": a line is longer than the limit of " + Words.count(LINE_BYTES, "byte")
                                    + "; check that this is the right file, and that it has line breaks");
                }
                if (first < size) {
                    open = 0;
                    while (!Source.endsLine(chunk[size - 1 - (int) open])) {
                        open++;
                    }
                }
            }
        }
    }
}
