package dev.hunch.syntax;

import dev.hunch.common.Note;
import dev.hunch.text.Source;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The comments around a model that Hunch writes. Those at the top say how it was made, and announce the one at the end, so
 * that a file that lost its end shows it. What lies between them, or is added after them, is the user's to edit.
 */
public final class Signature {
    static final String PREFIX = "// hunch: ";

    private static final String END = PREFIX + "end";
    private static final String ANNOUNCEMENT = PREFIX + "a whole file closes with a line that says 'end'";

    private Signature() {}

    /** A line break in a file's name or in an option must not end its comment. */
    public static String signed(List<String> provenance, List<String> lines) {
        return Stream.of(
                        provenance.stream().map(line -> PREFIX + line.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ")),
                        Stream.of(ANNOUNCEMENT, ""),
                        lines.stream(),
                        Stream.of("", END))
                .flatMap(part -> part)
                .collect(Collectors.joining("\n", "", "\n"));
    }

    /** Whether Hunch wrote the text. */
    static boolean isSigned(Source source) {
        return source.text().contains(ANNOUNCEMENT);
    }

    /** A warning, if the text announces an end that it does not have. */
    public static Optional<Note> cutShort(Source source) {
        return count(source, ANNOUNCEMENT) <= count(source, END)
                ? Optional.empty()
                : Optional.of(
                        new Note(
                                Note.Kind.WARNING,
                                source.name(),
                                "the file seems to be cut short, since its closing line '" + END
                                        + "' is missing; get a whole copy or, if you removed its end on purpose, add that line"));
    }

    private static long count(Source source, String comment) {
        return source.text()
                .lines()
                .filter(line -> line.strip().equals(comment))
                .count();
    }
}
