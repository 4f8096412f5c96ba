package dev.hunch.logic;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A predicate to predict. An atom of it is a candidate if it meets one of the guards and, where there are any, one of
 * the filters.
 *
 * @param guards what the model allows
 * @param filters what the user asks for besides
 * @param symmetric whether an atom and its mirror image are one candidate
 * @param auxiliary whether an atom that the data does not list is a candidate with no label, in learning too
 */
public record Target(
        Predicate predicate, List<Query> guards, List<Query> filters, boolean symmetric, boolean auxiliary) {
    public Target(Predicate predicate, List<Query> guards, List<Query> filters) {
        this(predicate, guards, filters, false, false);
    }

    public Target {
        guards = List.copyOf(guards);
        filters = List.copyOf(filters);
    }

    public Target asAuxiliary() {
        return new Target(predicate, guards, filters, symmetric, true);
    }

    public Target withFilters(List<Query> others) {
        return new Target(predicate, guards, others, symmetric, auxiliary);
    }

    /** Every atom of the predicate is a candidate. */
    public static Target all(Predicate predicate) {
        return new Target(predicate, List.of(anyAtom(predicate)), List.of());
    }

    /** The query that every atom of the predicate meets once. */
    public static Query anyAtom(Predicate predicate) {
        return anyAtom(
                predicate,
                IntStream.rangeClosed(1, predicate.arity())
                        .<Term>mapToObj(i -> new Term.Variable("a" + i, predicate.place()))
                        .toList());
    }

    /** The same, with the first guard's variables if they will do. */
    public Query anyAtom() {
        Atom head = guards.get(0).head();
        return head.variables().size() == predicate.arity() ? anyAtom(predicate, head.terms()) : anyAtom(predicate);
    }

    private static Query anyAtom(Predicate predicate, List<Term> variables) {
        Map<String, String> types = new HashMap<>();
        for (int i = 0; i < predicate.arity(); i++) {
            types.put(variables.get(i).text(), predicate.types().get(i));
        }
        return new Query(new Atom(predicate.name(), variables, true, predicate.place()), List.of(), types);
    }
}
