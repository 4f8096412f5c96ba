package dev.hunch.logic;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A disjunction of literals.
 *
 * @param types the type of each variable that it is grounded over
 */
public record Clause(List<Literal> literals, Map<String, String> types) {
    public Clause {
        literals = List.copyOf(literals);
        types = Map.copyOf(types);
    }

    /** A clause over its own variables only, in which a repeated literal stands once. */
    public static Clause of(List<Literal> literals, Map<String, String> types) {
        Set<String> seen = new HashSet<>();
        Map<String, String> own = new HashMap<>(types);
        own.keySet().retainAll(new HashSet<>(variables(literals)));
        return new Clause(
                literals.stream()
                        .filter(l -> seen.add(Notation.distinct().literal(l)))
                        .toList(),
                own);
    }

    /** The literals' variables, each once, in order of appearance. */
    public static List<String> variables(List<? extends Literal> literals) {
        return literals.stream().flatMap(l -> l.variables().stream()).distinct().toList();
    }

    /** Whether some literals include one with both its signs, so that their disjunction is never false. */
    public static boolean isTautology(List<Literal> literals) {
        Set<String> texts = literals.stream().map(Notation.distinct()::literal).collect(Collectors.toSet());
        return literals.stream()
                .anyMatch(literal -> texts.contains(Notation.distinct().literal(literal.negate())));
    }

    /** The atoms among some literals. */
    public static List<Atom> atoms(List<? extends Literal> literals) {
        return literals.stream()
                .filter(Atom.class::isInstance)
                .map(Atom.class::cast)
                .toList();
    }

    /** A literal whose variables could get no type from the text of this clause alone, since no atom leads to them. */
    public Optional<Literal> untyped() {
        Set<String> typed = new HashSet<>(variables(atoms(literals)));
        for (int known = -1; known < typed.size(); ) {
            known = typed.size();
            for (Literal literal : literals) {
                if (literal instanceof Constraint
                        && literal.variables().stream().anyMatch(typed::contains)) {
                    typed.addAll(literal.variables());
                }
            }
        }
        return literals.stream().filter(l -> !typed.containsAll(l.variables())).findFirst();
    }
}
