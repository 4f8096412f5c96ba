package dev.hunch.source;

import dev.hunch.text.Source;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads Parquet through DuckDB, which has that reader built in. */
final class ParquetFiles {
    private static final Map<String, String> OFFLINE =
            Map.of("autoinstall_known_extensions", "false", "autoload_known_extensions", "false");
    /** A folder called {@code year=2024} must add no column. */
    private static final String QUERY =
            "SELECT * FROM read_parquet(?, hive_partitioning = false, binary_as_string = true)";

    private ParquetFiles() {}

    static List<Table> read(List<Path> files) {
        files.forEach(Source::requireFile);
        String where = files.get(0).toString();
        var engine = new JdbcUrl(where, "jdbc:duckdb:", OFFLINE, List.of());
        List<Table> tables = new ArrayList<>();
        try (Connection connection = engine.connect()) {
            for (Path file : files) {
                where = file.toString();
                try (PreparedStatement query = connection.prepareStatement(QUERY)) {
                    // DuckDB takes a name as a pattern.
                    query.setString(1, file.toAbsolutePath().toString().replaceAll("[*?\\[]", "[$0]"));
                    tables.add(
                            new Table.Loaded(Sources.stem(file), Optional.of(Sheet.of(where, query.executeQuery()))));
                }
            }
        } catch (SQLException e) {
            throw engine.failure(where, e);
        }
        return tables;
    }
}
