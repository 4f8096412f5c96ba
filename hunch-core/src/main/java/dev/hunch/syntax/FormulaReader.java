package dev.hunch.syntax;

import dev.hunch.common.InputException;
import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.logic.Arithmetic;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Builtin;
import dev.hunch.logic.Compatibility;
import dev.hunch.logic.Computed;
import dev.hunch.logic.Constants;
import dev.hunch.logic.Constraint;
import dev.hunch.logic.Formula;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Term;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.syntax.grammar.MlnParser;
import dev.hunch.syntax.grammar.MlnParser.ExprContext;
import dev.hunch.text.Place;
import dev.hunch.text.Words;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ParseTree;

/** Reads one Markov logic formula, and tells its terms from its subformulas. */
final class FormulaReader {
    static final double MAX_WEIGHT = 1e10;
    private static final Map<String, String> NAMED_COMPARISONS =
            Map.of("lessThan", "<", "lessThanEq", "<=", "greaterThan", ">", "greaterThanEq", ">=");

    private int renamed;
    private final Places places;
    private final Compatibility compatibility;
    private final Listener listener;
    private final Set<String> perConstant = new LinkedHashSet<>();

    FormulaReader(Places places, Compatibility compatibility, Listener listener) {
        this.places = places;
        this.compatibility = compatibility;
        this.listener = listener;
    }

    WeightedFormula weighted(MlnParser.FormulaContext line) {
        OptionalDouble weight = line.number() == null
                ? OptionalDouble.empty()
                : OptionalDouble.of(Double.parseDouble(line.number().getText()));
        ExprContext body = line.expr();
        var enclosure = WeightedFormula.Enclosure.NONE;
        while (enclosure != WeightedFormula.Enclosure.DOUBLE && body instanceof MlnParser.BracketContext bracket) {
            body = bracket.expr();
            enclosure = enclosure == WeightedFormula.Enclosure.NONE
                    ? WeightedFormula.Enclosure.SINGLE
                    : WeightedFormula.Enclosure.DOUBLE;
        }
        Optional<FactorReader.Product> product = new FactorReader(places, this).product(body);
        if (line.number() != null) {
            requireInRange(weight.orElseThrow(), product.isPresent(), places.of(line.number()));
        }
        if (product.isPresent() && line.hard != null) {
            throw places.of(line.hard)
                    .error("a formula that is multiplied by a number cannot be hard", "Remove the full stop.");
        }
        if (weight.isPresent() && line.hard != null) {
            throw places.of(line.hard)
                    .error(
                            "a formula cannot have both a weight and a final full stop",
                            "Remove the full stop to make it soft, or the weight to make it hard.");
        }
        WeightedFormula.Kind kind = line.hard != null
                ? WeightedFormula.Kind.HARD
                : line.fixed != null ? WeightedFormula.Kind.FIXED : WeightedFormula.Kind.SOFT;
        Formula formula = product.isPresent() ? product.get().formula() : formula(body);
        return new WeightedFormula(
                formula,
                product.map(FactorReader.Product::factor),
                kind,
                weight,
                enclosure,
                List.copyOf(perConstant),
                Optional.empty(),
                Map.of(),
                places.of(line.expr()));
    }

    /** Whether a variable that was read is marked {@code +}. */
    boolean hasMarks() {
        return !perConstant.isEmpty();
    }

    /** Only pracmln's names can start with a '?'. */
    static boolean isVariable(String name) {
        return Character.isLowerCase(name.codePointAt(0)) || name.startsWith("?");
    }

    /** The weight of a hybrid formula is in the units of the data, and so may have any size. */
    private static void requireInRange(double weight, boolean hybrid, Place place) {
        if (Math.abs(weight) > (hybrid ? Double.MAX_VALUE : MAX_WEIGHT)) {
            throw place.error(
                    "the weight is out of range", "To make a formula certain, end it with a full stop instead.");
        }
    }

    /** Whether a call of this name is built in, and so is no atom. */
    static boolean isBuiltIn(String name) {
        return NAMED_COMPARISONS.containsKey(name)
                || Builtin.named(name).isPresent()
                || Arithmetic.named(name).isPresent();
    }

