package dev.hunch.source;

import dev.hunch.data.Facts;
import dev.hunch.logic.CellFormat;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** One world's data. It gives the same facts whenever it is asked, on any thread. */
public interface WorldSource {
    /** Stands for no data, where a model holds its own facts. */
    WorldSource NONE = of(new Facts.Builder("no data").build(), List.of());

    /** For messages and saved models, so it holds no secret. */
    String name();

    List<Path> files();

    /** The facts as one model reads them. Tables need that, since only a model says what their names and columns mean. */
    Facts facts(Wanted wanted);

    /** The names of its tables. */
    default List<String> tables() {
        return List.of();
    }

    /**
     * All its tables, with no model to say what they mean.
     *
     * @param needed the tables that must be read, even if they are views, or else give an error
     */
    default Survey survey(CellFormat format, Predicate<String> needed) {
        return Survey.EMPTY;
    }

    /** The test set that came with this world. */
    default Optional<WorldSource> testSet() {
        return Optional.empty();
    }

    /** The command line's options that would read it the same way. */
    default List<String> options() {
        return List.of();
    }

    /** Facts that are the same for every model. */
    static WorldSource of(Facts facts, List<Path> files) {
        record Fixed(String name, List<Path> files, Facts all) implements WorldSource {
            @Override
            public Facts facts(Wanted wanted) {
                return all;
            }
        }
        return new Fixed(facts.name(), List.copyOf(files), facts);
    }
}
