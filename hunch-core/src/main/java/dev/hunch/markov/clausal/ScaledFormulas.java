package dev.hunch.markov.clausal;

import dev.hunch.common.Settings;
import dev.hunch.logic.Arithmetic;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Clause;
import dev.hunch.logic.Formula;
import dev.hunch.logic.Literal;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.NumericTerm;
import dev.hunch.logic.WeightedFormula;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Multiplies a model's formulas by terms over the sizes of the domains. The result is an ordinary model, which is still log-linear. A
 * formula that is hard, has a fixed weight or reads a size already is left as it is.
 */
public final class ScaledFormulas {
    private static final NumericTerm ONE = new NumericTerm.Constant(1);

    private ScaledFormulas() {}

    /**
     * Divides each clause's weight by the most groundings that one of its atoms is in. See Mittal, Bhardwaj, Gogate and Singla,
     * "Domain-Size Aware Markov Logic Networks" (2019).
     */
    public static MarkovModel byConnections(MarkovModel model) {
        List<WeightedFormula> scaled = new ArrayList<>();
        for (WeightedFormula formula : model.formulas()) {
            if (!isScalable(formula)) {
                scaled.add(formula);
            } else if (connections(formula).size() == 1) {
                scaled.add(divided(formula, connections(formula).get(0)));
            } else {
                new Copies(formula, model.schema()).all().forEach(copy -> addByClause(copy, scaled));
            }
        }
        return new MarkovModel(model.schema(), scaled);
    }

    /**
     * Repeats each formula for each function of each of its variables' types, so that its weight is θ₀ + Σ θₖ (φₖ(size) − φₖ(typical
     * size)). θ₀ is then the weight at the typical size, and a prior draws the whole towards a plain weight. See Jain,
     * Barthels and Beetz, "Adaptive Markov Logic Networks" (2010).
     */
    public static MarkovModel adaptive(
            MarkovModel model,
            SortedMap<String, List<Settings.SizeFunction>> basis,
            Function<String, NumericTerm> typical) {
        List<WeightedFormula> scaled = new ArrayList<>();
        for (WeightedFormula formula : model.formulas()) {
            scaled.add(formula);
            List<String> types = adaptableTypes(formula);
            basis.forEach((type, functions) -> functions.stream()
                    .filter(function -> types.contains(type))
                    .map(function -> term(function, new NumericTerm.Size(type, formula.place()), typical.apply(type)))
                    .forEach(term -> scaled.add(multiplied(withoutWeights(formula), term))));
        }
        return new MarkovModel(model.schema(), scaled);
    }

    /** The types whose sizes the formula's weight would be a function of. */
    public static List<String> adaptableTypes(WeightedFormula formula) {
        return isScalable(formula)
                ? List.copyOf(unmarked(formula, formula.types()).values())
                : List.of();
    }

    private static boolean isScalable(WeightedFormula formula) {
        return formula.kind() == WeightedFormula.Kind.SOFT
                && formula.factor().map(factor -> factor.sizes().isEmpty()).orElse(true);
    }

    private static WeightedFormula withoutWeights(WeightedFormula formula) {
        return formula.withWeight(0)
                .withCopies(formula.perConstant(), formula.listed().map(table -> table.withWeights(0)));
    }

    private static NumericTerm term(Settings.SizeFunction function, NumericTerm size, NumericTerm typical) {
        return switch (function) {
            case LINEAR -> NumericTerm.of(size, Arithmetic.MINUS, typical);
            case LOG ->
                new NumericTerm.Operation(Arithmetic.LOG, List.of(NumericTerm.of(size, Arithmetic.DIVIDED, typical)));
            case INVERSE -> NumericTerm.of(NumericTerm.of(typical, Arithmetic.DIVIDED, size), Arithmetic.MINUS, ONE);
        };
    }

    private static WeightedFormula multiplied(WeightedFormula formula, NumericTerm term) {
        return formula.times(formula.factor()
                .map(factor -> NumericTerm.of(factor, Arithmetic.TIMES, term))
                .orElse(term));
    }

    private static Map<String, String> unmarked(WeightedFormula formula, Map<String, String> types) {
        Map<String, String> unmarked = new HashMap<>(types);
        formula.perConstant().forEach(unmarked::remove);
        return unmarked;
    }

    /** The distinct connections of the formula's clauses. One that stays whole counts as a clause over its free variables. */
    private static List<List<List<String>>> connections(WeightedFormula formula) {
        List<Feature> shares = Division.shares(formula);
        Map<String, String> free = unmarked(formula, formula.freeTypes());
        return shares.isEmpty()
                ? List.of(connections(formula.formula().leaves().map(Formula.Leaf::literal), free))
                : shares.stream()
                        .map(share -> connections(formula, share.clause()))
                        .distinct()
                        .toList();
    }

    private static List<List<String>> connections(WeightedFormula formula, Clause clause) {
        return connections(clause.literals().stream(), unmarked(formula, clause.types()));
    }

    /** For each atom that may have the most, the types of the variables that it lacks. Their sizes multiply to its connections. */
    private static List<List<String>> connections(Stream<Literal> literals, Map<String, String> types) {
        List<List<String>> all = literals.filter(Atom.class::isInstance)
                .map(atom -> types.entrySet().stream()
                        .filter(variable -> !atom.variables().contains(variable.getKey()))
                        .map(Map.Entry::getValue)
                        .sorted()
                        .toList())
                .filter(lacked -> !lacked.isEmpty())
                .distinct()
                .toList();
        return all.stream()
                .filter(lacked -> all.stream().noneMatch(other -> !other.equals(lacked) && covers(other, lacked)))
                .sorted(Comparator.comparing(Object::toString))
                .toList();
    }

    private static boolean covers(List<String> types, List<String> others) {
        return others.stream()
                .allMatch(type -> Collections.frequency(types, type) >= Collections.frequency(others, type));
    }

    private static WeightedFormula divided(WeightedFormula formula, List<List<String>> connections) {
        Optional<NumericTerm> most = connections.stream()
                .map(types -> types.stream()
                        .<NumericTerm>map(type -> new NumericTerm.Size(type, formula.place()))
                        .reduce((a, b) -> NumericTerm.of(a, Arithmetic.TIMES, b))
                        .orElseThrow())
                .reduce((a, b) -> NumericTerm.of(a, Arithmetic.MAX, b));
        return most.map(term -> multiplied(formula, NumericTerm.of(ONE, Arithmetic.DIVIDED, term)))
                .orElse(formula);
    }

    /** Clauses that differ in their connections become formulas of their own. */
    private static void addByClause(WeightedFormula formula, List<WeightedFormula> scaled) {
        for (Feature share : Division.shares(formula)) {
            WeightedFormula own = Division.alone(share.clause(), formula)
                    .withWeight(formula.weight().orElse(0) * share.coefficient());
            scaled.add(divided(own, connections(formula, share.clause())));
        }
    }
}
