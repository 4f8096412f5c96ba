package dev.hunch.programs;

import dev.hunch.logic.Atom;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Term;
import java.util.List;
import java.util.Set;

/**
 * The bindings at which a part of a formula counts.
 *
 * @param variables the head's, and those of each combination around the part
 * @param conditions what the predefined relations must be
 * @param chances what the random atoms must be
 */
record RbnScope(List<Term> variables, List<Literal> conditions, List<Atom> chances) {
    RbnScope ranging(List<Term> more, FociText text) {
        return new RbnScope(
                Lists.concat(variables, more),
                Lists.concat(conditions, more.stream().map(text::object).toList()),
                chances);
    }

    RbnScope given(Literal literal, Set<String> random) {
        return literal instanceof Atom atom && random.contains(atom.predicate())
                ? new RbnScope(variables, conditions, Lists.append(chances, atom))
                : new RbnScope(variables, Lists.append(conditions, literal), chances);
    }

    RbnScope withoutChances() {
        return new RbnScope(variables, conditions, List.of());
    }

    /** Whether an atom of the head can have several bindings. */
    boolean exceeds(Atom head) {
        return variables.size() > head.terms().size();
    }
}
