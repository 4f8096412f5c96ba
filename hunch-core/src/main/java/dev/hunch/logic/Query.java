package dev.hunch.logic;

import static java.util.Objects.requireNonNull;

import dev.hunch.text.Place;
import dev.hunch.text.Placed;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Asks, for each ground atom of the head's predicate, how many bindings of the variables turn the head into that atom
 * and make the body true.
 *
 * @param types the type of each variable; a variable that is in no literal ranges over its whole type
 */
public record Query(Atom head, List<Literal> body, Map<String, String> types) implements Placed {
    public Query {
        body = List.copyOf(body);
        types = Map.copyOf(types);
    }

    @Override
    public Place place() {
        return head.place();
    }

    public Query and(Collection<? extends Literal> more) {
        return new Query(head, Lists.concat(body, more), types);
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
        used.keySet().retainAll(Clause.variables(Lists.append(body, head)));
        return new Query(head, body, used);
    }

    /** The same conditions, asked of some of their variables. */
    public Query over(List<String> variables) {
        return new Query(Atom.over("", variables, place()), body, types);
    }

    /** The head's predicate. A head with no name has only variables, which give its types. */
    public Predicate signature(Schema schema) {
        return head.predicate().isEmpty()
                ? new Predicate(
                        "",
                        head.terms().stream()
                                .map(term -> requireNonNull(types.get(term.text())))
                                .toList(),
                        head.place())
                : schema.predicate(head.predicate());
    }

    /** The predicates that the bodies read. */
    public static Set<String> predicates(List<Query> queries) {
        return queries.stream()
                .flatMap(query -> Clause.atoms(query.body).stream())
                .map(Atom::predicate)
                .collect(Collectors.toSet());
    }
}
