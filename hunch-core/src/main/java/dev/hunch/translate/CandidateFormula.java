package dev.hunch.translate;

import dev.hunch.logic.Atom;
import dev.hunch.logic.Comparison;
import dev.hunch.logic.Formula;
import dev.hunch.logic.Notation;
import dev.hunch.logic.Query;
import dev.hunch.logic.Target;
import dev.hunch.logic.Term;
import dev.hunch.logic.WeightedFormula;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The hard formula that makes every target atom but the candidates false, so that none pulls on the unit clause. */
final class CandidateFormula {
    private CandidateFormula() {}

    /** Empty if every atom is a candidate. */
    static Optional<WeightedFormula> of(Target target) {
        Query any = target.anyAtom();
        Map<String, Formula> alternatives = new LinkedHashMap<>();
        for (Query guard : target.guards()) {
            List<Formula> conditions = conditionsOn(any.head(), guard);
            if (conditions.isEmpty()) {
                return Optional.empty();
            }
            Formula all = Formula.join(Formula.Connective.AND, conditions);
            alternatives.put(Notation.plain().formula(all), all);
        }
        var formula = new Formula.Binary(
                Formula.Connective.IMPLIES,
                Formula.of(any.head()),
                Formula.join(Formula.Connective.OR, List.copyOf(alternatives.values())));
        return Optional.of(WeightedFormula.plain(
                formula, WeightedFormula.Kind.HARD, any.types(), any.head().place()));
    }

    /** The guard in terms of the atom's variables. A constant or repeated variable in its head becomes an equality. */
    private static List<Formula> conditionsOn(Atom atom, Query guard) {
        Map<String, Term> renamed = new HashMap<>();
        List<Formula> conditions = new ArrayList<>();
        for (int i = 0; i < atom.terms().size(); i++) {
            Term argument = atom.terms().get(i);
            Term written = guard.head().terms().get(i);
            Term required = written instanceof Term.Variable ? renamed.putIfAbsent(written.text(), argument) : written;
            if (required != null) {
                conditions.add(
                        Formula.of(new Comparison(argument, Comparison.Operator.EQUAL, required, written.place())));
            }
        }
        guard.body().forEach(literal -> conditions.add(Formula.of(literal.substitute(renamed))));
        return conditions;
    }
}
