package dev.hunch.syntax;

import dev.hunch.logic.Constants;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.syntax.grammar.MlnLexer;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** Tuffy's programs, as its grammar {@code MLN.g} has them. See Niu, Ré, Doan and Shavlik, "Tuffy" (2011). */
final class TuffyIdiom extends Idiom {
    private static final String AS_EVIDENCE = "Work out its atoms beforehand, and give them as evidence.";

    @Override
    List<List<Token>> statements(List<Token> written, Places places) {
        var line = new TokenLine(written, places);
        refuseRules(line);
        if (line.is(0, MlnLexer.LBRACKET)
                && line.place(0, line.endOfRun(0)).text().contains("Label")) {
            line.remove(0, Math.min(line.size(), line.endOfRun(0) + 1));
        }
        if (line.size() == 0) {
            return List.of();
        }
        if (line.is(0, MlnLexer.STAR, MlnLexer.WORD) && !line.isHard()) {
            declaration(line);
        }
        rule(line, weight(line));
        return List.of(line.tokens());
    }

    /** A clause is one feature even if its condition, in clause form, would make several. */
    @Override
    List<WeightedFormula> complete(List<WeightedFormula> formulas) {
        return formulas.stream().map(WeightedFormula::undivided).toList();
    }

    private static void refuseRules(TokenLine line) {
        int colon = line.find(":");
        if (colon < 0) {
            return;
        }
        throw switch (line.text(colon + 1)) {
            case "-" -> line.unsupported(colon, "Tuffy's Datalog rules, with ':-', are", AS_EVIDENCE);
            case "=" ->
                line.unsupported(colon, "Tuffy's scoping rules, with ':=', are", "Narrow the candidates with --where.");
            default ->
                line.text(0).matches("FD|FUNCTIONAL")
                        ? line.unsupported(0, "Tuffy's functional dependencies are", "Write it as a hard formula.")
                        : line.unsupported(
                                colon,
                                "Tuffy's weights from the data, before ':', are",
                                "In Alchemy's dialect, multiply the formula by a number: 1 Smokes(x) * Age(x)");
        };
    }

    /** A star closes the predicate, and an argument may have a name after its type. */
    private void declaration(TokenLine line) {
        if (line.is(0, MlnLexer.STAR)) {
            if (line.is(1, MlnLexer.STAR)) {
                throw line.unsupported(0, "Tuffy's '**' on a declaration is", "Close the predicate with one star.");
            }
            line.remove(0, 1);
            closed.add(line.text(0));
        }
        for (int at = 2; at < line.closing(0); at++) {
            if (line.is(at - 1, MlnLexer.LPAREN, MlnLexer.COMMA)
                    && line.is(at, MlnLexer.WORD)
                    && line.is(at + 1, MlnLexer.WORD, MlnLexer.OR)) {
                line.remove(at + 1, at + 2);
            }
        }
    }

    /** An '@' fixes the weight. Gives the index at which the clause starts. */
    private static int weight(TokenLine line) {
        int start = line.text(0).equals("@") && line.size() > 1 ? 1 : 0;
        if (line.size() == 0) { // it was a lone star
            return 0;
        }
        String number = line.place(start, line.endOfRun(start)).text();
        if (!Constants.isNumber(number)) {
            return 0;
        }
        line.replace(0, line.endOfRun(start), MlnLexer.NUMBER, number);
        if (start == 1) {
            line.insertAfter(0, MlnLexer.STOP, ".");
        }
        return 1 + start;
    }

    /** Commas join the premises, and a condition stands in square brackets. */
    private static void rule(TokenLine line, int start) {
        line.replaceAll(MlnLexer.COMPARE, "!=", "<", ">");
        line.replaceAll(MlnLexer.AND, "^", "&", "&");
        line.replaceAll(MlnLexer.OR, "v", "|", "|");
        boolean exists = line.is(start, MlnLexer.EXIST);
        int depth = 0;
        boolean inCondition = false;
        for (int at = exists ? afterVariables(line, start) : start; at < line.size(); at++) {
            refuseInClause(line, at, exists);
            depth += line.is(at, MlnLexer.LPAREN, MlnLexer.LBRACE) ? 1 : 0;
            depth -= line.is(at, MlnLexer.RPAREN, MlnLexer.RBRACE) ? 1 : 0;
            if (line.is(at, MlnLexer.COMMA) && depth == 0) {
                line.replace(at, at + 1, MlnLexer.AND, "^");
            } else if (line.is(at, MlnLexer.STRING)) {
                line.replace(at, at + 1, MlnLexer.STRING, Constants.plainest(line.text(at)));
            } else if (line.is(at, MlnLexer.LBRACKET, MlnLexer.RBRACKET)) {
                inCondition = line.is(at, MlnLexer.LBRACKET);
                line.retype(at, inCondition ? MlnLexer.LPAREN : MlnLexer.RPAREN);
            } else if (inCondition) {
                conditionWord(line, at);
            }
        }
    }

    private static void conditionWord(TokenLine line, int at) {
        switch (line.text(at)) {
            case "AND" -> line.replace(at, at + 1, MlnLexer.AND, "^");
            case "OR" -> line.replace(at, at + 1, MlnLexer.OR, "v");
            case "NOT" -> line.replace(at, at + 1, MlnLexer.NOT, "!");
            default -> {
                if (line.is(at, MlnLexer.WORD) && line.is(at + 1, MlnLexer.LPAREN)) {
                    throw line.unsupported(at, "Tuffy's functions in a condition are", AS_EVIDENCE);
                }
            }
        }
    }

    private static int afterVariables(TokenLine line, int quantifier) {
        int at = quantifier + 2;
        while (line.is(at, MlnLexer.COMMA)) {
            at += 2;
        }
        return at;
    }

    private static void refuseInClause(TokenLine line, int at, boolean exists) {
        boolean afterTerm = line.is(at - 1, MlnLexer.WORD, MlnLexer.NUMBER, MlnLexer.RPAREN) && at > 1;
        if (afterTerm && line.is(at, MlnLexer.PLUS, MlnLexer.MINUS, MlnLexer.STAR, MlnLexer.DIVIDE)) {
            throw line.unsupported(at, "Tuffy's arithmetic in a condition is", AS_EVIDENCE);
        }
        if (line.is(at, MlnLexer.PLUS) && line.is(at + 2, MlnLexer.LPAREN)) {
            throw line.unsupported(at, "Tuffy's '+' before a literal is", "Narrow the candidates with --listed.");
        }
        if (exists && line.is(at, MlnLexer.EQUAL, MlnLexer.COMPARE)) {
            throw line.unsupported(at, "in Tuffy's dialect, a condition under EXIST is", AS_EVIDENCE);
        }
    }
}
