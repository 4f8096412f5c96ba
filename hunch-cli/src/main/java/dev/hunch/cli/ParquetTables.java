package dev.hunch.cli;

import dev.hunch.common.InputException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds the tables of a world that is to be cut, by their names alone. */
final class ParquetTables {
    private static final String NO_DATA = "(?is)[._].*|.*\\.(foci|mln|md)";

    private ParquetTables() {}

    /** The location is that of one table, or of a folder of them. */
    static List<String> of(String location) {
        if (Inputs.isUrl(location) || isTable(location)) {
            return List.of(location);
        }
        String[] names = new File(location).list();
        List<String> tables = Stream.ofNullable(names)
                .flatMap(Stream::of)
                .filter(name -> !name.matches(NO_DATA))
                .sorted()
                .map(name -> one(new File(location, name).getPath()))
                .toList();
        return tables.isEmpty() ? List.of(one(location)) : tables;
    }

    static String one(String location) {
        if (!Inputs.isUrl(location) && !isTable(location)) {
            throw new InputException(location + ": " + CutCommand.OPTION
                    + " reads only Parquet: a file, or a folder of parts, whose name ends in .parquet");
        }
        return location;
    }

    /** Spark leaves a mark in each folder that it has written. */
    private static boolean isTable(String location) {
        return location.matches("(?is).*\\.parquet/*") || Files.exists(Path.of(location, "_SUCCESS"));
    }

    /** As a model knows the table. */
    static String name(String location) {
        return new File(location).getName().replaceFirst("(?i)\\.parquet$", "");
    }
}
