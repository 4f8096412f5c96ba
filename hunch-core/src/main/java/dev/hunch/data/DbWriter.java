package dev.hunch.data;

import dev.hunch.logic.Schema;
import java.util.Collections;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes lines of the {@code .db} format. */
public final class DbWriter {
    private DbWriter() {}

    public static String line(String atom, Truth truth) {
        return (truth == Truth.TRUE ? "" : truth == Truth.FALSE ? "!" : "?") + atom;
    }

    /** The lines that a world has of some predicates, and the facts that were derived for others. */
    public static Stream<String> lines(TypedWorld world, Schema schema, Set<String> derived) {
        Evidence evidence = world.evidence();
        return schema.predicates().stream().flatMap(predicate -> {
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
}
