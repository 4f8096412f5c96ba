package dev.hunch.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where a row works. Commands run in the folder, and name its files without a path, so their arguments are words with
 * spaces between them.
 *
 * @param peer the folder of Alchemy's programs
 * @param matchPeer the command of another program that matches records
 */
record Bench(Path shared, Path folder, Optional<Path> peer, Optional<String> matchPeer, int runs, Duration limit) {
    static final Path ROOT =
            Path.of(System.getProperty("hunch.root", ".")).toAbsolutePath().normalize();

    private static final String HUNCH = ROOT.resolve("hunch").toString();
    private static final Duration LEAST_TO_PREPARE = Duration.ofMinutes(3);

    /** The text of a file of the public data. */
    String shared(String name) throws IOException {
        if (!Files.isRegularFile(shared.resolve(name))) {
            throw new IOException(shared.resolve(name) + " is not there; see --shared");
        }
        return Files.readString(shared.resolve(name));
    }

    void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    /** A file that a command wrote. Alchemy ends with status 0 even when it fails, and leaves the file empty. */
    String read(String name) throws IOException {
        if (folder.resolve(name).toFile().length() == 0) {
            throw new IOException("nothing was written to " + name);
        }
        return Files.readString(folder.resolve(name));
    }

    /** What the last command printed. */
    String output() throws IOException {
        return read(Child.OUTPUT);
    }

    /** Runs Hunch once and untimed, to make an input or to score a result. */
    void prepare(String arguments) throws IOException {
        Child.run(
                words(HUNCH, arguments), "", folder, limit.compareTo(LEAST_TO_PREPARE) > 0 ? limit : LEAST_TO_PREPARE);
    }

    Cost hunch(String arguments) throws IOException {
        return hunch("", arguments);
    }

    Cost hunch(String javaOptions, String arguments) throws IOException {
        return typical(words(HUNCH, arguments), javaOptions);
    }

    /** The first word is the program, as after {@code hunch alchemy}. */
    Cost alchemy(String command) throws IOException {
        String[] parts = command.split(" ", 2);
        return typical(words(peer.orElseThrow().resolve(parts[0]).toString(), parts[1]), "");
    }

    /** The arguments follow the command's own. */
    Cost matchPeer(String arguments) throws IOException {
        return typical(List.of((matchPeer.orElseThrow().strip() + " " + arguments).split(" +", -1)), "");
    }

    /** The first word is a program on the path. */
    Cost program(String command) throws IOException {
        return typical(List.of(command.split(" ", -1)), "");
    }

    private Cost typical(List<String> command, String javaOptions) throws IOException {
        List<Cost> costs = new ArrayList<>();
        while (costs.size() < runs) {
            costs.add(Child.run(command, javaOptions, folder, limit));
        }
        return Cost.typical(costs);
    }

    private static List<String> words(String program, String arguments) {
        return Stream.concat(Stream.of(program), Stream.of(arguments.split(" ", -1)))
                .toList();
    }
}
