package dev.hunch;

import dev.hunch.common.InputException;
import dev.hunch.data.Facts;
import dev.hunch.data.WorldReader;
import dev.hunch.text.Source;
import java.nio.file.Path;

/** One independent database, with its own constants. Immutable, and usable with any number of models. */
public final class World {
    private final Facts facts;

    private World(Facts facts) {
        this.facts = facts;
    }

    /** Reads a UTF-8 {@code .db} file or a folder of them, or throws an {@link InputException}. */
    public static World read(Path path) {
        return new World(WorldReader.read(path));
    }

    /** Reads facts in the {@code .db} format, or throws an {@link InputException}. Messages use the given name. */
    public static World parse(String name, String text) {
        return new World(WorldReader.parse(new Source(name, text)));
    }

    public String name() {
        return facts.name();
    }

    Facts facts() {
        return facts;
    }
}
