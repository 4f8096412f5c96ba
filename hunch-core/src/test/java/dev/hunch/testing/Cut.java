package dev.hunch.testing;

import dev.hunch.common.InputException;
import dev.hunch.text.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** One file read whole and in small pieces. The file is gone by the time that either is used. */
public record Cut(Source whole, Source pieces) {
    public static Cut of(String text, int pieceBytes) throws IOException {
        Path file = Files.writeString(Files.createTempFile("cut", ".txt"), text);
        try {
            return new Cut(Source.read(file), Source.inPieces(file, pieceBytes));
        } finally {
            Files.delete(file);
        }
    }

    /** Lines that end in any way, of which about one in 300 is a rare one. */
    public static String lines(Random random, Supplier<String> usual, List<String> rare) {
        var text = new StringBuilder();
        for (int line = random.nextInt(120); line > 0; line--) {
            text.append(random.nextInt(300) == 0 ? any(random, rare) : usual.get());
            text.append(
                    line == 1 && random.nextBoolean() ? "" : any(random, List.of("\n", "\n", "\r\n", "\r", "\n\n")));
        }
        return text.toString();
    }

    public static String any(Random random, List<String> texts) {
        return texts.get(random.nextInt(texts.size()));
    }

    /** What a reader gives, or else its error. */
    public static String outcome(Supplier<String> reader) {
        try {
            return reader.get();
        } catch (InputException e) {
            return "error: " + e.getMessage();
        }
    }
}
