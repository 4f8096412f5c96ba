package dev.hunch.cli;

import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One record of CSV or JSON: values under their names, in the order in which they are added. */
final class Fields {
    private final Map<String, Object> values = new LinkedHashMap<>();

    static Fields of(String name, Object value) {
        return new Fields().and(name, value);
    }

    Fields and(String name, Object value) {
        values.put(name, value);
        return this;
    }

    List<String> names() {
        return List.copyOf(values.keySet());
    }

    List<Object> values() {
        return List.copyOf(values.values());
    }

    /** The empty text if it has no such field. */
    Object get(String name) {
        return values.getOrDefault(name, "");
    }

    /** As a value within other JSON. */
    Object object() {
        return Records.object(names(), values());
    }

    /** CSV with a header, or one JSON object. */
    void write(Format format, Writer writer) throws IOException {
        if (format == Format.JSON) {
            Records.json(object(), writer);
        } else {
            Records.write(format, writer, names(), () -> Stream.of(values()));
        }
    }
}
