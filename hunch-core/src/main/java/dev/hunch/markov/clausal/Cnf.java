package dev.hunch.markov.clausal;

import dev.hunch.logic.Clause;
import dev.hunch.logic.Formula;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Term;
import dev.hunch.logic.WeightedFormula;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/**
 * A formula's clauses. Negations move inward and disjunction is distributed; no atom is made up, and tautologies and
 * repeated clauses stay, since they count when a weight is divided.
 */
final class Cnf {
    private final WeightedFormula source;
    private final Function<String, List<String>> domain;
    private final Map<String, String> types;

    /** Whether no two clauses may be false at once, so that their violations add up to the formula's. */
    private final boolean disjoint;

    private Cnf(WeightedFormula source, Function<String, List<String>> domain, boolean disjoint) {
        this.source = source;
        this.domain = domain;
        this.disjoint = disjoint;
        types = new HashMap<>(source.types());
    }

    /** The clauses, each over its own variables. {@code domain} gives a type's constants. */
    static List<Clause> of(WeightedFormula formula, Function<String, List<String>> domain) {
        CnfSize.check(formula, domain);
        var cnf = new Cnf(formula, domain, false);
        return cnf.clauses(formula.formula(), true, Map.of()).stream()
                .map(literals -> Clause.of(literals, cnf.types))
                .toList();
    }

    /** Clauses over all the formula's free variables, of which exactly one is false wherever the formula is. */
    static List<Clause> disjoint(WeightedFormula formula, Function<String, List<String>> domain) {
        List<List<Literal>> clauses = new Cnf(formula, domain, true).clauses(formula.formula(), true, Map.of());
        Map<String, String> free = Clause.of(
                        clauses.stream().flatMap(List::stream).toList(), formula.types())
                .types();
        return clauses.stream().map(literals -> new Clause(literals, free)).toList();
    }

    /** Whether the clauses depend on the world, because a quantifier turns into a disjunction over constants. */
    static boolean expands(Formula formula) {
        return CnfSize.disjoins(formula, true, true) || CnfSize.disjoins(formula, true, false);
    }

    /** An implication or biconditional in terms of the other connectives. */
    static Formula.Binary simplified(Formula.Binary binary) {
        Formula left = binary.left();
        Formula right = binary.right();
        var forward = new Formula.Binary(Formula.Connective.OR, new Formula.Not(left), right);
        return switch (binary.connective()) {
            case AND, OR -> binary;
            case IMPLIES -> forward;
            case IFF ->
                new Formula.Binary(
                        Formula.Connective.AND,
                        forward,
                        new Formula.Binary(Formula.Connective.OR, left, new Formula.Not(right)));
        };
    }

    private List<List<Literal>> clauses(Formula formula, boolean positive, Map<String, Term> values) {
        if (formula instanceof Formula.Leaf leaf) {
            Literal literal = leaf.literal().substitute(values);
            return List.of(List.of(positive ? literal : literal.negate()));
        }
        if (formula instanceof Formula.Not not) {
            return clauses(not.body(), !positive, values);
        }
        if (formula instanceof Formula.Quantified quantified) {
            return quantified(quantified, positive, values);
        }
        Formula.Binary binary = simplified((Formula.Binary) formula);
        List<List<Literal>> left = clauses(binary.left(), positive, values);
        List<List<Literal>> right = clauses(binary.right(), positive, values);
        if ((binary.connective() == Formula.Connective.OR) == positive) {
            return either(left, right);
        }
        return Lists.concat(left, disjoint ? either(clauses(binary.left(), !positive, values), right) : right);
    }

    private List<List<Literal>> quantified(Formula.Quantified formula, boolean positive, Map<String, Term> values) {
        String type = Objects.requireNonNull(source.types().get(formula.variable()));
        Map<String, Term> inner = new HashMap<>(values);
        boolean some = formula.existential() == positive;
        if (!some && !disjoint) {
            // A fresh name, since the copies that an outer EXIST makes must not share the variable.
            String fresh = formula.variable() + "#" + types.size();
            types.put(fresh, type);
            inner.put(formula.variable(), new Term.Variable(fresh, source.place()));
            return clauses(formula.body(), positive, inner);
        }
        List<List<Literal>> all = some ? List.of(List.of()) : List.of();
        for (String constant : domain.apply(type)) {
            inner.put(formula.variable(), new Term.Constant(constant, source.place()));
            List<List<Literal>> one = clauses(formula.body(), positive, inner);
            all = some ? either(all, one) : Lists.concat(one, either(clauses(formula.body(), !positive, inner), all));
        }
        return all;
    }

    private List<List<Literal>> either(List<List<Literal>> left, List<List<Literal>> right) {
        if (disjoint) {
            CnfSize.require(source, (double) left.size() * right.size(), 0);
        }
        List<List<Literal>> product = new ArrayList<>();
        for (List<Literal> first : left) {
            for (List<Literal> second : right) {
                List<Literal> both = Lists.concat(first, second);
                if (!disjoint || !Clause.isTautology(both)) {
                    product.add(both);
                }
            }
        }
        return product;
    }
}
