package dev.hunch;

import dev.hunch.common.InputException;
import dev.hunch.common.UsageException;
import dev.hunch.data.DbReader;
import dev.hunch.data.DbWriter;
import dev.hunch.data.Truth;
import dev.hunch.logic.CellFormat;
import dev.hunch.logic.Constants;
import dev.hunch.logic.DateFormat;
import dev.hunch.run.Recipe;
import dev.hunch.source.MemoryTables;
import dev.hunch.source.Sources;
import dev.hunch.source.StoredWorld;
import dev.hunch.source.WorldSource;
import dev.hunch.text.Source;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One independent database, with its own constants. Immutable, and usable with any number of models and threads. */
public final class World {
    private final WorldSource source;
    private final boolean testSet;

    private World(WorldSource source, boolean testSet) {
        this.source = source;
        this.testSet = testSet;
    }

    /**
     * Reads a file or a folder, or throws an {@link InputException}. The formats are {@code .db}, CSV, TSV, Prolog, SQLite, DuckDB, Parquet and
     * BoostSRL's folders. A table's columns get their meaning from a model, so a fault in one shows when the world is used.
     */
    public static World read(Path path) {
        return new World(Sources.open(path), false);
    }

    /** The same as {@link #read}, except that a file may hold several worlds: a {@code .db} file between lines of three dashes, and Primula's {@code .rdef} as its cases. */
    public static List<World> readAll(Path path) {
        return Sources.openAll(path).stream()
                .map(source -> new World(source, false))
                .toList();
    }

    /** No data, for a model that holds its own facts, as a ProbLog program may. Any other model refuses it. */
    public static World none() {
        return new World(WorldSource.NONE, false);
    }

    /**
     * The tables and views of the database at a JDBC URL. Each is read once, when a model first names it. The driver must be on the class
     * path. A password appears in no name, message or learned model.
     */
    public static World connect(String url) {
        return new World(Sources.connect(url), false);
    }

    /**
     * For Hunch's own Spark module: the worlds of one location, which are read only where they are used. It is no part of the API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public static World stored(Recipe<List<World>> recipe, String folder, List<Path> files) {
        return new World(
                new StoredWorld(() -> recipe.get().stream().map(World::source).toList(), folder, files), false);
    }

    /** Reads facts in the {@code .db} format, or throws an {@link InputException}. Messages use the given name. */
    public static World parse(String name, String text) {
        return new World(WorldSource.of(DbReader.parse(new Source(name, text)), List.of()), false);
    }

    /**
     * This world, with each cell of its tables that holds one of these texts, such as {@code NA}, read as a missing value. The empty text
     * stands for an empty cell.
     */
    public World withMissing(List<String> texts) {
        return new World(Sources.withFormat(source, CellFormat.ofMissing(texts)), testSet);
    }

    /**
     * This world, with the dates of its tables read in a format such as {@code dd/MM/yyyy}, {@code 19yyMMdd}, {@code unix} or {@code
     * excel}. That is needed only where a column does not settle it. A binding's own format comes first.
     *
     * @throws UsageException if the text is no format of dates
     */
    public World withDateFormat(String format) {
        DateFormat dates = DateFormat.parse(format)
                .orElseThrow(() -> new UsageException("'" + format + "' is no format of dates. " + DateFormat.FORMS));
        return new World(Sources.withFormat(source, CellFormat.ofDates(dates)), testSet);
    }

    /**
     * This world, with the numbers of its tables read with a decimal point or a decimal comma. That is needed only where a column does
     * not settle it. A binding's own mark comes first.
     *
     * @throws UsageException if the mark is neither
     */
    public World withDecimalMark(char mark) {
        if (mark != '.' && mark != ',') {
            throw new UsageException("the decimal mark is '.' or ',', and not '" + mark + "'");
        }
        return new World(Sources.withFormat(source, CellFormat.ofDecimalMark(mark)), testSet);
    }

    /** Starts a world that a program fills from its own rows. Messages use the given name, and number the facts from 1. */
    public static Builder builder(String name) {
        return new Builder(name);
    }

    /** Collects facts and tables. An atom that is never given is false, unless it is a target's. Not for use by two threads. */
    public static final class Builder {
        private final String name;
        private final StringBuilder lines = new StringBuilder();
        private final MemoryTables tables;

        private Builder(String name) {
            this.name = name;
            tables = new MemoryTables(name);
        }

        /** A true fact. The arguments are any texts, as in the cells of a table. */
        public Builder add(String predicate, String... arguments) {
            return add(GroundAtom.of(predicate, arguments), true);
        }

        /** A true fact for each row. */
        public Builder addRows(String predicate, Iterable<? extends List<String>> rows) {
            rows.forEach(row -> add(GroundAtom.of(predicate, row), true));
            return this;
        }

        public Builder add(GroundAtom atom, boolean truth) {
            return add(atom, truth ? Truth.TRUE : Truth.FALSE);
        }

        /** An atom that is neither true nor false, as with {@code ?} in the {@code .db} format. */
        public Builder addUnknown(GroundAtom atom) {
            return add(atom, Truth.UNKNOWN);
        }

        private Builder add(GroundAtom atom, Truth truth) {
            String predicate = atom.predicate();
            if (!Constants.isBare(predicate)
                    || !(Character.isLetter(predicate.codePointAt(0)) || predicate.startsWith("_"))) {
                throw new InputException(name + ": '" + predicate
                        + "' cannot be a predicate, whose name starts with a letter and has no spaces or signs");
            }
            lines.append(DbWriter.line(atom.toString(), truth)).append('\n');
            return this;
        }

        /**
         * Adds the next column of a table, which a model reads as it would the same table of a database.
         *
         * @param values the column's different values: numbers, truths, collections of such, or anything else as its text
         * @param codes for each row, the index of its value, or -1 if that is missing
         */
        public Builder addColumn(String table, String heading, List<? extends @Nullable Object> values, int[] codes) {
            tables.add(table, heading, values, codes);
            return this;
        }

        public World build() {
            return new World(tables.beside(parse(name, lines.toString()).source), false);
        }
    }

    /** This world as a fixed test set: a comparison scores it alone, and nothing is learned from it. */
    public World asTestSet() {
        return new World(source, true);
    }

    public String name() {
        return source.name();
    }

    /** The files that it was read from. */
    public List<Path> files() {
        return source.files();
    }

    WorldSource source() {
        return source;
    }

    boolean isTestSet() {
        return testSet;
    }
}
