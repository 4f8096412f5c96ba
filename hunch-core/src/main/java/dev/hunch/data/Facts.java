package dev.hunch.data;

import com.carrotsearch.hppc.IntArrayList;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Constants;
import dev.hunch.logic.Dates;
import dev.hunch.logic.Formula;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.StatedProbability;
import dev.hunch.logic.Term;
import dev.hunch.logic.Vocabulary;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.text.Limits;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A world as it was read, before any model gives it types. It does not change once its reader has returned it. */
public final class Facts {
    private final String name;

    /** The name of each symbol. */
    private final Texts names;

    private final FactTables tables = new FactTables();
    private final Set<String> notes = new LinkedHashSet<>();

    private final Set<String> listed = new TreeSet<>();

    /** By type: the symbols that a line such as {@code person = {Ann, Bo}} gives it. */
    private final Map<String, BitSet> members = new TreeMap<>();

    /** Each is also a fact that is marked unknown. */
    private final List<StatedProbability> softEvidence = new ArrayList<>();

    private boolean listedOnly;

    private Facts(String name, Texts names) {
        this.name = name;
        this.names = names;
    }

    /** Collects a world. It must not be used once it has built one. */
    public static final class Builder {
        /** Constants are interned about this many at a time, which is several times as fast as one by one. */
        private static final int BATCH = 1 << 15;

        private final Symbols symbols = new Symbols();
        private final Facts facts;
        private final IntArrayList arguments = new IntArrayList();

        /** The latest facts, whose symbols are still indexes into their constants. */
        private FactTables batch = new FactTables();

        private Texts constants = new Texts();

        public Builder(String name) {
            facts = new Facts(name, symbols.names());
        }

        public void add(String predicate, List<String> texts, Truth truth, Source source, int offset) {
            texts.forEach(this::argument);
            add(predicate, truth, source, offset);
        }

        public void argument(String constant) {
            arguments.add(constants.size());
            constants.add(constant);
        }

        public void argument(Texts texts, int index) {
            arguments.add(constants.size());
            constants.add(texts, index);
        }

        void argument(byte[] ascii, int from, int to) {
            arguments.add(constants.size());
            constants.add(ascii, from, to - from);
        }

        /** Adds a fact with the arguments that were given since the last. */
        public void add(String predicate, Truth truth, Source source, int offset) {
            if (arguments.size() > Limits.ARITY) {
                Limits.checkArity(arguments.size(), new Place(source, offset, offset));
            }
            batch.table(predicate, arguments.size()).add(arguments, truth, source, offset);
            arguments.elementsCount = 0;
            if (constants.size() >= BATCH) {
                intern();
            }
        }

        /** Gives a probability to the fact whose arguments were given since the last, which is still to be added. */
        void soften(String predicate, double probability, Place line) {
            List<Term> terms = IntStream.of(arguments.toArray())
                    .<Term>mapToObj(index -> new Term.Constant(constants.get(index), line))
                    .toList();
            Formula atom = Formula.of(new Atom(predicate, terms, true, line));
            facts.softEvidence.add(new StatedProbability(
                    WeightedFormula.plain(atom, WeightedFormula.Kind.FIXED, Map.of(), line), probability, true));
        }

        /** Gives a type some constants, which need be in no fact. */
        void declare(String type, List<String> names) {
            var texts = new Texts();
            names.forEach(texts::add);
            intern();
            BitSet members = facts.members.computeIfAbsent(type, key -> new BitSet());
            IntStream.of(symbols.intern(texts)).forEach(members::set);
        }

        /** Adds all that another has collected. */
        void add(Builder part) {
            copyAll(part.facts, UnaryOperator.identity());
            facts.tables.addAll(part.batch, symbols.intern(part.constants), UnaryOperator.identity());
        }

        private void intern() {
            facts.tables.addAll(batch, symbols.intern(constants), UnaryOperator.identity());
            batch = new FactTables();
            constants = new Texts();
        }

        /** Records a name whose facts were not read, for the note that lists those. */
        public void skip(String name) {
            facts.tables.name(name);
        }

        /** Records what the user should know of how the world was read. */
        public Builder note(String note) {
            facts.notes.add(note);
            return this;
        }

        public Builder listedOnly() {
            facts.listedOnly = true;
            return this;
        }

        /** The same for one predicate, whose table has a row for each candidate. */
        public void listedOnly(String predicate) {
            facts.listed.add(predicate);
        }

        Builder listedLike(Facts world, UnaryOperator<String> rename) {
            facts.listedOnly |= world.listedOnly;
            world.listed.forEach(predicate -> listedOnly(rename.apply(predicate)));
            return this;
        }

        /** Takes over those of a world's declared constants that pass a test of their type and symbol. */
        Builder declaredLike(Facts world, BiPredicate<String, Integer> keep) {
            world.members.forEach((type, symbols) -> declare(
                    type,
                    symbols.stream()
                            .filter(symbol -> keep.test(type, symbol))
                            .mapToObj(world::symbol)
                            .toList()));
            return this;
        }

        public boolean has(String constant) {
            intern();
            return symbols.find(constant) >= 0;
        }

        public Facts build() {
            intern();
            return facts;
        }

        void copy(Facts world, FactTable table, int fact, String predicate) {
            for (int i = 0; i < table.arity(); i++) {
                argument(world.symbol(table.symbol(fact, i)));
            }
            Place place = table.place(fact);
            add(predicate, table.truth(fact), place.source(), place.start());
        }

