package dev.hunch.syntax;

import dev.hunch.common.InputException;
import dev.hunch.logic.Arithmetic;
import dev.hunch.logic.Constants;
import dev.hunch.logic.NumericTerm;
import dev.hunch.syntax.grammar.WeightLexer;
import dev.hunch.syntax.grammar.WeightParser;
import dev.hunch.syntax.grammar.WeightParser.AmountContext;
import dev.hunch.text.Place;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/** Reads the weights of ProbCog and pracmln, such as {@code log(0.9/0.1)}, which those tools hand to Python. */
final class WeightExpressions {
    /** A regular expression for the words that a weight may have. */
    static final String WORDS = "math|log|logx|log2|log10|exp|sqrt|abs|min|max|pow|float|domSize|pi|e";

    /** Both tools take this for {@code logx(0)}. */
    private static final double LOG_OF_ZERO = -100;

    private static final int MAX_LENGTH = 1000;

    /** A term, in which all that reads no size is worked out, and whether Python holds it as an integer. */
    private record Amount(NumericTerm term, boolean integer) {
        static Amount of(double value) {
            return new Amount(new NumericTerm.Constant(value), false);
        }
    }

    private final boolean roundsQuotients;
    private final Map<String, Amount> variables = new HashMap<>();

    /** Python 2, which ProbCog runs on, rounds a quotient of integers down. */
    WeightExpressions(boolean roundsQuotients) {
        this.roundsQuotients = roundsQuotients;
    }

    void define(String variable, Place expression) {
        variables.put(variable, amount(expression));
    }

    /** A constant, unless the expression reads the size of a type. */
    NumericTerm read(Place expression) {
        String text = expression.text();
        return Constants.isNumber(text)
                ? new NumericTerm.Constant(Double.parseDouble(text))
                : amount(expression).term();
    }

    private Amount amount(Place expression) {
        if (expression.text().length() > MAX_LENGTH) {
            throw expression.error("a weight can have " + MAX_LENGTH + " characters", "Name a part with a $variable.");
        }
        var parser =
                new WeightParser(new CommonTokenStream(new WeightLexer(CharStreams.fromString(expression.text()))));
        parser.removeErrorListeners();
        parser.setErrorHandler(new BailErrorStrategy());
        try {
            return amount(parser.weight().amount(), expression);
        } catch (ParseCancellationException e) {
            throw unsupported("this expression", expression);
        }
    }

    private Amount amount(AmountContext node, Place place) {
        if (node instanceof WeightParser.GroupContext group) {
            return amount(group.amount(), place);
        }
        if (node instanceof WeightParser.SignedContext signed) {
            var zero = new Amount(new NumericTerm.Constant(0), true);
            return binary(zero, signed.op.getText(), amount(signed.amount(), place), place);
        }
        if (node instanceof WeightParser.BinaryContext binary) {
            return binary(amount(binary.amount(0), place), binary.op.getText(), amount(binary.amount(1), place), place);
        }
        String name = node.getStart().getText().replaceFirst("^math\\.", "");
        if (node instanceof WeightParser.CallContext call) {
            return name.equals(NumericTerm.Size.WORD) && call.amount().size() == 1
                    ? new Amount(new NumericTerm.Size(call.amount(0).getText(), place), true)
                    : call(
                            name,
                            call.amount().stream()
                                    .map(each -> amount(each, place))
                                    .toList(),
                            place);
        }
        return leaf(node.getStart().getType(), name, place);
    }

    private Amount leaf(int type, String text, Place place) {
        if (type == WeightLexer.NUMBER) {
            return new Amount(new NumericTerm.Constant(Double.parseDouble(text)), text.matches("\\d+"));
        }
        Amount known =
                text.equals("pi") ? Amount.of(Math.PI) : text.equals("e") ? Amount.of(Math.E) : variables.get(text);
        if (known == null) {
            throw place.error("'" + text + "' has no value here", "Define it above its first use, as in: $size = 12");
        }
        return known;
    }

    private Amount binary(Amount left, String symbol, Amount right, Place place) {
        Arithmetic operator = Arithmetic.named(symbol).orElse(Arithmetic.POW);
        NumericTerm term = applied(operator, List.of(left, right), place).term();
        boolean ofIntegers = left.integer() && right.integer();
        boolean whole = term instanceof NumericTerm.Constant constant && constant.value() % 1 == 0;
        if (operator == Arithmetic.DIVIDED && ofIntegers && !whole && roundsQuotients) {
            throw place.error(
                    "this weight divides one integer by another, which ProbCog rounds down and pracmln does not",
                    "Write one of them with a decimal point, as in 1.0/3.");
        }
        return new Amount(term, ofIntegers && (whole || operator != Arithmetic.POW));
    }

    private Amount call(String name, List<Amount> arguments, Place place) {
        Amount first = arguments.get(0);
        return switch (name + "/" + arguments.size()) {
            case "float/1" -> new Amount(first.term(), false);
            case "logx/1" ->
                first.term() instanceof NumericTerm.Constant constant && constant.value() == 0
                        ? Amount.of(LOG_OF_ZERO)
                        : applied(Arithmetic.LOG, arguments, place);
            case "log/2" -> logarithm(first, arguments.get(1), place);
            case "log2/1" -> logarithm(first, Amount.of(2), place);
            case "log10/1" -> logarithm(first, Amount.of(10), place);
            default -> {
                Arithmetic function = Arithmetic.named(name)
                        .filter(known -> known.arity() == arguments.size())
                        .orElseThrow(() -> unsupported("the function '" + name + "'", place));
                boolean integer =
                        name.matches("abs|min|max") && arguments.stream().allMatch(Amount::integer);
                yield new Amount(applied(function, arguments, place).term(), integer);
            }
        };
    }

    private Amount logarithm(Amount number, Amount base, Place place) {
        return binary(
                applied(Arithmetic.LOG, List.of(number), place),
                "/",
                applied(Arithmetic.LOG, List.of(base), place),
                place);
    }

    private static Amount applied(Arithmetic operator, List<Amount> operands, Place place) {
        var operation = new NumericTerm.Operation(
                operator, operands.stream().map(Amount::term).toList());
        if (!(operands.get(0).term() instanceof NumericTerm.Constant first
                && operands.get(operands.size() - 1).term() instanceof NumericTerm.Constant last)) {
            return new Amount(operation, false);
        }
        double value = operation.apply(first.value(), last.value());
        if (Double.isNaN(value)) {
            throw place.error(
                    "this weight has " + operator.fault(first.value(), last.value()),
                    "Mend it. To make a formula certain, end it with a full stop instead.");
        }
        return Amount.of(value);
    }

    private static InputException unsupported(String what, Place place) {
        return place.error(
                what + " is not supported as a weight",
                "A weight has no spaces. It may have numbers, + - * / **, log, logx, exp, sqrt, abs, min, max, pow,"
                        + " float and domSize. To make a formula certain, end it with a full stop instead.");
    }
}
