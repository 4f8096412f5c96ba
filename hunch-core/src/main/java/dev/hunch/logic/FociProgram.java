package dev.hunch.logic;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A FOCI model as it is written, before its names and types are checked.
 *
 * @param comments the comments that belong to no statement
 * @param outerRule the block's rule, or empty for {@code CR} and for a lone statement
 */
public record FociProgram(
        List<String> comments,
        List<TypeDeclaration> types,
        List<Predicate> predicates,
        Optional<Name> outerRule,
        List<Statement> statements,
        OptionalDouble otherwise)
        implements Program {

    public FociProgram {
        comments = List.copyOf(comments);
        types = List.copyOf(types);
        predicates = List.copyOf(predicates);
        statements = List.copyOf(statements);
    }
}