        private Builder copyAll(Facts world, UnaryOperator<String> rename) {
            return copyAll(world, rename, world.names);
        }

        /** The spellings are those that the world's symbols are to have. */
        private Builder copyAll(Facts world, UnaryOperator<String> rename, Texts spellings) {
            listedLike(world, rename);
            facts.notes.addAll(world.notes);
            intern();
            facts.tables.addAll(world.tables, symbols.intern(spellings), rename);
            world.members.forEach((type, own) ->
                    declare(type, own.stream().mapToObj(spellings::get).toList()));
            world.softEvidence.forEach(fact -> facts.softEvidence.add(
                    fact.of(fact.formula().withAtoms(atom -> atom.renamed(rename.apply(atom.predicate()))))));
            return this;
        }
    }

    /** Whether its format says that a target atom which it does not list is no candidate. */
    public boolean isListedOnly(Set<String> targets) {
        return listedOnly || listed.containsAll(targets);
    }

    /** What the readers of some worlds had to say, each thing once. */
    public static List<String> notes(List<Facts> worlds) {
        return worlds.stream().flatMap(world -> world.notes.stream()).distinct().toList();
    }

    /** The same facts, under other names of predicates. */
    public Facts renamed(UnaryOperator<String> rename) {
        return new Builder(name).copyAll(this, rename).build();
    }

    /** The same facts, with no constant in quotes that it does not need. */
    public Facts unquoted() {
        var spellings = new Texts();
        IntStream.range(0, names.size()).forEach(id -> spellings.add(Constants.plainest(symbol(id))));
        Facts plain = new Builder(name)
                .copyAll(this, UnaryOperator.identity(), spellings)
                .build();
        plain.softEvidence.replaceAll(fact -> fact.of(
                fact.formula().rewrite(term -> new Term.Constant(Constants.plainest(term.text()), term.place()))));
        return plain;
    }

    /** What several worlds know together. */
    public static Vocabulary vocabulary(List<Facts> worlds) {
        return new WorldsVocabulary(worlds);
    }

    public String name() {
        return name;
    }

    /** The facts that have a probability. */
    public List<StatedProbability> softEvidence() {
        return Collections.unmodifiableList(softEvidence);
    }

    boolean isEmpty() {
        return tables.predicates().isEmpty() && members.isEmpty();
    }

    Set<String> declaredTypes() {
        return members.keySet();
    }

    /** One world with the facts of all the parts, in their order. */
    public static Facts join(String name, List<Facts> parts) {
        var all = new Builder(name);
        parts.forEach(part -> all.copyAll(part, UnaryOperator.identity()));
        return all.build();
    }

    public record Fact(String predicate, List<String> arguments) {}

    /** The world's fact, if it has exactly one and that is true. */
    public Optional<Fact> only() {
        List<FactTable> all = tables.all().toList();
        return all.stream()
                .filter(table -> all.size() == 1 && table.size() == 1 && table.truth(0) == Truth.TRUE)
                .findFirst()
                .map(table -> new Fact(
                        table.predicate(),
                        IntStream.range(0, table.arity())
                                .mapToObj(i -> symbol(table.symbol(0, i)))
                                .toList()));
    }

    /** The first fact of a predicate that has one of the given truth values. */
    public Optional<Place> first(String predicate, Set<Truth> truths) {
        return tables(predicate).stream()
                .flatMap(table -> IntStream.range(0, table.size())
                        .filter(fact -> truths.contains(table.truth(fact)))
                        .mapToObj(table::place))
                .findFirst();
    }

    /** The last line that lists an atom, which is the one that counts. */
    Optional<Place> placeOf(String predicate, List<String> arguments) {
        return tables(predicate).stream()
                .filter(table -> table.arity() >= arguments.size())
                .flatMap(table -> IntStream.range(0, table.size())
                        .filter(fact -> IntStream.range(0, arguments.size())
                                .allMatch(i -> names(table.symbol(fact, i), arguments.get(i))))
                        .mapToObj(table::place))
                .reduce((earlier, later) -> later);
    }

    private boolean names(int symbol, String constant) {
        return symbol(symbol).equals(constant) || Dates.name(symbol(symbol)).equals(Optional.of(constant));
    }

    /** By symbol. It is the world's own list, and must not be added to. */
    Texts names() {
        return names;
    }

    Set<String> predicates() {
        return tables.predicates();
    }

    String symbol(int id) {
        return names.get(id);
    }

    /** A table for each number of arguments that the predicate has in the data. */
    List<FactTable> tables(String predicate) {
        return tables.of(predicate);
    }

    /** The symbols that the world's declarations, and the facts of some predicates, give a type. */
    BitSet symbolsOf(String type, List<Predicate> predicates) {
        var found = (BitSet) members.getOrDefault(type, new BitSet()).clone();
        for (Predicate predicate : predicates) {
            IntStream.range(0, predicate.arity())
                    .filter(i -> predicate.types().get(i).equals(type))
                    .forEach(i -> found.or(symbolsAt(predicate.name(), i)));
        }
        return found;
    }

    BitSet symbolsAt(String predicate, int argument) {
        var found = new BitSet();
        for (FactTable table : tables(predicate)) {
            if (argument < table.arity()) {
                found.or(table.symbolsAt(argument));
            }
        }
        return found;
    }
}
