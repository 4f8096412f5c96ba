package dev.hunch.cli;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.jr.ob.JSON;

/** Writes records of text, numbers and booleans as CSV or JSON, with numbers in full precision. */
final class Records {
    private Records() {}

    /** CSV with a header, or a JSON array of objects. Records are written as they come. */
    static void write(Format format, Writer writer, List<String> fields, Supplier<Stream<List<Object>>> records)
            throws IOException {
        if (writer instanceof RecordColumns columns) {
            columns.take(fields, records.get());
            return;
        }
        if (format == Format.JSON) {
            Iterable<Map<String, @Nullable Object>> objects =
                    () -> records.get().map(values -> object(fields, values)).iterator();
            json(objects, writer);
            return;
        }
        try {
            CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(writer);
            csv.writeRecord(fields);
            records.get()
                    .forEach(values ->
                            csv.writeRecord(values.stream().map(Records::cell).toList()));
            csv.flush();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    static String word(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** As an array within other JSON. */
    static List<?> objects(List<String> fields, List<List<Object>> records) {
        return records.stream().map(values -> object(fields, values)).toList();
    }

    /** JSON has no number that is not finite, so those are null. */
    static Map<String, @Nullable Object> object(List<String> fields, List<Object> values) {
        Map<String, @Nullable Object> object = new LinkedHashMap<>();
        for (int i = 0; i < fields.size(); i++) {
            Object value = values.get(i);
            object.put(fields.get(i), value instanceof Double number && !Double.isFinite(number) ? null : value);
        }
        return object;
    }

    static void json(Object value, Writer writer) throws IOException {
        try {
            JSON.builder(JsonFactory.builder()
                            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                            .build())
                    .enable(JSON.Feature.PRETTY_PRINT_OUTPUT, JSON.Feature.WRITE_NULL_PROPERTIES)
                    .build()
                    .write(value, writer);
        } catch (JacksonIOException e) {
            throw e.getCause();
        }
        writer.write("\n");
    }

    /** A spreadsheet would run text that starts like a formula, so an apostrophe goes before it. A negative number is no formula. */
    private static String cell(Object value) {
        if (value instanceof String text) {
            return !text.isEmpty() && "=+-@\t\r".indexOf(text.charAt(0)) >= 0 && !text.matches("-\\d+(\\.\\d+)?")
                    ? "'" + text
                    : text;
        }
        return value instanceof Double number && number.isNaN() ? "" : value.toString();
    }
}
