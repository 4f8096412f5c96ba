package dev.hunch.source;

import dev.hunch.common.InputException;
import dev.hunch.text.Source;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The ways to DuckDB. Left to itself, it makes a file for a misspelt name, and downloads whatever extension a name calls for. */
final class DuckDb {
    static final String PREFIX = "jdbc:duckdb:";
    static final String MISSING =
            "reading it needs DuckDB's driver, which is an extra. Put hunch-duckdb.jar in the archive's lib folder,"
                    + " or use the full archive; a program needs org.duckdb:duckdb_jdbc on its class path.";

    private static final Map<String, String> OFFLINE =
            Map.of("autoinstall_known_extensions", "false", "autoload_known_extensions", "false", "temp_directory", "");
    private static final String READ_ONLY = "(?i);\\s*(access_mode=read_only|duckdb\\.read_only=true|$)";

    private DuckDb() {}

    static JdbcUrl inMemory(String name) {
        return new JdbcUrl(name, PREFIX, OFFLINE, List.of());
    }

    /** An option could run a script or undo those that are set here, and one that follows a '?' is for a service. */
    static JdbcUrl ofUrl(String url) {
        String file = url.substring(PREFIX.length()).replaceAll(READ_ONLY, "");
        if (!file.matches("(?s)|:memory:.*|\\w{2,}:.*|.*[;?].*")) {
            try {
                return ofFile(Path.of(file));
            } catch (InvalidPathException e) {
                throw new InputException(file + ": this is not a file's name: " + e.getReason(), e);
            }
        }
        throw new InputException("a DuckDB URL names a local file and has no options, as in jdbc:duckdb:shop.duckdb");
    }

    static JdbcUrl ofFile(Path file) {
        Source.requireFile(file);
        if (!FileFormat.isDuckDb(file)) {
            throw new InputException(file + ": cannot read it: this is not a DuckDB database");
        }
        String path = file.toAbsolutePath().toString();
        if (path.contains(";")) {
            throw new InputException(file + ": DuckDB's driver cannot open a path that has a semicolon; rename it");
        }
        Map<String, String> settings = new HashMap<>(OFFLINE);
        settings.put("duckdb.read_only", "true");
        return new JdbcUrl(file.toString(), PREFIX + path, settings, List.of());
    }
}
