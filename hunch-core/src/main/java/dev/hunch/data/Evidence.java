package dev.hunch.data;

import dev.hunch.logic.Predicate;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** A world under a model's types: its constants, and the true atoms of its observed predicates. It holds no label. */
public record Evidence(String name, Map<String, Domain> domains, Map<String, Relation> relations) {
    public Evidence {
        domains = Map.copyOf(domains);
        relations = Map.copyOf(relations);
    }

    public Domain domain(String type) {
        return Objects.requireNonNull(domains.get(type), type);
    }

    public Relation relation(String predicate) {
        return Objects.requireNonNull(relations.get(predicate), predicate);
    }

    /** The text of one of the predicate's atoms, as in {@code advisedBy(S1,P1)}. */
    public String atom(Predicate predicate, Relation atoms, int row) {
        return Predicate.applied(
                predicate.name(),
                IntStream.range(0, predicate.arity())
                        .mapToObj(i -> domain(predicate.types().get(i)).name(atoms.get(row, i)))
                        .toList(),
                ",");
    }
}
