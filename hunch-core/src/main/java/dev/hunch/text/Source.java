package dev.hunch.text;

import com.carrotsearch.hppc.IntArrayList;
import dev.hunch.common.InputException;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A named text, in Unicode's composed form so that a name has one spelling however it was typed. That of a large file stays in a {@link
 * Spool} until it is asked for whole, so readers of data go through its pieces.
 */
public final class Source {
    private static final long MAX_BYTES_IN_HEAP = 8 << 20;
    private static final int PIECE_BYTES = 1 << 18;

    /** Whole lines of a source, from {@code start} up to {@code end}. */
    public record Piece(int start, int end, Supplier<String> text) {
        /** The place in the source after each of its line breaks. */
        public int[] lineStarts() {
            String own = text.get();
            var starts = new IntArrayList();
            int feed = own.indexOf('\n');
            int carriage = own.indexOf('\r');
            while (feed >= 0 || carriage >= 0) {
                int end = feed >= 0 && (carriage < 0 || feed <= carriage + 1) ? feed : carriage;
                starts.add(start + end + 1);
                feed = feed == end ? own.indexOf('\n', end + 1) : feed;
                carriage = carriage >= 0 && carriage <= end ? own.indexOf('\r', end + 1) : carriage;
            }
            return starts.toArray();
        }
    }

    private final String name;

    private final List<Piece> pieces;

    private volatile @Nullable String whole;

    /** Where each line after the first starts. It is found on first use, since most sources are never asked for a line. */
    private volatile int @Nullable [] lineStarts;

    /** By line, in a text that Hunch translated from the user's: what the line stands for there. */
    private final List<Place> origins;

    public Source(String name, String text) {
        this(name, text, List.of());
    }

    /** A translation, with a place in the user's own text for each line. Messages point there. */
    public Source(String name, String text, List<Place> origins) {
        this.origins = List.copyOf(origins);
        String composed = composed(text);
        this.name = name;
        pieces = List.of(new Piece(0, composed.length(), () -> composed));
        whole = composed;
    }

    private Source(String name, List<Piece> pieces) {
        this.name = name;
        this.pieces = List.copyOf(pieces);
        origins = List.of();
    }

    static String composed(CharSequence text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    public static Source read(Path file) {
        try {
            return Files.size(file) > MAX_BYTES_IN_HEAP ? inPieces(file, PIECE_BYTES) : inHeap(file);
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    /** The heap takes the text if it cannot be cut, or the disk will not have it. Any fault of the file itself then comes up again. */
    public static Source inPieces(Path file, int pieceBytes) throws IOException {
        try {
            return new Source(file.toString(), Spool.pieces(file, pieceBytes));
        } catch (IOException e) {
            return inHeap(file);
        }
    }

    private static Source inHeap(Path file) throws IOException {
        Limits.checkLines(file);
        return new Source(file.toString(), Files.readString(file));
    }

    /** For a file that another library is to read, whose messages are less clear. */
    public static void requireFile(Path file) {
        try {
            file.getFileSystem().provider().checkAccess(file, AccessMode.READ);
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    public static InputException unreadable(Path path, IOException cause) {
        String reason;
        if (cause instanceof NoSuchFileException) {
            reason = "there is no such file";
        } else if (cause instanceof AccessDeniedException) {
            reason = "permission to read it was denied";
        } else if (cause instanceof CharacterCodingException) {
            reason = "the file is not UTF-8 text; save it again with the encoding UTF-8";
        } else {
            reason = "cannot read it: " + cause.getMessage();
        }
        return new InputException(path + ": " + reason, cause);
    }

    public String name() {
        return name;
    }

    public String text() {
        String text = whole;
        if (text == null) {
            text = text(0, length());
            whole = text;
        }
        return text;
    }

    /** The characters from {@code start} up to {@code end}, for which no other piece is read. */
    public String text(int start, int end) {
        return pieces.stream()
                .filter(piece -> piece.start < end && piece.end > start)
                .map(piece -> piece.text
                        .get()
                        .substring(Math.max(0, start - piece.start), Math.min(end, piece.end) - piece.start))
                .collect(Collectors.joining());
    }

    /** The text to find must have no line break. */
    public boolean contains(String text) {
        return pieces.stream().anyMatch(piece -> piece.text.get().contains(text));
    }

    public int length() {
        return pieces.isEmpty() ? 0 : pieces.get(pieces.size() - 1).end;
    }

    public List<Piece> pieces() {
        return pieces;
    }

    /** The characters from {@code start} on. It holds nothing that needs closing. */
    public Reader reader(int start) {
        return new PieceReader(this, start);
    }

    Optional<Place> origin(int offset) {
        return origins.isEmpty() ? Optional.empty() : Optional.of(origins.get(line(offset) - 1));
    }

    /** The line that holds a character, counted from 1. */
    int line(int offset) {
        int[] starts = lineStarts;
        if (starts == null) {
            starts = pieces.stream()
                    .map(Piece::lineStarts)
                    .flatMapToInt(Arrays::stream)
                    .toArray();
            lineStarts = starts;
        }
        int found = Arrays.binarySearch(starts, offset);
        return found >= 0 ? found + 2 : -found;
    }

    /** White space of any kind, or a byte-order mark. */
    public static boolean isSpace(int character) {
        return Character.isWhitespace(character) || Character.isSpaceChar(character) || character == '\uFEFF';
    }

    public static boolean endsLine(int character) {
        return character == '\n' || character == '\r';
    }
}
