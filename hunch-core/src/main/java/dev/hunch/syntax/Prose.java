package dev.hunch.syntax;

import dev.hunch.logic.Atom;
import dev.hunch.logic.Constraint;
import dev.hunch.logic.Dates;
import dev.hunch.logic.FociProgram;
import dev.hunch.logic.Formula;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Notation;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Term;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.text.Words;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes conditions, numbers and formulas in words. Atoms stay as the model writes them, since only their author knows their words. */
public final class Prose {
    private Prose() {}

    public static String all(List<? extends Literal> literals) {
        return Words.list(literals.stream().map(Prose::literal).toList(), "and");
    }

    public static String literal(Literal literal) {
        if (literal instanceof Constraint test) {
            return term(test.left()) + " is " + relation(test.operator(), term(test.right()));
        }
        String text = new Notation(Prose::term).literal(literal);
        return text.startsWith("!") ? "not " + text.substring(1) : text;
    }

    /** What follows "is", as in "at least 2". */
    public static String relation(Constraint.Operator operator, String other) {
        boolean date = Dates.isDate(other);
        return switch (operator) {
            case EQUAL -> other;
            case UNEQUAL -> "not " + other;
            case LESS -> (date ? "before " : "under ") + other;
            case AT_MOST -> (date ? "no later than " : "at most ") + other;
            case GREATER -> (date ? "after " : "over ") + other;
            case AT_LEAST -> (date ? "no earlier than " : "at least ") + other;
        };
    }

    /** The numbers in one of the bins that some cuts make. */
    public static String bin(List<BigDecimal> cuts, int bin) {
        if (bin == cuts.size()) {
            return bin == 0 ? "any number" : cuts.get(bin - 1).toPlainString() + " or more";
        }
        return (bin == 0 ? "" : cuts.get(bin - 1).toPlainString() + " to ") + "under "
                + cuts.get(bin).toPlainString();
    }

    public static String term(Term term) {
        if (term instanceof Term.Summary summary) {
            return summary(summary);
        }
        if (term instanceof Term.Application call) {
            return isInfix(call)
                    ? call.arguments().stream().map(Prose::operand).collect(Collectors.joining(" " + call.text() + " "))
                    : Predicate.applied(
                            call.text(),
                            call.arguments().stream().map(Prose::term).toList(),
                            ",");
        }
        return term instanceof Term.Variable && term.text().startsWith("_") ? "_" : term.text();
    }

    private static boolean isInfix(Term term) {
        return term instanceof Term.Application && term.text().matches("[-+*/]");
    }

    private static String operand(Term term) {
        return isInfix(term) || term instanceof Term.Summary ? "(" + term(term) + ")" : term(term);
    }

    private static String summary(Term.Summary summary) {
        List<Literal> body = summary.body();
        int last = body.size() - 1;
        String subject = summary.subject().map(Prose::operand).orElse("cases");
        return switch (summary.kind()) {
            case COUNT -> "the number of " + subject + " where " + all(body);
            case EXISTS -> "some case where " + all(body);
            case MIN -> "the least " + subject + " where " + all(body);
            case MAX -> "the greatest " + subject + " where " + all(body);
            case MEAN -> "the mean of " + subject + " where " + all(body);
            case SUM -> "the sum of " + subject + " where " + all(body);
            case MODE -> "the commonest " + subject + " where " + all(body);
            case SHARE ->
                "the share with " + literal(body.get(last)) + " of the cases where " + all(body.subList(0, last));
        };
    }

    /** The formula and its factor, without a weight. */
    public static String formula(WeightedFormula formula) {
        return formula(formula.formula())
                + formula.factor()
                        .map(factor -> ", times " + Notation.plain().number(factor))
                        .orElse("");
    }

    private static String formula(Formula formula) {
        if (formula instanceof Formula.Leaf leaf) {
            return (leaf.starred() ? "whether or not " : "") + literal(leaf.literal());
        }
        if (formula instanceof Formula.Not not) {
            return "not (" + formula(not.body()) + ")";
        }
        if (formula instanceof Formula.Quantified quantified) {
            return (quantified.existential() ? "for some " : "for every ") + quantified.variable() + ", "
                    + formula(quantified.body());
        }
        var binary = (Formula.Binary) formula;
        String left = operand(binary.left(), binary.connective());
        String right = operand(binary.right(), binary.connective());
        return switch (binary.connective()) {
            case AND -> left + " and " + right;
            case OR -> left + " or " + right;
            case IMPLIES -> "if " + left + ", then " + right;
            case IFF -> left + " exactly when " + right;
        };
    }

    /** Words have no precedence that a reader can rely on, so "and" inside "or" gets parentheses too. */
    private static String operand(Formula formula, Formula.Connective outer) {
        boolean enclose = formula instanceof Formula.Quantified
                || (formula instanceof Formula.Binary inner
                        && (inner.connective().compareTo(Formula.Connective.OR) > 0
                                || (outer.compareTo(Formula.Connective.OR) <= 0 && inner.connective() != outer)));
        return enclose ? "(" + formula(formula) + ")" : formula(formula);
    }

    /** The definitions, as they are written, of the names in some literals and of the names that those use in turn. */
    public static List<String> definitions(FociProgram program, Stream<Literal> literals) {
        Set<String> used =
                literals.flatMap(Literal::atoms).map(Atom::predicate).collect(Collectors.toCollection(HashSet::new));
        while (true) {
            List<FociProgram.Definition> found = program.definitions().stream()
                    .filter(definition -> used.contains(definition.head().predicate()))
                    .toList();
            List<String> inner = found.stream()
                    .flatMap(definition -> definition.body().stream())
                    .flatMap(Literal::atoms)
                    .map(Atom::predicate)
                    .toList();
            if (!used.addAll(inner)) {
                return found.stream().map(FociProgram.Definition::text).toList();
            }
        }
    }
}
