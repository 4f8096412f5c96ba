package dev.hunch.cli;

import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Stands in for the writer of a CSV file, and keeps the records by column and with their types, to be handed over in bulk. */
public final class RecordColumns extends Writer {
    /** The different values of a field, and for each record the index of its own. */
    public static final class Column {
        private final String name;
        private final Map<Object, Integer> values = new LinkedHashMap<>();
        private final IntStream.Builder codes = IntStream.builder();

        private Column(String name) {
            this.name = name;
        }

        private void add(Object value) {
            codes.add(values.computeIfAbsent(value, unseen -> values.size()));
        }

        public String name() {
            return name;
        }

        /** They can be taken once. */
        public int[] takeCodes() {
            return codes.build().toArray();
        }

        public boolean holdsDoubles() {
            return values.keySet().stream().anyMatch(Double.class::isInstance);
        }

        /** An empty cell is NaN. */
        public double[] doubles() {
            return values.keySet().stream()
                    .mapToDouble(value -> value instanceof Number number ? number.doubleValue() : Double.NaN)
                    .toArray();
        }

        /** Texts, whole numbers or truths as a JSON array, with null for an empty cell. */
        public String json() throws IOException {
            var json = new StringWriter();
            Records.json(
                    values.keySet().stream()
                            .map(value -> "".equals(value) ? null : value)
                            .toList(),
                    json);
            return json.toString();
        }
    }

    private List<Column> columns = List.of();

    RecordColumns() {}

    void take(List<String> fields, Stream<List<Object>> records) {
        columns = fields.stream().map(Column::new).toList();
        records.forEachOrdered(values -> {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            for (int field = 0; field < columns.size(); field++) {
                columns.get(field).add(values.get(field));
            }
        });
    }

    List<Column> columns() {
        return columns;
    }

    @Override
    public void write(char[] text, int start, int length) {
        throw new IllegalStateException("this output is text, and not records");
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
