package dev.hunch.source;

import dev.hunch.common.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Sorts what a world's folder holds into what is read and what gets a note. */
record WorldFolder(Path path) {
    static final String SAVE_AS_CSV = "save each sheet as CSV in UTF-8, named after its predicate";
    private static final String FORMATS = ".db, .csv, .tsv, .pl, .rdef, .sqlite, .duckdb or .parquet";

    /** Never empty. The folder may itself be one table. */
    List<DataFiles> data() {
        Optional<DataFiles> whole = DataFiles.ofFolder(path, false);
        if (whole.isPresent()) {
            return List.of(whole.get());
        }
        List<Path> entries = Sources.list(path);
        List<DataFiles> data =
                entries.stream().flatMap(entry -> data(entry).stream()).toList();
        if (!data.isEmpty()) {
            return data;
        }
        // Each of the folders town=North and town=South may be a world, unless the name above them says that they are
        // one table.
        return List.of(Optional.of(path)
                .filter(WorldFolder::isTable)
                .flatMap(table -> DataFiles.ofFolder(table, true))
                .orElseThrow(() -> new InputException(path + ": the folder has no " + FORMATS + " file"
                        + (entries.stream().anyMatch(WorldFolder::isWorkbook)
                                ? "; " + SAVE_AS_CSV
                                : entries.stream().anyMatch(Files::isDirectory)
                                        ? "; if each folder in it is a world, name them all, as in " + path + "/*/"
                                        : ""))));
    }

    private static Optional<DataFiles> data(Path entry) {
        if (!Files.isDirectory(entry)) {
            return FileFormat.named(entry).filter(FileFormat::isRead).map(format -> DataFiles.ofFile(entry));
        }
        // A partition beside whole tables is no table of its own.
        return entry.getFileName().toString().matches("(?s)_.*|.*=.*")
                ? Optional.empty()
                : DataFiles.ofFolder(entry, isTable(entry));
    }

    /** With a note of all that the world's readers left, and that could hold data. */
    WorldSource notingTheRest(WorldSource world) {
        return noting(
                world,
                entry -> !FileFormat.holdsNoData(entry)
                        && !entry.getFileName()
                                .toString()
                                .matches("_(temporary|(common_)?metadata|(started|committed)_.*)"),
                "Hunch reads " + FORMATS + " files, and folders that hold only the parts of one table");
    }

    /** For a layout of logic programs, which has other files of its own. */
    WorldSource notingOtherTables(WorldSource world) {
        return noting(
                world,
                entry -> FileFormat.named(entry)
                        .filter(format -> format != FileFormat.MODEL && format != FileFormat.PROLOG)
                        .isPresent(),
                "a folder of facts and examples is read for those alone");
    }

    private WorldSource noting(WorldSource world, Predicate<Path> couldBeData, String why) {
        Set<Path> read = world.files().stream()
                .filter(file -> file.startsWith(path))
                .map(file -> path.relativize(file).getName(0))
                .collect(Collectors.toSet());
        List<Path> left = Sources.list(path).stream()
                .filter(entry -> !read.contains(entry.getFileName()) && couldBeData.test(entry))
                .toList();
        if (left.isEmpty()) {
            return world;
        }

        return Composite.noting(
                world,
                "skipped " + ExampleLayout.names(left) + " in a world's folder: " + why
                        + (left.stream().anyMatch(WorldFolder::isWorkbook) ? "; " + SAVE_AS_CSV : ""));
    }

    private static boolean isTable(Path entry) {
        return FileFormat.named(entry).filter(FileFormat::isTable).isPresent();
    }

    private static boolean isWorkbook(Path entry) {
        return FileFormat.named(entry).equals(Optional.of(FileFormat.WORKBOOK));
    }
}
