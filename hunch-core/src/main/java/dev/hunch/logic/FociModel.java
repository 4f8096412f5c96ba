package dev.hunch.logic;

import java.util.List;

/**
 * A FOCI program whose names and types are checked.
 *
 * @param instances for each statement, the query that counts its instances
 */
public record FociModel(FociProgram program, Schema schema, List<Query> instances) implements CheckedModel {
    public FociModel {
        instances = List.copyOf(instances);
    }

    public List<Statement> statements() {
        return program.statements();
    }

    public Target target() {
        return new Target(
                schema.predicate(instances.get(0).head().predicate()),
                instances.stream().map(Query::guard).toList(),
                List.of());
    }
}
