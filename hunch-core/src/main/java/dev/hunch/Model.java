package dev.hunch;

import dev.hunch.common.Dialect;
import dev.hunch.common.InputException;
import dev.hunch.family.Family;
import dev.hunch.family.ParsedModel;
import dev.hunch.task.Families;
import dev.hunch.text.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * An expert's rules, with or without their numbers, as FOCI statements or as Markov logic. Immutable.
 *
 * <p>A name that ends in {@code .foci} or {@code .mln} says which. Under any other name, text that has the word
 * {@code Qinf} is FOCI. Its syntax is checked when it is read. Its names and types are checked when it is used, since the
 * data may supply declarations that it leaves out.
 */
public final class Model {
    private final ParsedModel<?> parsed;

    Model(ParsedModel<?> parsed) {
        this.parsed = parsed;
    }

    /** Reads a model from a UTF-8 file, or throws an {@link InputException}. */
    public static Model read(Path file) {
        return new Model(Families.standard().parse(Source.read(file)));
    }

    /** Reads a model from text, or throws an {@link InputException}. Messages call it by the given name. */
    public static Model parse(String name, String text) {
        return new Model(Families.standard().parse(new Source(name, text)));
    }

    /**
     * Reads Markov logic with the syntax and meaning that it has in a given tool. With no dialect, a file is Alchemy's unless it has
     * a construct that only another tool has.
     */
    public static Model read(Path file, Dialect dialect) {
        return new Model(Families.standard().parse(Source.read(file), Optional.of(dialect)));
    }

    /** The same from text. */
    public static Model parse(String name, String text, Dialect dialect) {
        return new Model(Families.standard().parse(new Source(name, text), Optional.of(dialect)));
    }

    public String name() {
        return parsed.name();
    }

    /** The model in its own language, ready to be saved. */
    public String text() {
        return parsed.source().text();
    }

    /** Whether the model is FOCI statements, and not Markov logic. */
    public boolean isDirected() {
        return parsed.family().extension().equals(".foci");
    }

    /** The files that the model includes. */
    public List<Path> includes() {
        return parsed.program().includes();
    }

    Model learned(Family<?> family, String text) {
        return new Model(ParsedModel.of(family, new Source(name() + " (learned)", text)));
    }

    ParsedModel<?> parsed() {
        return parsed;
    }
}
