package dev.hunch.data;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A table for each predicate, and for each number of arguments that it has in the data. */
final class FactTables {
    private final Map<String, List<FactTable>> byPredicate = new HashMap<>();

    /** The table to add to, which may be new. */
    FactTable table(String predicate, int arity) {
        List<FactTable> byArity = name(predicate);
        int index = 0;
        while (index < byArity.size() && byArity.get(index).arity() != arity) {
            index++;
        }
        if (index == byArity.size()) {
            byArity.add(new FactTable(predicate, arity));
        }
        return byArity.get(index);
    }

    /** Records a predicate, whether or not it gets any facts. */
    List<FactTable> name(String predicate) {
        return byPredicate.computeIfAbsent(predicate, unused -> new ArrayList<>());
    }

    /** The array has the id here of each symbol there. Predicates that get one name keep the order of their old names. */
    void addAll(FactTables other, int[] ids, UnaryOperator<String> rename) {
        for (String old : other.predicates().stream().sorted().toList()) {
            String predicate = rename.apply(old);
            name(predicate);
            other.of(old).forEach(own -> table(predicate, own.arity()).addAll(own, ids));
        }
    }

    Set<String> predicates() {
        return byPredicate.keySet();
    }

    List<FactTable> of(String predicate) {
        return byPredicate.getOrDefault(predicate, List.of());
    }

    Stream<FactTable> all() {
        return byPredicate.values().stream().flatMap(List::stream);
    }
}
