package dev.hunch.programs;

import dev.hunch.logic.Atom;
import dev.hunch.logic.Constraint;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Term;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Checks that calling the rules from left to right, as Prolog does, means the same as reading them as logic. That holds if each negation,
 * comparison and head is ground when it is reached. An argument is <em>free</em> if some call may leave it without a value.
 */
final class Modes {
    private final Set<Literal> unifications = new HashSet<>();
    private final Map<String, BitSet> free = new HashMap<>();
    private boolean changed;

    /** Marks an equality as one that gives one side the value of the other. */
    void allowUnification(Constraint equality) {
        unifications.add(equality);
    }

    void query(Atom atom) {
        call(atom, new HashSet<>());
    }

    void check(List<Rule> rules) {
        do {
            changed = false;
            rules.forEach(this::run);
        } while (changed);
    }

    private void run(Rule rule) {
        Set<String> bound = new HashSet<>();
        List<Term> head = rule.head().terms();
        for (int i = 0; i < head.size(); i++) {
            if (head.get(i) instanceof Term.Variable && !freeIn(rule.head()).get(i)) {
                bound.add(head.get(i).text());
            }
        }
        for (Literal literal : rule.body()) {
            if (literal instanceof Atom atom && atom.positive()) {
                call(atom, bound);
            } else if (unifications.contains(literal)
                    && literal.terms().stream().anyMatch(side -> !isFree(side, bound))) {
                bound.addAll(literal.variables());
            } else {
                requireBound(
                        literal,
                        bound,
                        "when this goal is called",
                        "Move an atom that gives it a value before this goal.");
            }
        }
        requireBound(
                rule.head(), bound, "when this clause succeeds", "Add an atom to the body that gives it its values.");
    }

    private void call(Atom atom, Set<String> bound) {
        for (int i = 0; i < atom.terms().size(); i++) {
            if (isFree(atom.terms().get(i), bound) && !freeIn(atom).get(i)) {
                freeIn(atom).set(i);
                changed = true;
            }
        }
        bound.addAll(atom.variables());
    }

    private BitSet freeIn(Atom atom) {
        return free.computeIfAbsent(atom.predicate(), name -> new BitSet());
    }

    private static boolean isFree(Term term, Set<String> bound) {
        return term instanceof Term.Variable && !bound.contains(term.text());
    }

    private static void requireBound(Literal literal, Set<String> bound, String when, String fix) {
        Optional<Term> unbound = literal.terms().stream()
                .flatMap(Term::parts)
                .filter(term -> isFree(term, bound))
                .findFirst();
        if (unbound.isPresent()) {
            throw unbound.get().error("the variable " + unbound.get().place().text() + " may be unbound " + when, fix);
        }
    }
}
