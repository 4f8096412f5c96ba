package dev.hunch.source;

import dev.hunch.common.InputException;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Tables that a program gives column by column. Their values mean what they would in a database. */
public final class MemoryTables {
    private static final Cell NESTED = new Cell.Unreadable("a nested value", SqlColumns.FLATTEN);

    private final String world;

    /** In the order of their names, as the files of a folder are. */
    private final Map<String, List<SheetColumn>> tables = new TreeMap<>();

    public MemoryTables(String world) {
        this.world = world;
    }

    /** Each code is the index of a row's value, or -1 where that is missing. So each different value is spelt only once. */
    public void add(String table, String heading, List<? extends @Nullable Object> values, int[] codes) {
        String name = Cell.clean(table);
        List<SheetColumn> earlier = tables.getOrDefault(name, List.of());
        String column = place(name) + ": the column '" + heading + "' has ";
        if (!earlier.isEmpty() && earlier.get(0).cells().size() != codes.length) {
            throw new InputException(column + Words.count(codes.length, "row") + ", and the first has "
                    + earlier.get(0).cells().size());
        }
        if (Arrays.stream(codes).anyMatch(code -> code < -1 || code >= values.size())) {
            throw new InputException(column + "a code that is neither -1 nor the index of a value");
        }
        List<Cell> distinct = values.stream().map(MemoryTables::cell).toList();
        List<Cell> cells = Arrays.stream(codes)
                .<Cell>mapToObj(code -> code < 0 ? Cell.Absent.MISSING : distinct.get(code))
                .toList();
        tables.computeIfAbsent(name, first -> new ArrayList<>()).add(new SheetColumn(Cell.clean(heading), cells));
    }

    /** One world with these tables, and the facts of another. */
    public WorldSource beside(WorldSource facts) {
        List<Table> all = new ArrayList<>();
        tables.forEach((name, columns) ->
                all.add(new Table.Loaded(name, Optional.of(Sheet.of(place(name), List.copyOf(columns))))));
        return all.isEmpty() ? facts : new Composite(world, List.of(), List.of(facts, new TableFiles(world, all)));
    }

    private String place(String table) {
        return world + ", table " + table;
    }

    private static Cell cell(@Nullable Object value) {
        if (value instanceof Collection<?> items) {
            return items.stream().anyMatch(item -> item instanceof Collection || item instanceof Map)
                    ? NESTED
                    : new Cell.Items(items.stream().map(MemoryTables::cell).toList());
        }
        return value instanceof Map
                ? NESTED
                : SqlColumns.typed(value, true).orElseGet(() -> Cell.of(String.valueOf(value)));
    }
}
