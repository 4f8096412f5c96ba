package dev.hunch.syntax;

import dev.hunch.common.Listener;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Clause;
import dev.hunch.logic.Comparison;
import dev.hunch.logic.Literal;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.Query;
import dev.hunch.logic.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes a Markov logic network in Alchemy's syntax. */
public final class MlnWriter {
    private MlnWriter() {}

    /** The model's text, under a comment that holds the lines of {@code provenance}. */
    public static String write(MarkovModel model, List<String> provenance, Listener listener) {
        var names = new MlnNames(model.schema());
        List<String> lines = new ArrayList<>(Printing.provenance(provenance));
        lines.add("");
        model.schema()
                .declared()
                .forEach(type -> lines.add(Printing.type(
                        type.type(),
                        type.constants().stream().map(names::constant).toList())));
        model.schema().predicates().forEach(predicate -> lines.add(predicate.toString()));
        lines.add("");
        model.clauses().forEach(clause -> lines.add(implication(clause, names)));
        lines.addAll(candidates(model, names));
        names.quotedConstants().ifPresent(remark -> {
            lines.addAll(List.of("", "// " + remark));
            listener.note(remark);
        });
        return String.join("\n", lines) + "\n";
    }

    /** The last literal is the consequent. */
    private static String implication(Clause clause, MlnNames names) {
        requireTypes(clause);
        List<Literal> literals = clause.literals();
        List<Literal> antecedent = literals.subList(0, literals.size() - 1).stream()
                .map(Literal::negate)
                .toList();
        return (antecedent.isEmpty() ? "" : Printing.literals(antecedent, " ^ ", names::term) + " => ")
                + Printing.literal(literals.get(literals.size() - 1), names::term);
    }

    /** Markov logic has no condition that names a type, so a variable gets its type from an atom or not at all. */
    private static void requireTypes(Clause clause) {
        Set<String> typed = new HashSet<>();
        for (int pass = 0; pass < clause.literals().size(); pass++) {
            for (Literal literal : clause.literals()) {
                if (literal instanceof Atom || literal.variables().stream().anyMatch(typed::contains)) {
                    typed.addAll(literal.variables());
                }
            }
        }
        for (Literal literal : clause.literals()) {
            if (!typed.containsAll(literal.variables())) {
                throw literal.place()
                        .error(
                                "Markov logic cannot give these variables a type, since no atom has them",
                                "Use a variable of this comparison in an atom, or remove the comparison.");
            }
        }
    }

    /** A hard formula that makes every other target atom false, so that none of them pulls on the unit clause. */
    private static List<String> candidates(MarkovModel model, MlnNames names) {
        Atom atom = model.target().anyAtom().head();
        Set<String> alternatives = new LinkedHashSet<>();
        for (Query guard : model.target().guards()) {
            alternatives.add(conditionsOn(atom, guard, names));
        }
        if (alternatives.contains("")) {
            return List.of();
        }
        String either = alternatives.stream()
                .map(text -> alternatives.size() > 1 ? "(" + text + ")" : text)
                .collect(Collectors.joining(" v "));
        return List.of(
                "", "// Only the candidates can be true.", Printing.literal(atom, names::term) + " => " + either + ".");
    }

    /** The guard in terms of the atom's variables. A constant or repeated variable in its head becomes an equality. */
    private static String conditionsOn(Atom atom, Query guard, MlnNames names) {
        Map<String, Term> renamed = new HashMap<>();
        List<String> conditions = new ArrayList<>();
        for (int i = 0; i < atom.terms().size(); i++) {
            Term argument = atom.terms().get(i);
            Term written = guard.head().terms().get(i);
            Term required = written instanceof Term.Variable ? renamed.putIfAbsent(written.text(), argument) : written;
            if (required != null) {
                var equality = new Comparison(argument, Comparison.Operator.EQUAL, required, written.place());
                conditions.add(Printing.literal(equality, names::term));
            }
        }
        for (Literal literal : guard.body()) {
            conditions.add(Printing.literal(
                    literal,
                    term -> names.term(
                            term instanceof Term.Variable ? renamed.getOrDefault(term.text(), term) : term)));
        }
        return String.join(" ^ ", conditions);
    }
}
