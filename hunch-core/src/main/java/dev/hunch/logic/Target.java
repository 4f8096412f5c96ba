package dev.hunch.logic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A predicate to predict. An atom of it is a candidate if it meets at least one of the guards. */
public record Target(Predicate predicate, List<Query> guards) {
    public Target {
        guards = List.copyOf(guards);
    }

    /** The query that every atom of the predicate meets once. It keeps the first guard's variables where it can. */
    public Query anyAtom() {
        Atom head = guards.get(0).head();
        boolean general = head.variables().size() == predicate.arity();
        List<Term> terms = new ArrayList<>();
        Map<String, String> types = new HashMap<>();
        for (int i = 0; i < predicate.arity(); i++) {
            Term written = head.terms().get(i);
            terms.add(general ? written : new Term.Variable("A" + (i + 1), written.place()));
            types.put(terms.get(i).text(), predicate.types().get(i));
        }
        return new Query(new Atom(predicate.name(), terms, true, head.place()), List.of(), types);
    }
}
