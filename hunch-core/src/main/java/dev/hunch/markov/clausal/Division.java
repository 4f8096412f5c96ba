package dev.hunch.markov.clausal;

import dev.hunch.logic.Clause;
import dev.hunch.logic.Formula;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Term;
import dev.hunch.logic.WeightedFormula;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** The ways in which a formula becomes features that hang on one weight. {@code domain} gives a type's constants. */
final class Division {
    private Division() {}

    /**
     * Divides a weight equally among a formula's clauses. Two or more unit clauses first join into their conjunction,
     * which is the clause of their negations with the opposite weight.
     */
    static List<Feature> equal(WeightedFormula formula, Function<String, List<String>> domain, int weight) {
        List<Clause> clauses = new ArrayList<>(Cnf.of(formula, domain));
        List<Clause> units =
                clauses.stream().filter(clause -> clause.literals().size() == 1).toList();
        boolean join = units.size() > 1 && formula.kind() != WeightedFormula.Kind.HARD;
        if (join) {
            clauses.removeIf(clause -> clause.literals().size() == 1);
        }
        double share = 1.0 / (clauses.size() + (join ? 1 : 0));
        List<Feature> features = new ArrayList<>();
        clauses.forEach(clause -> features.add(new Feature(clause, weight, share)));
        if (join) {
            Map<String, String> types = new HashMap<>();
            units.forEach(unit -> types.putAll(unit.types()));
            List<Literal> negations =
                    units.stream().map(unit -> unit.literals().get(0).negate()).toList();
            features.add(new Feature(Clause.of(negations, types), weight, -share));
        }
        return features;
    }

    /** The shares of the clauses, which can each have a weight of their own. Empty if a learned file must hold the formula whole. */
    static List<Feature> shares(WeightedFormula formula) {
        List<Feature> shares = formula.isHybrid() || formula.isUndivided() || Cnf.expands(formula.formula())
                ? List.of()
                : equal(formula, type -> List.of(), -1);
        return shares.stream().anyMatch(share -> share.clause().untyped().isPresent()) ? List.of() : shares;
    }

    /** One of a formula's clauses as a formula by itself, whose variables are a1, a2 and so on. */
    static WeightedFormula alone(Clause clause, WeightedFormula formula) {
        Map<String, String> types = new HashMap<>();
        Map<String, Term> names = new HashMap<>();
        for (String variable : Clause.variables(clause.literals())) {
            String name = "a" + (names.size() + 1);
            names.put(variable, new Term.Variable(name, formula.place()));
            types.put(name, Objects.requireNonNull(clause.types().get(variable)));
        }
        List<Literal> literals = clause.literals().stream()
                .map(literal -> literal.substitute(names))
                .toList();
        return WeightedFormula.plain(Formula.anyOf(literals), formula.kind(), types, formula.place());
    }

    /** An undivided formula is one feature, which is false just where one of its disjoint clauses is. */
    static List<Feature> undivided(WeightedFormula formula, Function<String, List<String>> domain, int weight) {
        Map<String, String> free = formula.freeTypes();
        return Cnf.disjoint(formula, domain).stream()
                .map(clause -> new Feature(
                        new Clause(Clause.of(clause.literals(), free).literals(), free), weight, 1))
                .toList();
    }

    /**
     * A hybrid formula is one feature. It is false just where one of its disjoint clauses is. A conjunction is more briefly
     * said to be true where the clause of its negation is false.
     */
    static List<Feature> hybrid(
            WeightedFormula formula,
            Function<String, List<String>> domain,
            int weight,
            Optional<FormulaTemplate> template) {
        boolean negate =
                formula.formula() instanceof Formula.Binary binary && binary.connective() == Formula.Connective.AND;
        Map<String, String> free = formula.freeTypes();
        List<Feature> features = new ArrayList<>();
        for (Clause clause :
                Cnf.disjoint(negate ? formula.withFormula(new Formula.Not(formula.formula())) : formula, domain)) {
            List<Literal> literals = new ArrayList<>(clause.literals());
            formula.factor().orElseThrow().atoms().forEach(atom -> literals.add(atom.negate()));
            features.add(new Feature(
                    new Clause(Clause.of(literals, free).literals(), free),
                    weight,
                    negate ? -1 : 1,
                    formula.factor(),
                    template));
        }
        return features;
    }
}
