package dev.hunch.data;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.ObjectIntHashMap;
import dev.hunch.logic.Vocabulary;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** A world as it was read, before any model gives it types. It does not change once its reader has returned it. */
public final class Facts {
    private final String name;
    private final List<String> symbols = new ArrayList<>();
    private final ObjectIntHashMap<String> symbolIds = new ObjectIntHashMap<>();
    private final Map<String, List<FactTable>> tables = new HashMap<>();

    Facts(String name) {
        this.name = name;
    }

    /** What several worlds know together. */
    public static Vocabulary vocabulary(List<Facts> worlds) {
        Set<String> predicates = new TreeSet<>();
        worlds.forEach(world -> predicates.addAll(world.tables.keySet()));
        return new Vocabulary() {
            @Override
            public Set<String> predicates() {
                return predicates;
            }

            @Override
            public Set<String> constants(String predicate, int argument) {
                Set<String> constants = new HashSet<>();
                for (Facts world : worlds) {
                    world.symbolsAt(predicate, argument).stream().forEach(id -> constants.add(world.symbol(id)));
                }
                return constants;
            }
        };
    }

    public String name() {
        return name;
    }

    /** One world with the facts of all the parts, in their order. */
    public static Facts join(String name, List<Facts> parts) {
        var all = new Facts(name);
        var arguments = new IntArrayList();
        for (Facts part : parts) {
            for (FactTable table :
                    part.tables.values().stream().flatMap(List::stream).toList()) {
                for (int fact = 0; fact < table.size(); fact++) {
                    arguments.clear();
                    for (int i = 0; i < table.arity(); i++) {
                        arguments.add(all.intern(part.symbol(table.symbol(fact, i))));
                    }
                    Place place = table.place(fact);
                    all.add(table.predicate(), arguments, table.truth(fact), place.source(), place.start());
                }
            }
        }
        return all;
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
                .filter(table -> table.arity() == arguments.size())
                .flatMap(table -> IntStream.range(0, table.size())
                        .filter(fact -> IntStream.range(0, table.arity())
                                .allMatch(i -> symbol(table.symbol(fact, i)).equals(arguments.get(i))))
                        .mapToObj(table::place))
                .reduce((earlier, later) -> later);
    }

    int intern(String constant) {
        int id = symbolIds.getOrDefault(constant, -1);
        if (id < 0) {
            id = symbols.size();
            symbols.add(constant);
            symbolIds.put(constant, id);
        }
        return id;
    }

    void add(String predicate, IntArrayList arguments, Truth truth, Source source, int offset) {
        List<FactTable> byArity = tables.computeIfAbsent(predicate, p -> new ArrayList<>());
        int index = 0;
        while (index < byArity.size() && byArity.get(index).arity() != arguments.size()) {
            index++;
        }
        if (index == byArity.size()) {
            byArity.add(new FactTable(predicate, arguments.size()));
        }
        byArity.get(index).add(arguments, truth, source, offset);
    }

    int symbolCount() {
        return symbols.size();
    }

    String symbol(int id) {
        return symbols.get(id);
    }

    /** A table for each number of arguments that the predicate has in the data. */
    List<FactTable> tables(String predicate) {
        return tables.getOrDefault(predicate, List.of());
    }

    BitSet symbolsAt(String predicate, int argument) {
        var found = new BitSet();
        for (FactTable table : tables(predicate)) {
            for (int fact = 0; argument < table.arity() && fact < table.size(); fact++) {
                found.set(table.symbol(fact, argument));
            }
        }
        return found;
    }
}
