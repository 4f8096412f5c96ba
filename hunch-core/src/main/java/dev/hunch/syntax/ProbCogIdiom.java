package dev.hunch.syntax;

import dev.hunch.logic.NumericTerm;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.syntax.grammar.MlnLexer;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.Token;

/** ProbCog's networks, as its {@code MarkovLogicNetwork.py} and {@code FOL.py} read them. A weight belongs to its whole formula. */
class ProbCogIdiom extends Idiom {
    private static final Pattern WEIGHT = Pattern.compile("[-+(]*([\\d.$]|(" + WeightExpressions.WORDS + ")\\b).*");

    private final WeightExpressions weights;

    ProbCogIdiom(boolean roundsQuotients) {
        weights = new WeightExpressions(roundsQuotients);
    }

    @Override
    final List<List<Token>> statements(List<Token> written, Places places) {
        var line = new TokenLine(written, places);
        if (line.is(0, MlnLexer.VALUE_TYPE)) {
            directive(line);
            return List.of();
        }
        int equal = line.find("=");
        if (line.text(0).equals("$") && equal > 1 && equal <= line.endOfRun(0) && equal + 1 < line.size()) {
            weights.define(line.place(0, equal).text(), line.place(equal + 1, line.size()));
            return List.of();
        }
        refuseCount(line);
        Optional<NumericTerm> sizing = weight(line);
        List<TokenLine> lines = respelt(line);
        sizing.ifPresent(term -> lines.forEach(each -> amend(each, formula -> formula.times(term))));
        return lines.stream().map(TokenLine::tokens).toList();
    }

    @Override
    List<WeightedFormula> complete(List<WeightedFormula> formulas) {
        return formulas.stream().map(WeightedFormula::undivided).toList();
    }

    /** A group of formulas bears only on how ProbCog prints their weights. */
    void directive(TokenLine line) {
        if (!line.text(0).equals("#group")) {
            throw line.unsupported(
                    0,
                    "the directive " + line.text(0) + " is",
                    line.text(0).equals("#AdaptiveMLNDependency")
                            ? "Remove it, and learn with --scale adaptive."
                            : "Remove the line.");
        }
    }

    /** The statements that stand for one whose weight is a plain number. */
    List<TokenLine> respelt(TokenLine line) {
        encloseQuantifiers(line);
        bindDisjunctionTighter(line);
        return List.of(line);
    }

    private static void refuseCount(TokenLine line) {
        int at = line.find("count", "(");
        if (at >= 0 && line.is(at + 3, MlnLexer.LPAREN)) {
            throw line.unsupported(
                    at,
                    "ProbCog's count constraints are",
                    "For exactly one, mark an argument with '!'. For a mean, state a probability: P(Takes(x, y)) = 0.1");
        }
    }

    /** Turns all before the first space into a number. If that reads a size, the number is 1, and this is the factor. */
    private Optional<NumericTerm> weight(TokenLine line) {
        int end = line.endOfRun(0);
        boolean beforeFormula = line.is(
                end, MlnLexer.WORD, MlnLexer.NOT, MlnLexer.LPAREN, MlnLexer.STAR, MlnLexer.EXIST, MlnLexer.FORALL);
        if (!(beforeFormula || line.text(end).equals("?"))
                || !WEIGHT.matcher(line.place(0, end).text()).matches()) {
            return Optional.empty();
        }
        NumericTerm term = weights.read(line.place(0, end));
        double number = term instanceof NumericTerm.Constant constant ? constant.value() : 1;
        line.replace(0, end, MlnLexer.NUMBER, Double.toString(number));
        return Optional.of(term).filter(NumericTerm::isSizing);
    }

    /** A quantifier covers only what follows it at once. */
    static void encloseQuantifiers(TokenLine line) {
        for (int at = line.size() - 1; at >= 0; at--) {
            if (line.is(at, MlnLexer.EXIST, MlnLexer.FORALL)) {
                line.insertAfter(line.closing(at), MlnLexer.RPAREN, ")");
                line.insertBefore(at, MlnLexer.LPAREN, "(");
            }
        }
    }

    /** Here {@code A ^ B v C} is {@code A ^ (B v C)}. A {@code v} that follows no operand is a variable. */
    static void bindDisjunctionTighter(TokenLine line) {
        boolean afterOperand = false;
        for (int at = 0; at < line.size(); at++) {
            boolean connective = line.is(at, MlnLexer.AND) || (line.is(at, MlnLexer.OR) && afterOperand);
            afterOperand = !connective
                    && line.is(at, MlnLexer.RPAREN, MlnLexer.WORD, MlnLexer.OR, MlnLexer.NUMBER, MlnLexer.STRING);
            if (connective) {
                line.retype(at, line.is(at, MlnLexer.AND) ? MlnLexer.OR : MlnLexer.AND);
            }
        }
    }
}
