package dev.hunch.markov.ground;

import dev.hunch.logic.Atom;
import dev.hunch.logic.Clause;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Notation;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Query;
import dev.hunch.logic.Term;
import dev.hunch.markov.clausal.Feature;
import dev.hunch.markov.clausal.Weight;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A clause without functions, split by the evidence.
 *
 * @param open the literals whose predicates have unknown atoms
 * @param falsifiers the negations of the others; a grounding matters only if all of these hold
 */
record OpenClause(Clause clause, List<Atom> open, List<Literal> falsifiers, Feature feature, Weight weight) {

    static OpenClause of(Clause clause, Feature feature, Weight weight, Set<String> unknown) {
        List<Atom> open = new ArrayList<>();
        List<Literal> falsifiers = new ArrayList<>();
        for (Literal literal : clause.literals()) {
            if (literal instanceof Atom atom && unknown.contains(atom.predicate())) {
                open.add(atom);
            } else {
                falsifiers.add(literal.negate());
            }
        }
        return new OpenClause(clause, open, falsifiers, feature, weight);
    }

    /** Whether each grounding only adds to the odds of one atom. */
    boolean isSoftUnit() {
        return open.size() == 1 && !weight.isHard();
    }

    boolean isSoftUnitOf(String predicate) {
        return isSoftUnit() && open.get(0).predicate().equals(predicate);
    }

    /** The variables on which a grounding's weight and factor depend. */
    List<String> valued() {
        return Stream.concat(
                        feature.template().stream()
                                .flatMap(template -> template.copies().formula().perConstant().stream()),
                        feature.factor().stream().flatMap(factor -> Clause.variables(factor.atoms()).stream()))
                .distinct()
                .toList();
    }

    /** Whether its copies each state a weight, so that {@link #weight} says nothing of the others. */
    boolean isListed() {
        return feature.template()
                .flatMap(template -> template.copies().formula().listed())
                .isPresent();
    }

    /** Whether the predicate relates a type to itself, and the clause has it three times. */
    boolean clusters(Predicate predicate) {
        return predicate.arity() == 2
                && !predicate.isBlock()
                && predicate.types().get(0).equals(predicate.types().get(1))
                && open.stream()
                                .filter(atom -> atom.predicate().equals(predicate.name()))
                                .count()
                        >= 3;
    }

    String text() {
        return weight.place() + "  " + Notation.plain().literals(clause.literals(), " v ");
    }

    boolean namesConstants() {
        return clause.literals().stream().flatMap(l -> l.terms().stream()).anyMatch(Term.Constant.class::isInstance);
    }

    /** Counts the solutions of a body for each binding of some of the variables. */
    Query query(List<String> keys, List<Literal> body) {
        return new Query(Atom.over("", keys, weight.place()), body, clause.types());
    }

    /** Counts the groundings that are false. */
    Query violation() {
        List<Literal> body = new ArrayList<>(falsifiers);
        open.forEach(atom -> body.add(atom.negate()));
        return query(List.of(), body);
    }

    /** For a soft unit: counts the groundings that hang on each atom. */
    Query perAtom() {
        return new Query(open.get(0), falsifiers, clause.types());
    }

    /** The groundings that hang on one open literal, since all the others are false, by that literal's atom. */
    Query hangingOn(Atom literal) {
        List<Literal> others = violation().body().stream()
                .filter(other -> !other.equals(literal.negate()))
                .toList();
        return new Query(literal, others, clause.types());
    }
}
