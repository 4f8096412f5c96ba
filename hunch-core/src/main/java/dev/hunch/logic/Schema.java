package dev.hunch.logic;

import java.util.List;

/**
 * The types and predicates of a checked model.
 *
 * @param named the constants that statements name; like declared ones, they belong to every world
 */
public record Schema(List<TypeDeclaration> declared, List<Predicate> predicates, List<Named> named) {
    public record Named(Term.Constant constant, String type) {}

    public Schema {
        declared = List.copyOf(declared);
        predicates = List.copyOf(predicates);
        named = List.copyOf(named);
    }

    public Predicate predicate(String name) {
        return predicates.stream()
                .filter(predicate -> predicate.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
