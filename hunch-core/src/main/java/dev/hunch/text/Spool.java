package dev.hunch.text;

import dev.hunch.common.InputException;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A private copy of a large file's text, on disk and not in the heap. It is a copy so that the user's file may change or go. It has no
 * name, so the system frees it when the last piece is collected or the process ends.
 */
final class Spool {
    private final Path file;
    private final RandomAccessFile copy;

    private Spool(Path file) throws IOException {
        this.file = file;
        File temporary = Files.createTempFile("hunch", null).toFile();
        copy = new RandomAccessFile(temporary, "rw");
        if (!temporary.delete()) {
            copy.close();
            Files.delete(temporary.toPath());
            throw new IOException("this system cannot delete an open file");
        }
    }

    /** Each piece but the last has more than the given number of the file's bytes. */
    static List<Source.Piece> pieces(Path file, int pieceBytes) throws IOException {
        var spool = new Spool(file);
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            List<Source.Piece> pieces = new ArrayList<>();
            int end = 0;
            for (byte[] lines = wholeLines(in, pieceBytes); lines.length > 0; lines = wholeLines(in, pieceBytes)) {
                Source.Piece piece = spool.write(lines, end);
                pieces.add(piece);
                end = piece.end();
            }
            return pieces;
        } catch (IOException | RuntimeException e) {
            spool.copy.close();
            throw e;
        }
    }

    /** So many bytes, and then those up to and with the next line feed. */
    private static byte[] wholeLines(InputStream in, int least) throws IOException {
        byte[] lines = new byte[least + least / 64];
        int count = in.readNBytes(lines, 0, least);
        for (int next = in.read(); next >= 0; next = next == '\n' ? -1 : in.read()) {
            if (count >= Limits.LINE_BYTES) {
                throw new IOException("there is no line feed to cut at");
            }
            lines = count < lines.length ? lines : Arrays.copyOf(lines, 2 * count);
            lines[count++] = (byte) next;
        }
        return Arrays.copyOf(lines, count);
    }

    private Source.Piece write(byte[] lines, int start) throws IOException {
        String asAscii = new String(lines, StandardCharsets.US_ASCII);
        boolean ascii = asAscii.indexOf('\uFFFD') < 0;
        String text = ascii
                ? asAscii
                : Source.composed(StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(lines)));
        if (text.length() > Integer.MAX_VALUE - start) {
            throw new InputException(file + ": the file has more than 2 GB of text; cut it into several in one folder");
        }
        byte[] bytes = ascii ? lines : text.getBytes(StandardCharsets.UTF_8);
        long position = copy.length();
        int size = bytes.length;
        copy.write(bytes);
        return new Source.Piece(start, start + text.length(), () -> read(position, size));
    }

    private synchronized String read(long position, int size) {
        byte[] bytes = new byte[size];
        try {
            copy.seek(position);
            copy.readFully(bytes);
        } catch (IOException e) {
            throw Source.unreadable(file, e);
        }
        return new String(bytes, StandardCharsets.UTF_8);
    }
}
