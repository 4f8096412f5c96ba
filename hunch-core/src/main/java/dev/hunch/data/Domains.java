package dev.hunch.data;

import com.carrotsearch.hppc.sorting.IndirectSort;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Schema;
import dev.hunch.logic.TypeDeclaration;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** The domain of each of a model's types in one world, and the id that each symbol of the facts has in it. */
final class Domains {
    /** A larger domain keeps no strings, and makes a name whenever it is asked for one. */
    private static final int MAX_NAMES = 1 << 16;

    private final Facts facts;
    private final Map<String, Domain> domains = new HashMap<>();

    /** By type, and then by symbol. */
    private final Map<String, int[]> ids = new HashMap<>();

    Domains(Facts facts, Schema schema) {
        this.facts = facts;
        Stream.of(
                        schema.declared().stream().map(TypeDeclaration::type),
                        schema.named().stream().map(Schema.Named::type),
                        schema.types())
                .flatMap(types -> types)
                .filter(type -> !type.equals(Predicate.NUMBER) && !type.equals(Predicate.DATE))
                .distinct()
                .forEach(type -> add(type, schema));
        int[] dates =
                new int[facts.symbolsOf(Predicate.DATE, schema.predicates()).length()];
        ids.put(Predicate.DATE, dates);
        domains.put(Predicate.DATE, ValueFacts.dates(facts, schema, dates));
        domains.put(Predicate.NUMBER, new Domain(List.of()));
    }

    /** A member is a symbol, or else the complement of an index into the constants that only the model gives the type. */
    private void add(String type, Schema schema) {
        Symbols symbols = facts.symbols();
        BitSet own = facts.symbolsOf(type, schema.predicates());
        List<String> stated = schema.constants(type).stream()
                .filter(name -> symbols.find(name) < 0 || !own.get(symbols.find(name)))
                .toList();
        IntFunction<String> name = member -> member < 0 ? stated.get(~member) : facts.symbol(member);
        int[] members = IndirectSort.mergesort(
                members(own, stated.size()),
                (a, b) -> a < 0 || b < 0
                        ? name.apply(a).compareTo(name.apply(b))
                        : symbols.names().compare(a, b));
        int[] idOf = new int[own.length()];
        for (int id = 0; id < members.length; id++) {
            if (members[id] >= 0) {
                idOf[members[id]] = id;
            }
        }
        List<String> names = Lists.view(members.length, id -> name.apply(members[id]));
        ids.put(type, idOf);
        domains.put(type, new Domain(members.length > MAX_NAMES ? names : List.copyOf(names)));
    }

    private static int[] members(BitSet symbols, int stated) {
        int[] members = new int[stated + symbols.cardinality()];
        int symbol = -1;
        for (int i = 0; i < members.length; i++) {
            symbol = i < stated ? -1 : symbols.nextSetBit(symbol + 1);
            members[i] = i < stated ? ~i : symbol;
        }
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
