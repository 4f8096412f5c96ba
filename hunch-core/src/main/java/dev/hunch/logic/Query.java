package dev.hunch.logic;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Asks, for each ground atom of the head's predicate, how many bindings of the variables turn the head into that atom
 * and make the body true.
 *
 * @param types the type of each variable; a variable that is in no literal ranges over its whole type
 */
public record Query(Atom head, List<Literal> body, Map<String, String> types) {
    public Query {
        body = List.copyOf(body);
        types = Map.copyOf(types);
    }

    public Query and(Collection<? extends Literal> more) {
        List<Literal> longer = new ArrayList<>(body);
        longer.addAll(more);
        return new Query(head, longer, types);
    }

    /** The part of this query that mentions only the head's variables. */
    public Query guard() {
        List<String> own = head.variables();
        List<Literal> guards = body.stream()
                .filter(literal -> own.containsAll(literal.variables()))
                .toList();
        return new Query(head, guards, types).withoutUnusedVariables();
    }

    public Query withoutUnusedVariables() {
        Map<String, String> used = new HashMap<>(types);
        used.keySet()
                .removeIf(variable -> !head.variables().contains(variable)
                        && body.stream().noneMatch(l -> l.variables().contains(variable)));
        return new Query(head, body, used);
    }
}
