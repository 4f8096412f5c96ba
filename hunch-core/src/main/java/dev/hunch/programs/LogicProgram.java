package dev.hunch.programs;

import dev.hunch.logic.Atom;
import dev.hunch.logic.Clause;
import dev.hunch.logic.Constraint;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Term;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The logical part of a program in Prolog's syntax: which atoms can be proved. A random predicate has a second one, defined by the same
 * rules without their random negations, for the atoms that are <em>possible</em>. That keeps a statement to the bindings that Prolog would
 * reach, where it would otherwise range over all objects and invent cycles.
 */
final class LogicProgram {
    private static final int MAX_CONJUNCTIONS = 256;

    final FociText text;
    final PrologAtoms atoms;
    final Modes modes = new Modes();

    private final List<Rule> rules = new ArrayList<>();
    private final Map<String, String> possible = new HashMap<>();

    LogicProgram(Source source) {
        text = new FociText(source);
        atoms = new PrologAtoms(text);
    }

    List<Rule> rules() {
        return rules;
    }

    Rule add(Atom head, List<Literal> body, Place place) {
        rules.add(new Rule(head, body, place));
        return rules.get(rules.size() - 1);
    }

    /** The conjunctions of which a clause's body is the disjunction. A fact has an empty one. */
    List<List<Literal>> body(PrologTerm clause) {
        return clause.is(":-", 2) || clause.is("|", 2) ? conjunctions(clause.argument(1), clause) : List.of(List.of());
    }

    private List<List<Literal>> conjunctions(PrologTerm goal, PrologTerm clause) {
        if (goal.parts(";").size() > 1) {
            return goal.parts(";").stream()
                    .flatMap(part -> conjunctions(part, clause).stream())
                    .toList();
        }
        if (goal.parts(",").size() == 1) {
            return List.of(literals(goal, clause));
        }
        List<List<Literal>> all = List.of(List.of());
        for (PrologTerm part : goal.parts(",")) {
            List<List<Literal>> next = conjunctions(part, clause);
            all = all.stream()
                    .flatMap(before -> next.stream().map(more -> Lists.concat(before, more)))
                    .toList();
            if (all.size() > MAX_CONJUNCTIONS) {
                throw goal.error(
                        "this body has over " + MAX_CONJUNCTIONS + " ways to hold",
                        "Give some of its disjunctions a predicate.");
            }
        }
        return all;
    }

    /** One literal, or none for a goal that always holds. */
    private List<Literal> literals(PrologTerm goal, PrologTerm clause) {
        if (goal.is("true", 0) || goal.is("fail", 0) || goal.is("false", 0)) {
            return truth(goal.is("true", 0), goal);
        }
        if (goal.isNegation()) {
            return List.of(negation(goal.argument(0), clause));
        }
        Optional<Constraint> test = atoms.comparison(goal);
        if (test.isEmpty()) {
            return List.of(atoms.atom(goal));
        }
        Constraint own = test.get();
        if (own.left() instanceof Term.Constant && own.right() instanceof Term.Constant) {
            return truth(own.operator().holds(own.left().text(), own.right().text()), goal);
        }
        if (goal.is("=", 2)) {
            modes.allowUnification(own);
        }
        return List.of(own);
    }

    private List<Literal> truth(boolean holds, PrologTerm goal) {
        return holds ? List.of() : List.of(text.auxiliary("never", List.of(), goal.place()));
    }

    /** A goal that is more than one literal, or has variables of its own, gets a predicate over those that it shares with its clause. */
    private Literal negation(PrologTerm goal, PrologTerm clause) {
        Set<String> outside = clause.variables()
                .filter(variable -> goal.variables().noneMatch(variable::equals))
                .map(PrologTerm::name)
                .collect(Collectors.toSet());
        List<List<Literal>> ways = conjunctions(goal, clause);
        if (ways.size() == 1 && ways.get(0).size() == 1) {
            Literal only = ways.get(0).get(0);
            if (outside.containsAll(only.variables()) && !(only instanceof Atom atom && !atom.positive())) {
                return only.negate();
            }
        }
        Atom some = text.auxiliary("some", variables(ways, outside::contains), goal.place());
        ways.forEach(way -> add(some, way, clause.place()));
        return some.negate();
    }

    /** The first occurrence of each chosen variable. */
    static List<Term> variables(
            List<? extends List<? extends Literal>> conjunctions, java.util.function.Predicate<String> chosen) {
        Map<String, Term> first = new LinkedHashMap<>();
        conjunctions.stream()
                .flatMap(List::stream)
                .flatMap(literal -> literal.terms().stream().flatMap(Term::parts))
                .filter(term -> term instanceof Term.Variable && chosen.test(term.text()))
                .forEach(variable -> first.putIfAbsent(variable.text(), variable));
        return List.copyOf(first.values());
    }

    /** Those predicates, and all whose rules read one of them, at any remove. */
    Set<String> withDependants(Collection<String> predicates) {
        Set<String> all = new HashSet<>(predicates);
        for (int known = -1; known < all.size(); ) {
            known = all.size();
            rules.stream()
                    .filter(rule -> !rule.reads(all).isEmpty())
                    .forEach(rule -> all.add(rule.head().predicate()));
        }
        return all;
    }

    /** Writes the rules as definitions. A target's are those of its possible atoms. */
    void define(Set<String> targets, Set<String> random) {
        modes.check(rules);
        for (Rule rule : rules) {
            Atom head = rule.head();
            if (targets.contains(head.predicate())) {
                possible.computeIfAbsent(
                        head.predicate(),
                        name -> text.auxiliary("possible_" + name, head.terms(), head.place())
                                .predicate());
            }
        }
        rules.forEach(rule -> text.define(possible(rule.head()), conditions(rule.body(), random)));
    }

    Atom possible(Atom atom) {
        return atom.renamed(possible.getOrDefault(atom.predicate(), atom.predicate()));
    }

    /** What can be known of a body before any chance is drawn. */
    List<Literal> conditions(List<Literal> body, Set<String> random) {
        return body.stream()
                .filter(literal ->
                        !(literal instanceof Atom atom && !atom.positive() && random.contains(atom.predicate())))
                .map(literal -> literal instanceof Atom atom ? possible(atom) : literal)
                .toList();
    }

    /** The conditions of a rule's statement. Where the body has further variables, the head's own atom narrows the candidates. */
    List<Literal> conditions(Rule rule, Set<String> random) {
        List<Literal> conditions = conditions(rule.body(), random);
        return rule.head().variables().containsAll(Clause.variables(conditions))
                ? conditions
                : Lists.append(conditions, possible(rule.head()));
    }
}
