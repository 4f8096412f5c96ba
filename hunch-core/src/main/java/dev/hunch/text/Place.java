package dev.hunch.text;

import dev.hunch.common.InputException;
import dev.hunch.common.Note;
import java.util.Optional;

/** The characters of a source from {@code start} up to {@code end}. */
public record Place(Source source, int start, int end) {
    /** The most characters of a line that are shown on each side of a place's start. */
    private static final int WINDOW = 80;

    public String text() {
        return source.text().substring(start, end);
    }

    /** The place just after this one, where something is missing. */
    public Place after() {
        return new Place(source, end, end);
    }

    /** In a translated text, the place in the user's own that this one stands for. */
    public Optional<Place> origin() {
        return source.origin(start);
    }

    /** The text on one line, without the comments of a logic program, which run from a % outside quotes. */
    public String clauseText() {
        return text().replaceAll("('[^'\\r\\n]*')|%.*", "$1").replaceAll("[\\s\\p{Z}]+", " ");
    }

    public int line() {
        return origin().map(Place::line).orElseGet(() -> source.line(start));
    }

    public Note note(Note.Kind kind, String text) {
        return new Note(kind, toString(), text);
    }

    /** An error that shows this place in its line, with a caret under it. */
    public InputException error(String problem, String fix) {
        return origin().orElse(this).marked(problem, fix);
    }

    private InputException marked(String problem, String fix) {
        String text = source.text();
        int lineStart = start;
        while (lineStart > 0 && !Source.endsLine(text.charAt(lineStart - 1))) {
            lineStart--;
        }
        int lineEnd = start;
        while (lineEnd < text.length() && !Source.endsLine(text.charAt(lineEnd))) {
            lineEnd++;
        }
        int from = Math.max(lineStart, start - WINDOW);
        int to = Math.min(lineEnd, start + WINDOW);
        String before = (from > lineStart ? "..." : "") + visible(from, start);
        String rest = visible(start, to) + (to < lineEnd ? "..." : "");
        String number = Integer.toString(line());
        String carets = "^".repeat(Math.max(1, width(visible(start, Math.min(end, to)))));
        return new InputException(String.join(
                "\n",
                source.name() + ":" + number + ":" + (width(visible(lineStart, start)) + 1) + ": " + problem,
                ("  " + number + " | " + before + rest).stripTrailing(),
                "  " + " ".repeat(number.length()) + " | " + " ".repeat(width(before)) + carets,
                "  " + fix));
    }

    /** Tabs, control characters and byte-order marks would shift the caret or upset a terminal. */
    private String visible(int from, int to) {
        return source.text().substring(from, to).replaceAll("\\p{Cc}", " ").replaceAll("\\p{Cf}", "");
    }

    private static int width(String text) {
        return text.codePointCount(0, text.length());
    }

    @Override
    public String toString() {
        return source.name() + ":" + line();
    }
}
