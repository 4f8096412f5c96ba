package dev.hunch.logic;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The lines of a directed model that make it a whole program.
 *
 * @param acyclic whether it must be a Bayesian network over all its candidates in every world
 * @param auxiliary the predicates that only serve others, which no data labels and no result shows
 * @param facts ground atoms that join every world; those of a target are labels
 * @param queries the atoms that inference shows, which may have variables
 */
public record Directives(boolean acyclic, List<Name> auxiliary, List<Atom> facts, List<Atom> queries) {
    public static final Directives NONE = new Directives(false, List.of(), List.of(), List.of());

    public Directives {
        auxiliary = List.copyOf(auxiliary);
        facts = List.copyOf(facts);
        queries = List.copyOf(queries);
    }

    public Set<String> auxiliaryNames() {
        return auxiliary.stream().map(Name::text).collect(Collectors.toSet());
    }
}
