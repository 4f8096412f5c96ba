package dev.hunch.data;

import dev.hunch.common.Listener;
import dev.hunch.logic.Dialect;
import dev.hunch.text.Source;
import java.util.List;

/** Reads a world in the {@code .db} format. */
public final class WorldReader {
    private WorldReader() {}

    public static Facts parse(Source source) {
        return read(source.name(), List.of(source), Dialect.HUNCH, new Listener() {});
    }

    /** Reads the sources as one world. Only Alchemy's dialect has anything to note. */
    public static Facts read(String name, List<Source> sources, Dialect dialect, Listener listener) {
        var facts = new Facts(name);
        sources.forEach(source -> new DbReader(source, facts, dialect, listener).read());
        return facts;
    }
}
