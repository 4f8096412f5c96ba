package dev.hunch.programs;

import dev.hunch.logic.Atom;
import dev.hunch.logic.Literal;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import dev.hunch.text.Spelling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Translates a Bayesian logic program. Its Bayesian atoms are random variables, which exist if they can be proved. Logical atoms only
 * select a clause's instances. So logical atoms and existence become conditions, and a clause's Bayesian atoms its influents.
 *
 * <p>The clauses are in the notation of Kersting and De Raedt, "Bayesian logic programming: theory and tool" (2007). The terms for domains,
 * combining rules and tables are Hunch's.
 */
final class BayesianLogicProgram {
    private static final String FORM =
            "A clause reads: damp(R) | above(P,R), leaks(P). Its rows follow it: cpd(true, 0.7).";

    private final LogicProgram logic;
    private final Questions questions;
    private final BlpDeclarations declarations;

    /** The rows of each clause that is known to be Bayesian, or may prove to be, as a fact may. */
    private final Map<Rule, List<PrologTerm>> tables = new LinkedHashMap<>();

    private final Set<String> bayesian = new HashSet<>();
    private @Nullable Rule latest;

    private BayesianLogicProgram(Source source) {
        logic = new LogicProgram(source);
        questions = new Questions(logic);
        declarations = new BlpDeclarations(logic.atoms);
    }

    static Source translate(Source source) {
        var program = new BayesianLogicProgram(source);
        PrologTerms.forEachClause(source, FORM, program::read);
        program.declarations.atoms().forEach(atom -> program.bayesian.add(atom.predicate()));
        if (program.bayesian.isEmpty()) {
            throw new Place(source, 0, 0).error("the program has no Bayesian clause", FORM);
        }
        program.requireKindsApart();
        return program.write();
    }

    private void read(PrologTerm clause) {
        if (clause.name().equals("cpd") && !clause.arguments().isEmpty()) {
            if (latest == null) {
                throw clause.error("this row follows no Bayesian clause", FORM);
            }
            bayesian.add(latest.head().predicate());
            Objects.requireNonNull(tables.get(latest)).add(clause);
            return;
        }
        latest = null;
        if (!questions.take(clause) && !declarations.take(clause)) {
            readClause(clause);
        }
    }

    private void readClause(PrologTerm clause) {
        Atom head = logic.atoms.atom(clause.is(":-", 2) || clause.is("|", 2) ? clause.argument(0) : clause);
        List<List<Literal>> ways = logic.body(clause);
        if (clause.is(":-", 2)) {
            ways.forEach(body -> logic.add(head, body, clause.place()));
            return;
        }
        if (ways.size() > 1) {
            throw clause.error(
                    "';' is not read in a Bayesian clause",
                    "Write a clause for each way, or a logical predicate for the choice.");
        }
        if (clause.is("|", 2)) {
            bayesian.add(head.predicate());
        }
        latest = logic.add(head, ways.get(0), clause.place());
        tables.put(latest, new ArrayList<>());
    }

    private void requireKindsApart() {
        for (Rule rule : logic.rules()) {
            boolean logical = !tables.containsKey(rule);
            if (logical && bayesian.contains(rule.head().predicate())) {
                throw rule.head()
                        .error(
                                "'" + rule.head().predicate() + "' is Bayesian, and this clause is logical",
                                "Write '|' in place of ':-'.");
            }
            for (Atom atom : rule.reads(bayesian)) {
                if (logical || !atom.positive()) {
                    throw atom.error(
                            "a Bayesian atom is a random variable, so it cannot be negated or be in a logical clause",
                            "Put it in the body of a Bayesian clause, whose table has a row for each of its values.");
                }
            }
        }
    }

    private Source write() {
        Map<String, List<Rule>> clauses = tables.keySet().stream()
                .filter(rule -> bayesian.contains(rule.head().predicate()))
                .collect(Collectors.groupingBy(
                        rule -> rule.head().predicate(), LinkedHashMap::new, Collectors.toList()));
        for (Atom atom : Stream.concat(declarations.atoms(), questions.atoms()).toList()) {
            if (!clauses.containsKey(atom.predicate())) {
                throw atom.error(
                        "the program has no Bayesian clause for '" + atom.predicate() + "'",
                        Spelling.suggest(atom.predicate(), clauses.keySet(), FORM));
            }
        }
        logic.define(bayesian, bayesian);
        declarations.write(logic.text);
        questions.write(declarations::values);
        clauses.values().forEach(this::writeBlock);
        return logic.text.toSource();
    }

    private void writeBlock(List<Rule> clauses) {
        boolean noisyOr = declarations.isNoisyOr(clauses);
        String outer = noisyOr ? Table.NOISY_OR : clauses.size() > 1 ? "PooledMean" : "WeightedMean";
        for (Rule clause : clauses) {
            List<Atom> parents = clause.reads(bayesian);
            List<String> lines = new ArrayList<>(noisyOr ? List.of(Table.weight(1)) : List.of());
            lines.addAll(new BlpTable(declarations, clause, parents).rows(Objects.requireNonNull(tables.get(clause))));
            logic.text.add(
                    outer,
                    Optional.empty(),
                    new Table(
                            clause.head(),
                            logic.conditions(clause, bayesian),
                            parents,
                            noisyOr ? Table.NOISY_OR : Table.MEAN,
                            lines,
                            clause.place()));
        }
    }
}
