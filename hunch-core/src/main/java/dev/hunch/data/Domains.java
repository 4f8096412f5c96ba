package dev.hunch.data;

import com.carrotsearch.hppc.sorting.IndirectSort;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Schema;
import dev.hunch.logic.TypeDeclaration;
import dev.hunch.run.Parallel;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The domain of each of a model's types in one world, and the id that each symbol of the facts has in it. */
final class Domains {
    /** A larger domain keeps no strings, and makes a name whenever it is asked for one. */
    private static final int MAX_NAMES = 1 << 16;

    private final Facts facts;
    private final Schema schema;
    private final Map<String, Domain> domains = new ConcurrentHashMap<>();

    /** By type, and then by symbol. */
    private final Map<String, int[]> ids = new ConcurrentHashMap<>();

    Domains(Facts facts, Schema schema) {
        this.facts = facts;
        this.schema = schema;
        List<String> types = Stream.of(
                        schema.declared().stream().map(TypeDeclaration::type),
                        schema.named().stream().map(Schema.Named::type),
                        schema.types())
                .flatMap(own -> own)
                .filter(type -> !type.equals(Predicate.NUMBER) && !type.equals(Predicate.DATE))
                .distinct()
                .toList();
        Parallel.forEach(types.size(), i -> add(types.get(i)));
        int[] dates =
                new int[facts.symbolsOf(Predicate.DATE, schema.predicates()).length()];
        ids.put(Predicate.DATE, dates);
        domains.put(Predicate.DATE, ValueFacts.dates(facts, schema, dates));
        domains.put(Predicate.NUMBER, new Domain(List.of()));
    }

    /** A member is a symbol, or else the complement of an index into the constants that only the model gives the type. */
    private void add(String type) {
        BitSet symbols = facts.symbolsOf(type, schema.predicates());
        int[] own = IndirectSort.mergesort(symbols.stream().toArray(), facts.names()::compare);
        List<String> known = Lists.view(own.length, i -> facts.symbol(own[i]));
        List<String> stated = schema.constants(type).stream()
                .filter(name -> Collections.binarySearch(known, name) < 0)
                .sorted()
                .toList();
        int[] members = merged(own, known, stated);
        int[] idOf = new int[symbols.length()];
        for (int id = 0; id < members.length; id++) {
            if (members[id] >= 0) {
                idOf[members[id]] = id;
            }
        }
        Texts texts = facts.names();
        List<String> names =
                Lists.view(members.length, id -> members[id] < 0 ? stated.get(~members[id]) : texts.get(members[id]));
        ids.put(type, idOf);
        domains.put(type, new Domain(members.length > MAX_NAMES ? names : List.copyOf(names)));
    }

    /** The symbols, with each stated constant where its name belongs among theirs. */
    private static int[] merged(int[] symbols, List<String> names, List<String> stated) {
        int[] members = stated.isEmpty() ? symbols : new int[symbols.length + stated.size()];
        int copied = 0;
        for (int i = 0; i < stated.size(); i++) {
            int before = ~Collections.binarySearch(names, stated.get(i));
            System.arraycopy(symbols, copied, members, copied + i, before - copied);
            members[before + i] = ~i;
            copied = before;
        }
        System.arraycopy(symbols, copied, members, copied + stated.size(), symbols.length - copied);
        return members;
    }

    Map<String, Domain> byType() {
        return domains;
    }

    /** The id of one argument of each of a table's facts. */
    int[] column(FactTable table, int argument, String type) {
        int[] column = new int[table.size()];
        int[] idOf = ids.get(type);
        Arrays.setAll(column, fact -> Objects.requireNonNull(idOf, type)[table.symbol(fact, argument)]);
        return column;
    }
}
