package dev.hunch.logic;

import java.util.List;
import java.util.Map;

/**
 * A disjunction of literals, grounded over its own variables.
 *
 * @param types the type of each variable
 */
public record Clause(List<Literal> literals, Map<String, String> types) {
    public Clause {
        literals = List.copyOf(literals);
        types = Map.copyOf(types);
    }
}