    Formula formula(ExprContext node) {
        if (node instanceof MlnParser.GroupContext group) {
            return formula(group.expr());
        }
        if (node instanceof MlnParser.NotContext not) {
            return negated(formula(not.expr()));
        }
        if (node instanceof MlnParser.MarkedContext marked && marked.STAR() != null) {
            if (formula(marked.expr()) instanceof Formula.Leaf leaf) {
                return new Formula.Leaf(leaf.literal(), true);
            }
            throw places.of(marked.op).error("'*' can only mark an atom", "Put it on each atom that needs both signs.");
        }
        if (node instanceof MlnParser.QuantifiedContext quantified) {
            Formula body = formula(quantified.expr());
            for (int i = quantified.bound().size() - 1; i >= 0; i--) {
                if (!(word(quantified.bound(i)) instanceof Term.Variable variable)) {
                    throw places.of(quantified.bound(i))
                            .error("a quantifier takes variables", "A variable starts in lower case.");
                }
                String name = isUsedOutside(quantified, variable.text())
                        ? variable.text() + "'" + ++renamed
                        : variable.text();
                UnaryOperator<Term> rename =
                        term -> term instanceof Term.Variable && term.text().equals(variable.text())
                                ? new Term.Variable(name, term.place())
                                : term;
                body = new Formula.Quantified(quantified.EXIST() != null, name, body.rewriteTerms(rename));
            }
            return body;
        }
        Optional<Formula.Connective> connective = connective(node);
        if (node instanceof MlnParser.BinaryContext binary && connective.isPresent()) {
            refuseAmbiguousScope(connective.get(), binary.expr(1));
            return new Formula.Binary(connective.get(), formula(binary.expr(0)), formula(binary.expr(1)));
        }
        return Formula.of(literal(node));
    }

    static Formula negated(Formula body) {
        return body instanceof Formula.Leaf leaf
                ? new Formula.Leaf(leaf.literal().negate(), leaf.starred())
                : new Formula.Not(body);
    }

    /** A quantified variable is its own, whatever has that name elsewhere. One that is marked '+' is left to be refused. */
    private static boolean isUsedOutside(ParserRuleContext scope, String name) {
        ParserRuleContext line = scope;
        while (line.getParent() instanceof ExprContext) {
            line = line.getParent();
        }
        return uses(line, name) > uses(scope, name)
                && !scope.getText().matches("(?s).*[(,]\\+" + Pattern.quote(name) + "[,)].*");
    }

    private static int uses(ParseTree node, String name) {
        return node.getChildCount() == 0
                ? (node.getText().equals(name) ? 1 : 0)
                : IntStream.range(0, node.getChildCount())
                        .map(i -> uses(node.getChild(i), name))
                        .sum();
    }

    private static Optional<Formula.Connective> connective(ExprContext node) {
        return Arrays.stream(Formula.Connective.values())
                .filter(connective -> node instanceof MlnParser.BinaryContext binary
                        && connective.symbol().equals(binary.op.getText()))
                .findFirst();
    }

    private void refuseAmbiguousScope(Formula.Connective before, ExprContext operand) {
        if (operand instanceof MlnParser.QuantifiedContext quantified
                && connective(quantified.expr())
                        .filter(inside -> inside.compareTo(before) > 0)
                        .isPresent()) {
            throw places.of(quantified.op)
                    .error(
                            "it is not clear how far this quantifier reaches",
                            "Put parentheses around the quantifier and all that it covers.");
        }
    }

    private Literal literal(ExprContext node) {
        Place name = places.of(node.getStart());
        if (node instanceof MlnParser.WordContext) {
            return new Atom(name.text(), List.of(), true, name);
        }
        if (node instanceof MlnParser.CallContext call) {
            List<Term> terms = arguments(call);
            if (NAMED_COMPARISONS.containsKey(name.text())) {
                requireArity(name, 2, terms);
                return comparison(NAMED_COMPARISONS.get(name.text()), terms.get(0), terms.get(1), node);
            }
            if (name.text().equals(Builtin.SUBSTR.word())) {
                requireArity(name, 2, terms);
                return new Computed(Builtin.SUBSTR, terms, true, name);
            }
            return new Atom(name.text(), terms, true, name);
        }
        if (node instanceof MlnParser.BinaryContext binary && (binary.EQUAL() != null || binary.COMPARE() != null)) {
            return comparison(binary.op.getText(), term(binary.expr(0)), term(binary.expr(1)), node);
        }
        throw notAFormula(node);
    }

