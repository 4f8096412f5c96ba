package dev.hunch.cli;

import dev.hunch.World;
import dev.hunch.common.InputException;
import dev.hunch.common.UsageException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Opens the worlds that the arguments name, and knows which files a command reads. */
final class Inputs {
    static final String WORLD =
            "A .db, .csv, .tsv, .pl, .rdef, .sqlite, .duckdb or .parquet file, a folder of them, a BoostSRL folder, or a JDBC URL.";

    private Inputs() {}

    /** The worlds of each location. Only a .db file can hold several. */
    static List<List<World>> read(List<String> locations, CellOptions cells, Console console) {
        List<List<World>> worlds = new ArrayList<>();
        Map<Object, World> owners = new HashMap<>();
        Set<String> fileless = new HashSet<>();
        for (String location : locations) {
            console.progress("Reading", (double) worlds.size() / locations.size());
            List<World> parts = console.open(location, cells);
            World world = parts.get(0);
            // The same facts in two worlds would count twice, and would be trained on while held out.
            for (Path file : world.files()) {
                World earlier = owners.putIfAbsent(identity(file), world);
                if (earlier != null && !earlier.equals(world)) {
                    throw new UsageException(
                            "the worlds " + earlier.name() + " and " + world.name() + " have the same file");
                }
            }
            if (world.files().isEmpty() && !fileless.add(world.name())) {
                throw new UsageException("the world " + world.name() + " is given twice");
            }
            worlds.add(parts);
        }
        return worlds;
    }

    static List<World> open(String location) {
        return isUrl(location) ? List.of(World.connect(location)) : World.readAll(path(location));
    }

    static boolean isUrl(String argument) {
        return argument.matches("(?is)jdbc:.*|\\w{2,}://.*");
    }

    private static Path path(String location) {
        try {
            return Path.of(location);
        } catch (InvalidPathException e) {
            throw new InputException(location + ": this is not a file's name: " + e.getReason(), e);
        }
    }

    static List<Path> files(List<World> worlds) {
        return worlds.stream().flatMap(world -> world.files().stream()).toList();
    }

    /** The files that a world could be read from, found without reading any. */
    static List<Path> filesUnder(String location) {
        Path root = path(location);
        if (Files.notExists(root)) {
            throw new InputException(root + ": there is no such file");
        }
        try (Stream<Path> all = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            return all.filter(Files::isRegularFile)
                    .filter(file -> !file.toString().matches("(?is).*\\.(foci|mln|html|md)"))
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new InputException(root + ": cannot read it: " + e.getMessage(), e);
        }
    }

    static boolean isSameFile(Path file, Path other) {
        return Files.exists(file) && identity(file).equals(identity(other));
    }

    /** What all the names of one file share, links included. */
    private static Object identity(Path file) {
        try {
            return Objects.requireNonNullElse(
                    Files.readAttributes(file, BasicFileAttributes.class).fileKey(), file.toRealPath());
        } catch (IOException e) {
            return file; // reading or writing it will report the cause
        }
    }
}
