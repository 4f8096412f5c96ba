package dev.hunch;

import dev.hunch.common.InputException;
import dev.hunch.directed.CombiningRules;
import dev.hunch.logic.FociProgram;
import dev.hunch.syntax.FociReader;
import dev.hunch.text.Source;
import java.nio.file.Path;
import java.util.Locale;

/**
 * An expert's rules, with or without their numbers. Immutable.
 *
 * <p>Its syntax is checked when it is read. Its names and types are checked when it is used, since the data may
 * supply declarations that it leaves out.
 */
public final class Model {
    private final Source source;
    private final FociProgram program;

    private Model(Source source) {
        String name = source.name().toLowerCase(Locale.ROOT);
        if (name.endsWith(".mln")) {
            throw new InputException(source.name() + ": Markov logic files are not supported yet; compare runs a"
                    + " FOCI model as Markov logic, in its rows mln-clause and mln-table");
        }
        if (name.endsWith(".db")) {
            throw new InputException(source.name() + ": this is data, and a model was expected; data follows --data");
        }
        this.source = source;
        program = FociReader.read(source);
        CombiningRules.check(program);
    }

    /** Reads a FOCI model from a UTF-8 file, or throws an {@link InputException}. */
    public static Model read(Path file) {
        return new Model(Source.read(file));
    }

    /** Reads a FOCI model from text, or throws an {@link InputException}. Messages call it by the given name. */
    public static Model parse(String name, String text) {
        return new Model(new Source(name, text));
    }

    public String name() {
        return source.name();
    }

    /** The model in its own language, ready to be saved. */
    public String text() {
        return source.text();
    }

    FociProgram program() {
        return program;
    }
}