    private InputException notAFormula(ExprContext node) {
        if (FactorReader.isProduct(node)) {
            return places.of(((MlnParser.BinaryContext) node).op)
                    .error("a number can only multiply a whole formula", FactorReader.FORM);
        }
        if (node instanceof MlnParser.BinaryContext binary && FactorReader.isProduct(binary.expr(0))) {
            return places.of(binary.op).error("a sum that multiplies a formula needs parentheses", FactorReader.FORM);
        }
        return node instanceof MlnParser.BracketContext
                ? places.of(node.getStart())
                        .error("square brackets can only enclose a whole formula", "Group with parentheses.")
                : places.of(node)
                        .error(
                                "expected a formula, but found a term",
                                "A line is a declaration, or a weight and a formula, as in: 1.5 Smokes(x) => Cancer(x)");
    }

    private Constraint comparison(String symbol, Term left, Term right, ExprContext node) {
        var comparison = new Constraint(left, Constraint.Operator.of(symbol), right, places.of(node));
        return comparison.isOrdering() ? comparison.withTerms(numbers(comparison.terms())) : comparison;
    }

    /** A number such as 2.5 is written in quotes, since Alchemy would cut it. Where only a number can stand, it is one. */
    private static List<Term> numbers(List<Term> terms) {
        return terms.stream()
                .map(term -> term instanceof Term.Constant && Constants.isQuotedNumber(term.text())
                        ? new Term.Constant(Constants.text(term.text()), term.place())
                        : term)
                .toList();
    }

    List<Term> arguments(MlnParser.CallContext call) {
        return call.argument().stream()
                .map(argument -> {
                    if (argument.NOT() != null) {
                        throw places.of(argument.NOT().getSymbol())
                                .error("'!' after an argument belongs in a declaration", "Remove it here.");
                    }
                    return term(argument.expr());
                })
                .toList();
    }

    private Term term(ExprContext node) {
        if (node instanceof MlnParser.GroupContext group) {
            return term(group.expr());
        }
        if (node instanceof MlnParser.WordContext) {
            return word(node);
        }
        if (node instanceof MlnParser.ValueContext) {
            return constant(node);
        }
        if (node instanceof MlnParser.MarkedContext marked
                && marked.PLUS() != null
                && term(marked.expr()) instanceof Term.Variable variable) {
            perConstant.add(variable.text());
            return variable;
        }
        if (node instanceof MlnParser.CallContext call) {
            return application(places.of(call.getStart()), arguments(call));
        }
        if (node instanceof MlnParser.BinaryContext binary
                && Builtin.named(binary.op.getText()).isPresent()) {
            return application(places.of(binary.op), List.of(term(binary.expr(0)), term(binary.expr(1))));
        }
        throw places.of(node)
                .error(
                        "expected a term here",
                        "A term is a variable (x or +x), a constant (Anna, 7 or \"text\") or a function of terms.");
    }

    private static Term application(Place name, List<Term> arguments) {
        Optional<Builtin> builtin = Builtin.named(name.text());
        builtin.ifPresent(known -> requireArity(name, known.arity(), arguments));
        return new Term.Application(
                builtin.map(Builtin::word).orElse(name.text()),
                builtin.filter(Builtin::isArithmetic).isPresent() ? numbers(arguments) : arguments,
                "",
                name);
    }

    private static void requireArity(Place name, int arity, List<Term> terms) {
        if (terms.size() != arity) {
            throw name.error(
                    "'" + name.text() + "' takes " + Words.count(arity, "argument") + ", not " + terms.size(),
                    "It is built in, so a predicate or function of your own needs another name.");
        }
    }

    private Term word(ParserRuleContext node) {
        return isVariable(node.getText()) ? new Term.Variable(node.getText(), places.of(node)) : constant(node);
    }

    Term.Constant constant(ParserRuleContext node) {
        String text = compatibility == Compatibility.ALCHEMY ? Constants.cutToInteger(node.getText()) : node.getText();
        if (!text.equals(node.getText())) {
            listener.note(
                    places.of(node).note(Note.Kind.MODEL, "the constant " + node.getText() + " is cut to " + text));
        }
        return new Term.Constant(text, places.of(node));
    }
}
