package dev.hunch.programs;

import dev.hunch.common.InputException;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Cases;
import dev.hunch.logic.Clause;
import dev.hunch.text.Source;
import dev.hunch.text.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Translates an acyclic ProbLog program. A clause tosses a coin for each binding of all its variables, and an atom is true if some clause
 * for it has a true body and wins its toss. That is noisy-or, within and between statements.
 *
 * <p>See Fierens and others, "Inference and learning in probabilistic logic programs using weighted Boolean formulas" (2015).
 */
final class ProbLogProgram {
    private static final String FORM = "A clause reads: 0.5::damp(R) :- above(P,R), leaks(P).";
    private static final OptionalDouble CERTAIN = OptionalDouble.of(1);

    private final LogicProgram logic;
    private final Questions questions;
    private final List<AnnotatedDisjunction> disjunctions = new ArrayList<>();

    private ProbLogProgram(Source source) {
        logic = new LogicProgram(source);
        questions = new Questions(logic);
    }

    static Source translate(Source source) {
        var program = new ProbLogProgram(source);
        PrologTerms.forEachClause(source, FORM, program::read);
        if (program.disjunctions.isEmpty()
                && program.questions.atoms().findAny().isEmpty()) {
            boolean onlyFacts =
                    program.logic.rules().stream().allMatch(rule -> rule.body().isEmpty());
            throw new InputException(source.name()
                    + (onlyFacts && !program.logic.rules().isEmpty()
                            ? ": this is data, and a model was expected; data follows --data"
                            : ": the program has neither a probability nor a query"));
        }
        return program.write();
    }

    private void read(PrologTerm clause) {
        if (questions.take(clause)) {
            return;
        }
        if (clause.is("|", 2)) {
            throw clause.error(
                    "a clause with '|' is of a Bayesian logic program",
                    "Write ':-', or give the file the extension .blp.");
        }
        List<PrologTerm> heads = (clause.is(":-", 2) ? clause.argument(0) : clause).parts(";");
        if (heads.size() == 1 && !heads.get(0).is("::", 2)) {
            Atom head = head(heads.get(0));
            logic.body(clause).forEach(body -> logic.add(head, body, clause.place()));
        } else {
            disjunctions.add(new AnnotatedDisjunction(
                    heads.stream().map(this::outcome).toList(), logic.body(clause), clause.place()));
        }
    }

    private AnnotatedDisjunction.Outcome outcome(PrologTerm term) {
        if (!term.is("::", 2)) {
            throw term.error(
                    "this head of a disjunction has no probability",
                    "Give each its own, as in 0.6::mould(R); 0.3::rot(R).");
        }
        PrologTerm chance = term.argument(0);
        if (chance.name().equals("t") && chance.arguments().size() > 1) {
            throw chance.error(
                    "a probability to learn for each value of a variable is not read",
                    "Write t(_), in a clause for each value.");
        }
        OptionalDouble probability =
                chance.is("t", 1) ? OptionalDouble.empty() : OptionalDouble.of(chance.probability());
        return new AnnotatedDisjunction.Outcome(head(term.argument(1)), probability);
    }

    private Atom head(PrologTerm term) {
        if (term.isNegation()) {
            throw term.error(
                    "a negated head is not read",
                    "Give the exception a predicate, and negate that in the bodies of the other clauses.");
        }
        return logic.atoms.atom(term);
    }

    private Source write() {
        Map<String, List<Atom>> heads = Stream.concat(
                        logic.rules().stream().map(Rule::head),
                        disjunctions.stream().flatMap(AnnotatedDisjunction::heads))
                .collect(Collectors.groupingBy(Atom::predicate));
        Map<Rule, OptionalDouble> coins = new HashMap<>();
        disjunctions.forEach(disjunction -> coins.putAll(disjunction.addTo(logic, heads)));
        Set<String> random = random(coins.keySet());
        Set<String> targets = new HashSet<>(random);
        for (Atom asked : questions.atoms().toList()) {
            if (!heads.containsKey(asked.predicate())) {
                throw asked.error(
                        "the program has no clause for '" + asked.predicate() + "'",
                        Spelling.suggest(asked.predicate(), heads.keySet(), "Add one."));
            }
            targets.add(asked.predicate());
        }
        logic.define(targets, random);
        questions.write(predicate -> Cases.TRUTH);
        logic.rules().stream()
                .filter(rule -> targets.contains(rule.head().predicate()))
                .sorted(Comparator.comparingInt(rule -> rule.place().start()))
                .forEach(rule -> logic.text.addCause(cause(rule, coins.getOrDefault(rule, CERTAIN), random)));
        return logic.text.toSource();
    }

    /** A predicate that depends on its own negation can have no definition. It counts as random, and its ground atoms must form no cycle. */
    private Set<String> random(Set<Rule> tossing) {
        return logic.withDependants(logic.rules().stream()
                .filter(rule -> tossing.contains(rule) || negatesItself(rule))
                .map(rule -> rule.head().predicate())
                .toList());
    }

    private boolean negatesItself(Rule rule) {
        return Clause.atoms(rule.body()).stream()
                .anyMatch(atom -> !atom.positive()
                        && logic.withDependants(List.of(rule.head().predicate()))
                                .contains(atom.predicate()));
    }

    private Table cause(Rule rule, OptionalDouble chance, Set<String> random) {
        List<Atom> literals = rule.reads(random);
        return Table.ofTruths(
                rule.head(),
                logic.conditions(rule, random),
                literals.stream().map(Table::unsigned).toList(),
                Table.NOISY_OR,
                trues -> Table.hold(literals, trues) ? chance : OptionalDouble.of(0),
                rule.place());
    }
}
