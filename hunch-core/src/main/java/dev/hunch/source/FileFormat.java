package dev.hunch.source;

import dev.hunch.text.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** The kinds of file that Hunch tells apart. */
enum FileFormat {
    DB("db"),
    CSV("csv", "tsv"),
    PROLOG("pl"),
    RDEF("rdef"),
    SQLITE("sqlite", "sqlite3"),
    DUCKDB("duckdb", "ddb"),
    PARQUET("parquet", "parq", "pq"),
    WORKBOOK("xlsx", "xls", "ods"),
    MODEL("foci", "mln", "problog", "blp", "rbn");

    /** Models, documents, scripts, and the journals that databases keep beside their files. */
    private static final Pattern NO_DATA =
            Pattern.compile("(?is)(readme|licen[cs]e|notice)(\\.txt)?|_SUCCESS|.*(-wal|-shm|-journal)"
                    + "|.*\\.(foci|mln|problog|blp|rbn|md|rst|html|pdf|png|jpg|svg|py|r|sh|ipynb|java|log|wal|crc)");

    private static final int HEADER_BYTES = 16;

    private final Pattern names;

    FileFormat(String... extensions) {
        names = Pattern.compile("(?is).*\\.(" + String.join("|", extensions) + ")");
    }

    /** By the extension alone. */
    static Optional<FileFormat> named(Path file) {
        return named(file.toString());
    }

    static Optional<FileFormat> named(String name) {
        return Arrays.stream(values())
                .filter(format -> format.names.matcher(name).matches())
                .findFirst();
    }

    /** The files of SQLite and DuckDB are often called {@code .db} too. */
    static FileFormat of(Path file) {
        FileFormat format = named(file).orElse(DB);
        if (format != DB) {
            return format;
        }
        return header(file).equals("SQLite format 3\0") ? SQLITE : isDuckDb(file) ? DUCKDB : DB;
    }

    /** Its mark follows a checksum, and comes before a small number in eight bytes. */
    static boolean isDuckDb(Path file) {
        String header = header(file);
        return header.startsWith("DUCK", Long.BYTES) && header.endsWith("\0");
    }

    /** Empty for a pipe, which can be read only once. */
    private static String header(Path file) {
        if (!Files.isRegularFile(file)) {
            return "";
        }
        try (InputStream bytes = Files.newInputStream(file)) {
            return new String(bytes.readNBytes(HEADER_BYTES), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw Source.unreadable(file, e);
        }
    }

    static boolean holdsNoData(Path file) {
        return NO_DATA.matcher(file.getFileName().toString()).matches();
    }

    boolean isRead() {
        return this != WORKBOOK && this != MODEL;
    }

    /** Whether a file of it is one table. */
    boolean isTable() {
        return this == CSV || this == PARQUET;
    }
}
