package dev.hunch.data;

import dev.hunch.common.InputException;
import dev.hunch.text.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Reads a world from a file, or from the {@code .db} files in a folder. */
public final class WorldReader {
    private static final List<String> OTHER_FORMATS = List.of(".csv", ".tsv", ".pl", ".sqlite", ".parquet");
    private static final List<String> MODELS = List.of(".foci", ".mln");

    private WorldReader() {}

    public static Facts read(Path path) {
        var facts = new Facts(path.toString());
        for (Path file : files(path)) {
            new DbReader(Source.read(file), facts).read();
        }
        return facts;
    }

    public static Facts parse(Source source) {
        var facts = new Facts(source.name());
        new DbReader(source, facts).read();
        return facts;
    }

    /** The files that make up the world. */
    public static List<Path> files(Path path) {
        if (hasExtension(path, MODELS) && !Files.isDirectory(path)) {
            throw new InputException(path + ": this is a model, and data was expected; models come before --data");
        }
        List<Path> files = Files.isDirectory(path) ? dataFiles(path) : List.of(path);
        for (Path file : files) {
            if (hasExtension(file, OTHER_FORMATS)) {
                throw new InputException(file + ": this format is not supported yet; give the facts as a .db file");
            }
        }
        if (files.isEmpty()) {
            throw new InputException(path + ": the folder has no .db file");
        }
        return files;
    }

    /** Files of other formats are listed too, so that their facts are refused and not silently missed. */
    private static List<Path> dataFiles(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(file -> hasExtension(file, List.of(".db")) || hasExtension(file, OTHER_FORMATS))
                    .filter(file -> !file.getFileName().toString().matches("\\..*|(?i)thumbs\\.db"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw Source.unreadable(folder, e);
        }
    }

    private static boolean hasExtension(Path file, List<String> extensions) {
        return extensions.stream().anyMatch(file.toString().toLowerCase(Locale.ROOT)::endsWith);
    }
}
