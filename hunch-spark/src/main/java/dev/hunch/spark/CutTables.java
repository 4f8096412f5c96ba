package dev.hunch.spark;

import dev.hunch.cli.KeyRows;
import dev.hunch.common.InputException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;
import scala.collection.Seq;
import scala.jdk.javaapi.CollectionConverters;

/** Parquet tables as Spark reads them, with their rows sorted by the value of one column, so that each value's are in one task. */
record CutTables(JavaPairRDD<String, CutTables.Line> lines, CutTables.Layout layout) {
    /** The driver takes the answers of one task at a time, so this also bounds its memory. */
    private static final int ROWS_PER_TASK = 100_000;

    /** A row, and where it stood. It is no record, since Spark may be set to a serializer that takes none. */
    static final class Line implements Serializable {
        private static final long serialVersionUID = 1L;

        private final int table;
        private final String file;
        private final long number;
        private final ArrayList<@Nullable Object> values = new ArrayList<>();

        /** The row ends with its file and its number there. */
        Line(int table, Row row) {
            this.table = table;
            int columns = row.size() - 2;
            file = row.getString(columns).intern();
            number = row.getLong(columns + 1);
            IntStream.range(0, columns).forEach(column -> values.add(plain(row.get(column))));
        }
    }

    /** @param headings by table */
    record Layout(List<String> locations, List<List<String>> headings, String column) implements Serializable {
        /** The rows are put back into the order of their files, on which a shuffle has no bearing. */
        KeyRows rows(String key, List<Line> lines) {
            if (key.isEmpty()) {
                throw new InputException(locations.get(lines.get(0).table) + ": some rows have no value in the column '"
                        + column + "'; give them one, or leave them out");
            }
            List<KeyRows.Part> parts = headings.stream()
                    .map(own -> new KeyRows.Part(own, new ArrayList<>()))
                    .toList();
            lines.stream()
                    .sorted(Comparator.<Line, String>comparing(line -> line.file)
                            .thenComparingLong(line -> line.number))
                    .forEach(line -> parts.get(line.table).rows().add(line.values));
            return new KeyRows(key, parts);
        }
    }

    static CutTables read(List<String> locations, String column, int leastTasks) {
        List<Dataset<Row>> tables = locations.stream().map(CutTables::open).toList();
        List<List<String>> headings =
                tables.stream().map(table -> List.of(table.columns())).toList();
        JavaPairRDD<String, Line> lines = IntStream.range(0, tables.size())
                .mapToObj(t -> lines(tables.get(t), t, find(column, headings.get(t), locations.get(t))))
                .reduce(JavaPairRDD::union)
                .orElseThrow();
        long rows = tables.stream().mapToLong(Dataset::count).sum();
        return new CutTables(
                lines.sortByKey(true, (int) Math.max(leastTasks, rows / ROWS_PER_TASK)),
                new Layout(List.copyOf(locations), headings, column));
    }

    /** Left to itself, Spark takes a name as a pattern, looks for it on the cluster's file system, and reads 007 in a folder's name as 7. */
    private static Dataset<Row> open(String location) {
        String path = location.contains("://")
                ? location
                : "file:" + Path.of(location).toAbsolutePath().toString().replaceAll("[*?\\[\\]{}]", "\\\\$0");
        return SparkSession.builder()
                .config("spark.sql.sources.partitionColumnTypeInference.enabled", false)
                .config("spark.sql.parquet.binaryAsString", true)
                .config("spark.sql.datetime.java8API.enabled", true)
                .getOrCreate()
                .read()
                .parquet(path);
    }

    private static int find(String column, List<String> headings, String location) {
        return IntStream.range(0, headings.size())
                .filter(index -> headings.get(index).equalsIgnoreCase(column))
                .findFirst()
                .orElseThrow(() -> new InputException(location + ": there is no column '" + column
                        + "' to cut by. It has " + String.join(", ", headings) + "."));
    }

    private static JavaPairRDD<String, Line> lines(Dataset<Row> table, int index, int key) {
        return table.select("*", "_metadata.file_path", "_metadata.row_index")
                .javaRDD()
                .mapToPair(row -> new Tuple2<>(Keys.of(row.get(key)), new Line(index, row)));
    }

    /** Hunch refuses a nested value only where a model reads it, and knows one as a map. */
    private static @Nullable Object plain(@Nullable Object value) {
        if (value instanceof Seq<?> items) {
            return new ArrayList<>(Arrays.asList(CollectionConverters.asJava(items).stream()
                    .map(CutTables::plain)
                    .toArray()));
        }
        return value instanceof Row || value instanceof scala.collection.Map ? new HashMap<>() : value;
    }
}
