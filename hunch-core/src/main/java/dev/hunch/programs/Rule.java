package dev.hunch.programs;

import dev.hunch.logic.Atom;
import dev.hunch.logic.Clause;
import dev.hunch.logic.Literal;
import dev.hunch.text.Place;
import java.util.List;
import java.util.Set;

/**
 * A clause with one head and a conjunction for its body, in the order in which Prolog calls it.
 *
 * @param place that of the clause which it comes from
 */
record Rule(Atom head, List<Literal> body, Place place) {
    /** The atoms of its body that have one of some predicates, with their signs. */
    List<Atom> reads(Set<String> predicates) {
        return Clause.atoms(body).stream()
                .filter(atom -> predicates.contains(atom.predicate()))
                .toList();
    }
}
