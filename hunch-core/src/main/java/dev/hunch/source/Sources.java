package dev.hunch.source;

import dev.hunch.common.InputException;
import dev.hunch.common.Listener;
import dev.hunch.data.Facts;
import dev.hunch.data.WorldReader;
import dev.hunch.logic.Dialect;
import dev.hunch.text.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Picks the readers for a file or a folder. */
public final class Sources {
    private enum Format {
        DB("db"),
        CSV("csv", "tsv"),
        PROLOG("pl"),
        SQLITE("sqlite", "sqlite3"),
        PARQUET("parquet"),
        WORKBOOK("xlsx", "xls", "ods"),
        MODEL("foci", "mln");

        private final String extensions;

        Format(String... extensions) {
            this.extensions = "(?is).*\\.(" + String.join("|", extensions) + ")";
        }

        static Optional<Format> of(Path file) {
            return Arrays.stream(values())
                    .filter(format -> file.toString().matches(format.extensions))
                    .findFirst();
        }
    }

    private static final String SQLITE_HEADER = "SQLite format 3\0";
    private static final String SAVE_AS_CSV = "save each sheet as CSV in UTF-8, named after its predicate";

    private Sources() {}

    public static WorldSource open(Path path) {
        if (Files.isDirectory(path)) {
            return BoostFolder.open(path).orElseGet(() -> read(path, dataFiles(path)));
        }
        Format format = format(path);
        if (format == Format.MODEL) {
            throw new InputException(path + ": this is a model, and data was expected; models come before --data");
        }
        if (format == Format.WORKBOOK) {
            throw new InputException(path + ": a workbook cannot be read; " + SAVE_AS_CSV);
        }
        return read(path, List.of(path));
    }

    public static WorldSource connect(String url) {
        return new Database(JdbcUrl.parse(url), List.of());
    }

    private static WorldSource read(Path path, List<Path> files) {
        String name = path.toString();
        Map<Format, List<Path>> byFormat = files.stream()
                .collect(
                        Collectors.groupingBy(Sources::format, () -> new EnumMap<>(Format.class), Collectors.toList()));
        List<Function<Wanted, Facts>> parts = new ArrayList<>();
        List<Table> tables = new ArrayList<>();
        byFormat.forEach((format, own) -> {
            switch (format) {
                case CSV -> own.forEach(file -> tables.add(new CsvFile(file)));
                case PARQUET -> tables.addAll(ParquetFiles.read(own));
                case SQLITE ->
                    own.forEach(file -> parts.add(new Database(JdbcUrl.ofSqlite(file), List.of(file))::facts));
                default -> {
                    List<Source> texts = own.stream().map(Source::read).toList();
                    Facts facts = format == Format.PROLOG
                            ? PrologReader.read(name, texts)
                            : WorldReader.read(name, texts, Dialect.HUNCH, new Listener() {});
                    parts.add(wanted -> facts);
                }
            }
        });
        if (!tables.isEmpty()) {
            parts.add(wanted -> TableReader.read(name, tables, wanted));
        }
        return new Composite(name, files, parts);
    }

    /** SQLite's files are often called {@code .db} too. */
    private static Format format(Path file) {
        Format format = Format.of(file).orElse(Format.DB);
        if (format != Format.DB || !Files.isRegularFile(file)) {
            return format;
        }
        try (InputStream bytes = Files.newInputStream(file)) {
            return new String(bytes.readNBytes(SQLITE_HEADER.length()), StandardCharsets.ISO_8859_1)
                            .equals(SQLITE_HEADER)
                    ? Format.SQLITE
                    : format;
        } catch (IOException e) {
            throw Source.unreadable(file, e);
        }
    }

    private static List<Path> dataFiles(Path folder) {
        List<Path> entries = list(folder);
        List<Path> files = entries.stream()
                .filter(file -> Format.of(file)
                        .filter(format -> format != Format.MODEL && format != Format.WORKBOOK)
                        .isPresent())
                .toList();
        if (files.isEmpty()) {
            boolean workbook = entries.stream().anyMatch(file -> Format.of(file).equals(Optional.of(Format.WORKBOOK)));
            throw new InputException(folder + ": the folder has no .db, .csv, .tsv, .pl, .sqlite or .parquet file"
                    + (workbook
                            ? "; " + SAVE_AS_CSV
                            : entries.stream().anyMatch(Files::isDirectory)
                                    ? "; if each folder in it is a world, name them all, as in " + folder + "/*/"
                                    : ""));
        }
        return files;
    }

    /** In the order of their names, and without what file managers and spreadsheets leave behind. */
    static List<Path> list(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(file -> !file.getFileName().toString().matches("(\\.|~\\$).*|(?i)thumbs\\.db"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw Source.unreadable(folder, e);
        }
    }

    /** The name without its folder and extension. macOS may store it with decomposed accents. */
    static String stem(Path file) {
        return Normalizer.normalize(
                file.getFileName().toString().replaceFirst("\\.[^.]*$", "").strip(), Normalizer.Form.NFC);
    }
}
