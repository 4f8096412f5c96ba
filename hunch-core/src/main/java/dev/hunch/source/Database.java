package dev.hunch.source;

import dev.hunch.common.InputException;
import dev.hunch.data.Facts;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The tables and views of a database's current schema. Each is read once, when a model first names it. */
final class Database implements WorldSource {
    private static final int FETCH_ROWS = 10_000;
    private static final Set<String> KINDS =
            Set.of("TABLE", "BASE TABLE", "PARTITIONED TABLE", "FOREIGN TABLE", "VIEW", "MATERIALIZED VIEW");

    private final JdbcUrl url;
    private final List<Path> files;
    /** Each table's name, and that name as SQL writes it. */
    private final Map<String, String> tables = new TreeMap<>();

    private final Map<String, Sheet> sheets = new HashMap<>();

    Database(JdbcUrl url, List<Path> files) {
        this.url = url;
        this.files = files;
        try (Connection connection = url.connect();
                ResultSet found = connection.getMetaData().getTables(connection.getCatalog(), null, "%", null)) {
            String schema = connection.getSchema();
            String quote = connection.getMetaData().getIdentifierQuoteString().strip();
            while (found.next()) {
                if (KINDS.contains(String.valueOf(found.getString("TABLE_TYPE")))
                        && Objects.equals(found.getString("TABLE_SCHEM"), schema)) {
                    String table = found.getString("TABLE_NAME");
                    tables.put(table, (schema == null ? "" : quoted(schema, quote) + ".") + quoted(table, quote));
                }
            }
        } catch (SQLException e) {
            throw url.failure(name(), e);
        }
        if (tables.isEmpty()) {
            throw new InputException(
                    name() + ": there is no table or view" + (files.isEmpty() ? " in the current schema" : ""));
        }
    }

    private static String quoted(String name, String quote) {
        return quote + name.replace(quote, quote + quote) + quote;
    }

    @Override
    public String name() {
        return url.name();
    }

    @Override
    public List<Path> files() {
        return files;
    }

    /** A database holds much else, so a wide table must be named after a type or a predicate, or be the only one. */
    @Override
    public synchronized Facts facts(Wanted wanted) {
        List<String> used = tables.keySet().stream()
                .filter(table -> tables.size() == 1 || wanted.knows(Sheet.clean(table)))
                .toList();
        List<String> unread =
                used.stream().filter(table -> !sheets.containsKey(table)).toList();
        if (!unread.isEmpty()) {
            load(unread);
        }
        return TableReader.read(
                name(),
                tables.keySet().stream()
                        .<Table>map(table -> new Table.Loaded(
                                Sheet.clean(table),
                                Optional.ofNullable(used.contains(table) ? sheets.get(table) : null)))
                        .toList(),
                wanted);
    }

    /** In one transaction, so that the tables agree with each other. */
    private void load(List<String> names) {
        String where = name();
        try (Connection connection = url.connect()) {
            if (connection.getMetaData().supportsTransactionIsolationLevel(Connection.TRANSACTION_REPEATABLE_READ)) {
                connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
            }
            connection.setAutoCommit(false);
            for (String table : names) {
                where = name() + ", table " + table;
                try (Statement query = connection.createStatement()) {
                    query.setFetchSize(FETCH_ROWS);
                    sheets.put(table, Sheet.of(where, query.executeQuery("SELECT * FROM " + tables.get(table))));
                }
            }
            connection.rollback();
        } catch (SQLException e) {
            throw url.failure(where, e);
        }
    }
}
