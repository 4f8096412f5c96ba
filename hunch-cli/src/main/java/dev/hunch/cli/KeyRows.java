package dev.hunch.cli;

import dev.hunch.World;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows of some tables that have one value in the column by which the tables are cut. */
public record KeyRows(String key, List<Part> tables) {
    /** The values are those that {@link World.Builder#addColumn} takes. A table may have no row with this key. */
    public record Part(List<String> headings, List<List<@Nullable Object>> rows) {
        void addTo(World.Builder world, String table) {
            int[] codes = IntStream.range(0, rows.size()).toArray();
            for (int column = 0; column < headings.size(); column++) {
                int own = column;
                world.addColumn(
                        table,
                        headings.get(column),
                        rows.stream().map(row -> row.get(own)).toList(),
                        codes);
            }
        }
    }
}
