package dev.hunch.source;

import dev.hunch.common.InputException;
import dev.hunch.common.Listener;
import dev.hunch.data.DbReader;
import dev.hunch.data.Facts;
import dev.hunch.logic.CellFormat;
import dev.hunch.logic.Compatibility;
import dev.hunch.text.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Picks the readers for a file or a folder. */
public final class Sources {
    private Sources() {}

    public static WorldSource open(Path path) {
        if (Files.isDirectory(path)) {
            var folder = new WorldFolder(path);
            return ExampleFolder.open(path)
                    .map(folder::notingOtherTables)
                    .orElseGet(() -> folder.notingTheRest(read(path, folder.data())));
        }
        FileFormat format = FileFormat.of(path);
        if (format == FileFormat.MODEL) {
            throw new InputException(path + ": this is a model, and data was expected; models come before --data");
        }
        if (format == FileFormat.WORKBOOK) {
            throw new InputException(path + ": a workbook cannot be read; " + WorldFolder.SAVE_AS_CSV);
        }
        return read(path, List.of(DataFiles.ofFile(path)));
    }

    /** The same, except that a {@code .db} or {@code .rdef} file may hold several worlds. */
    public static List<WorldSource> openAll(Path path) {
        if (!Files.isDirectory(path) && FileFormat.named(path).equals(Optional.of(FileFormat.RDEF))) {
            return RdefFile.worlds(path);
        }
        try {
            return List.of(open(path));
        } catch (InputException fault) {
            // Such a file is rare, and fails as one world. So the others are read once, and in the fastest way.
            if (Files.isDirectory(path) || FileFormat.of(path) != FileFormat.DB) {
                throw fault;
            }
            return DbReader.worlds(Source.read(path)).stream()
                    .map(facts -> WorldSource.of(facts, List.of(path)))
                    .toList();
        }
    }

    /** One world with the tables of all the parts. */
    public static WorldSource together(List<WorldSource> parts) {
        return new Composite(
                parts.stream().map(WorldSource::name).collect(Collectors.joining(" and ")),
                parts.stream().flatMap(part -> part.files().stream()).toList(),
                parts);
    }

    /** Whether a file's name has the extension of a format of data. */
    public static boolean isData(String name) {
        return FileFormat.named(name)
                .filter(format -> format != FileFormat.MODEL)
                .isPresent();
    }

    public static WorldSource connect(String url) {
        return new Database(JdbcUrl.parse(url), List.of());
    }

    /** The same world, whose tables spell their values in this way. */
    public static WorldSource withFormat(WorldSource source, CellFormat format) {
        return format.equals(CellFormat.NONE) ? source : Composite.spelt(source, format);
    }

    private static WorldSource read(Path path, List<DataFiles> data) {
        String name = path.toString();
        Map<FileFormat, List<DataFiles>> byFormat = data.stream()
                .collect(Collectors.groupingBy(
                        DataFiles::format, () -> new EnumMap<>(FileFormat.class), Collectors.toList()));
        List<WorldSource> parts = new ArrayList<>();
        List<Table> tables = new ArrayList<>();
        byFormat.forEach((format, own) -> {
            List<Path> files = own.stream().map(DataFiles::path).toList();
            switch (format) {
                case CSV ->
                    own.forEach(table -> tables.add(
                            table.isFolder()
                                    ? new CsvParts(table)
                                    : new CsvFile(table.name(), Source.read(table.path()))));
                case PARQUET -> tables.addAll(ParquetFiles.read(own));
                case SQLITE -> files.forEach(file -> parts.add(new Database(JdbcUrl.ofSqlite(file), List.of(file))));
                case DUCKDB -> files.forEach(file -> parts.add(new Database(DuckDb.ofFile(file), List.of(file))));
                case RDEF -> files.forEach(file -> parts.add(RdefFile.only(file)));
                case WORKBOOK, MODEL -> throw new IllegalStateException(format + " holds no data");
                case DB, PROLOG -> {
                    List<Source> texts = files.stream().map(Source::read).toList();
                    Facts facts = format == FileFormat.PROLOG
                            ? PrologReader.read(name, texts)
                            : DbReader.read(name, texts, Compatibility.HUNCH, new Listener() {});
                    parts.add(WorldSource.of(facts, files));
                }
            }
        });
        if (!tables.isEmpty()) {
            parts.add(new TableFiles(name, tables));
        }
        return new Composite(
                name, data.stream().flatMap(own -> own.files().stream()).toList(), parts);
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
