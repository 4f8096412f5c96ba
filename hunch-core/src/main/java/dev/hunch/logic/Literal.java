package dev.hunch.logic;

import dev.hunch.text.Place;
import java.util.List;

/** An atom, a negated atom or a comparison. */
public sealed interface Literal permits Atom, Comparison {
    List<Term> terms();

    Literal negate();

    Place place();

    /** The names of the variables, each once, in order of appearance. */
    default List<String> variables() {
        return terms().stream()
                .filter(Term.Variable.class::isInstance)
                .map(Term::text)
                .distinct()
                .toList();
    }
}
