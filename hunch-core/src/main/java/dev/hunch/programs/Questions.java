package dev.hunch.programs;

import dev.hunch.logic.Atom;
import dev.hunch.logic.Cases;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Term;
import dev.hunch.syntax.FociNotation;
import dev.hunch.text.Place;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** The queries and the evidence of a program in Prolog's syntax. */
final class Questions {
    private final LogicProgram logic;
    private final List<Atom> queries = new ArrayList<>();

    private final Map<String, String> opposites = new HashMap<>();

    /** By the text of the atom: the atom, and the value that it is said to have. */
    private final Map<String, Observation> evidence = new LinkedHashMap<>();

    private record Observation(Atom atom, String value, Place place) {}

    Questions(LogicProgram logic) {
        this.logic = logic;
    }

    /** Takes the clause if it is a query or evidence, and says whether it was. */
    boolean take(PrologTerm clause) {
        PrologTerm head = clause.is(":-", 2) ? clause.argument(0) : clause;
        if (!head.is("query", 1) && !head.is("evidence", 1) && !head.is("evidence", 2)) {
            return false;
        }
        if (clause.is(":-", 2)) {
            throw clause.error(
                    "a rule for '" + head.name() + "' is not read",
                    "Write it as facts. A query may have variables, as in query(damp(_)).");
        }
        boolean negated = head.argument(0).isNegation() && head.arguments().size() == 1;
        Atom atom = logic.atoms.atom(negated ? head.argument(0).argument(0) : head.argument(0));
        if (head.is("query", 1)) {
            queries.add(negated ? opposite(atom, clause) : atom);
            logic.modes.query(queries.get(queries.size() - 1));
        } else if (head.arguments().size() == 1) {
            observe(new Observation(atom, String.valueOf(!negated), head.place()));
        } else {
            observe(new Observation(
                    atom,
                    logic.atoms.argument(head.argument(1)).text(),
                    head.argument(1).place()));
        }
        return true;
    }

    /** A result is of an atom, so the query of a negation gets one, as {@code not_damp(hall)}. */
    private Atom opposite(Atom atom, PrologTerm clause) {
        String name = opposites.computeIfAbsent(
                atom.predicate(),
                own -> logic.text
                        .auxiliary("not_" + own, atom.terms(), atom.place())
                        .predicate());
        return logic.add(atom.renamed(name), List.of(atom.negate()), clause.place())
                .head();
    }

    private void observe(Observation observation) {
        Atom atom = observation.atom();
        if (!atom.variables().isEmpty()) {
            throw atom.error("evidence with a variable is not read", "Write it for each atom.");
        }
        Observation first = evidence.computeIfAbsent(FociNotation.literal(atom), absent -> observation);
        if (!first.value().equals(observation.value())) {
            throw atom.error(
                    "this contradicts the evidence on line " + first.place().line(), "Keep one of the two.");
        }
    }

    /** The atoms of both. */
    Stream<Atom> atoms() {
        return Stream.concat(queries.stream(), evidence.values().stream().map(Observation::atom));
    }

    /** A predicate that is not true or false has its value as one more argument. */
    void write(Function<String, List<String>> valuesOf) {
        for (Observation observation : evidence.values()) {
            Atom atom = observation.atom();
            List<String> values = valuesOf.apply(atom.predicate());
            if (!values.contains(observation.value())) {
                throw observation
                        .place()
                        .error(
                                "'" + atom.predicate() + "' has no such value",
                                "Write " + Words.list(values, "or") + ".");
            }
            if (values.equals(Cases.TRUTH)) {
                logic.text.fact(observation.value().equals("true") ? atom : atom.negate());
            } else {
                logic.text.fact(with(atom, new Term.Constant(observation.value(), atom.place())));
            }
        }
        for (Atom query : queries) {
            boolean binary = valuesOf.apply(query.predicate()).equals(Cases.TRUTH);
            logic.text.query(binary ? query : with(query, new Term.Variable("Value'", query.place())));
        }
    }

    private static Atom with(Atom atom, Term value) {
        return atom.withTerms(Lists.append(atom.terms(), value));
    }
}
