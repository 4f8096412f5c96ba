package dev.hunch.source;

import java.math.BigDecimal;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns the typed values that a query gives into cells. */
final class SqlColumns {
    private static final Pattern NESTED = Pattern.compile("(?s)(STRUCT|MAP|UNION|TUPLE)\\(.*|.*\\]\\[\\d*\\]");
    static final String FLATTEN = "Give each of its parts a column of its own. A list of plain values can be read.";

    private SqlColumns() {}

    static List<String> names(ResultSet result) throws SQLException {
        ResultSetMetaData columns = result.getMetaData();
        List<String> names = new ArrayList<>();
        for (int column = 1; column <= columns.getColumnCount(); column++) {
            names.add(Cell.clean(columns.getColumnLabel(column)));
        }
        return names;
    }

    static List<SheetColumn> read(ResultSet result) throws SQLException {
        ResultSetMetaData types = result.getMetaData();
        List<SheetColumn> columns = new ArrayList<>();
        List<Optional<Cell>> nested = new ArrayList<>();
        List<Boolean> padded = new ArrayList<>();
        for (String name : names(result)) {
            columns.add(new SheetColumn(name, new ArrayList<>()));
            int column = columns.size();
            String type = String.valueOf(types.getColumnTypeName(column));
            nested.add(
                    types.getColumnType(column) == Types.STRUCT
                                    || NESTED.matcher(type).matches()
                            ? Optional.of(new Cell.Unreadable("the nested type " + type, FLATTEN))
                            : Optional.empty());
            padded.add(type.matches("(?i)(decimal|numeric|number).*") && types.getScale(column) > 0);
        }
        while (result.next()) {
            for (int i = 0; i < columns.size(); i++) {
                columns.get(i)
                        .cells()
                        .add(nested.get(i).isPresent() ? nested.get(i).get() : cell(result, i + 1, padded.get(i)));
            }
        }
        return columns;
    }

    /** Drivers fail in their own ways on values that Java has no type for, such as the time 24:00. */
    private static Cell cell(ResultSet result, int column, boolean padded) {
        try {
            Object value = result.getObject(column);
            if (value instanceof Array list) {
                return items(list);
            }
            Optional<Cell> typed = typed(value, padded);
            return typed.isPresent() ? typed.get() : Cell.of(result.getString(column));
        } catch (SQLException | RuntimeException e) {
            return new Cell.Unreadable(
                    "a value that the driver refuses (" + e.getMessage() + ")", "Store the column as text.");
        }
    }

    /**
     * Empty for a value that is read as the database writes it. A number has one spelling whatever its type, so that keys which SQL joins are one constant.
     *
     * @param padded whether the column's type adds zeros to a decimal, which are then no part of its value
     */
    static Optional<Cell> typed(@Nullable Object value, boolean padded) {
        if (value == null) {
            return Optional.of(Cell.Absent.MISSING);
        }
        if (value instanceof Double || value instanceof Float) {
            double number = ((Number) value).doubleValue();
            return Optional.of(
                    Double.isFinite(number)
                            ? plain(new BigDecimal(value.toString()).stripTrailingZeros())
                            : Double.isNaN(number) ? Cell.Absent.MISSING : Cell.of(value.toString()));
        }
        if (value instanceof BigDecimal number) {
            BigDecimal shortest = number.stripTrailingZeros();
            return Optional.of(plain(padded || shortest.scale() <= 0 ? shortest : number));
        }
        if (value instanceof byte[] bytes) {
            return Optional.of(Cell.of(HexFormat.of().formatHex(bytes)));
        }
        return value instanceof Boolean ? Optional.of(Cell.of(value.toString())) : Optional.empty();
    }

    private static Cell plain(BigDecimal number) {
        return new Cell.Text(number.toPlainString(), true);
    }

    private static Cell items(Array list) throws SQLException {
        List<Cell> items = new ArrayList<>();
        try (ResultSet item = list.getResultSet()) {
            while (item.next()) {
                Object value = item.getObject(2);
                // PostgreSQL's type of an array does not say how many dimensions it has.
                if (value instanceof Array) {
                    return new Cell.Unreadable("a list of lists", FLATTEN);
                }
                // DuckDB's driver gives no text for an item of any other type than text.
                items.add(typed(value, true).orElseGet(() -> Cell.of(String.valueOf(value))));
            }
        }
        return new Cell.Items(items);
    }
}
