package dev.hunch.data;

import dev.hunch.common.InputException;
import dev.hunch.common.Listener;
import dev.hunch.logic.Dialect;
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
        return read(path.toString(), files(path).stream().map(Source::read).toList(), Dialect.HUNCH, new Listener() {});
    }

    public static Facts parse(Source source) {
        return read(source.name(), List.of(source), Dialect.HUNCH, new Listener() {});
    }

    /** Reads the sources as one world. Only Alchemy's dialect has anything to note. */
    public static Facts read(String name, List<Source> sources, Dialect dialect, Listener listener) {
        var facts = new Facts(name);
        sources.forEach(source -> new DbReader(source, facts, dialect, listener).read());
        return facts;
    }

    private static List<Path> files(Path path) {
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
