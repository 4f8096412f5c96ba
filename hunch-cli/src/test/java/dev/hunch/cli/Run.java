package dev.hunch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** One run of the command line, in this process. */
record Run(int status, String out, String err) {
    static final Path RESOURCES = Path.of("src", "test", "resources");
    static final Path EXAMPLE = Path.of(System.getProperty("hunch.root", ".."), "examples", "university");

    /** Each argument is a word, a path, or a collection of either. */
    static Run of(Object... arguments) {
        String[] words = Stream.of(arguments)
                .flatMap(argument -> argument instanceof Collection<?> many ? many.stream() : Stream.of(argument))
                .map(Object::toString)
                .toArray(String[]::new);
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int status = Main.run(words, out, new PrintStream(err, true, UTF_8), false);
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        }
    }
}
