package dev.hunch.data;

import dev.hunch.logic.Predicate;
import dev.hunch.logic.Schema;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes lines of the {@code .db} format. */
public final class DbWriter {
    private DbWriter() {}

    public static String line(String atom, Truth truth) {
        return (truth == Truth.TRUE ? "" : truth == Truth.FALSE ? "!" : "?") + atom;
    }

    /** The lines that declare a world's constants of a model's types. No fact need name those. */
    public static Stream<String> declarations(Facts world, Schema schema) {
        return world.declaredTypes().stream()
                .filter(type -> schema.types().anyMatch(type::equals))
                .map(type -> world.symbolsOf(type, List.of()).stream()
                        .mapToObj(world::symbol)
                        .collect(Collectors.joining(", ", type + " = {", "}")));
    }

    /** The lines that a world has of some predicates, and the facts that were derived for others. */
    public static Stream<String> lines(TypedWorld world, Schema schema, Set<String> derived) {
        Evidence evidence = world.evidence();
        return schema.predicates().stream().flatMap(predicate -> {
            if (predicate.isNumeric()) {
                Listing listing = world.listing(predicate);
                return derived.contains(predicate.name())
                        ? numbers(
                                evidence,
                                predicate,
                                evidence.numbers(predicate.name()).keys(),
                                evidence.numbers(predicate.name()))
                        : numbers(
                                evidence,
                                predicate,
                                listing.atoms(),
                                listing.numbers().orElseThrow());
            }
            Relation facts = evidence.relation(predicate.name());
            Listing listing = derived.contains(predicate.name())
                    ? new Listing(facts, Collections.nCopies(facts.size(), Truth.TRUE))
                    : world.listing(predicate);
            return IntStream.range(0, listing.atoms().size())
                    .mapToObj(row -> line(
                            evidence.atom(predicate, listing.atoms(), row),
                            listing.truths().get(row)));
        });
    }

    /** Keys that have no value are unknown, and have {@code _} for their number. */
    private static Stream<String> numbers(Evidence world, Predicate predicate, Relation keys, Column values) {
        return IntStream.range(0, keys.size()).mapToObj(row -> {
            int[] tuple = keys.tuple(row);
            double value = values.find(tuple);
            List<String> arguments = new ArrayList<>(world.arguments(predicate, tuple));
            arguments.add(Double.isNaN(value) ? "_" : Words.number(value));
            return line(
                    Predicate.applied(predicate.name(), arguments, ","),
                    Double.isNaN(value) ? Truth.UNKNOWN : Truth.TRUE);
        });
    }
}
