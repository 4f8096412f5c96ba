package dev.hunch.syntax;

import dev.hunch.logic.Atom;
import dev.hunch.logic.Completion;
import dev.hunch.logic.Formula;
import dev.hunch.logic.Lists;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.syntax.grammar.MlnLexer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.Token;

/** LoMRF's knowledge bases, as its {@code KBParser.scala} reads them for inference. */
final class LomrfIdiom extends Idiom {
    private final Completion completion = new Completion();

    /** LoMRF holds its formulas in a set, so a line that repeats counts once. */
    private final Set<List<String>> seen = new HashSet<>();

    @Override
    List<List<Token>> statements(List<Token> written, Places places) {
        var line = new TokenLine(written, places);
        if (line.is(0, MlnLexer.NUMBER, MlnLexer.MINUS)
                && !seen.add(written.stream().map(Token::getText).toList())) {
            return List.of();
        }
        steps(line);
        // An implication and an equivalence bind alike.
        IntStream.range(0, line.size())
                .filter(at -> line.is(at, MlnLexer.IFF))
                .forEach(at -> line.retype(at, MlnLexer.IMPLIES));
        int neck = line.find(":", "-");
        if (neck >= 0) {
            line.replace(neck, neck + 2, MlnLexer.IMPLIES, "=>");
            amend(line, this::definiteClause);
        }
        return List.of(line.tokens());
    }

    @Override
    List<WeightedFormula> complete(List<WeightedFormula> formulas) {
        return Lists.concat(formulas, completion.formulas());
    }

    /** Writes {@code t++} as {@code t + 1}, and {@code t--}, which the lexer takes for one name, as {@code t - 1}. */
    private static void steps(TokenLine line) {
        for (int at = line.find("+", "+"); at >= 0; at = line.find("+", "+")) {
            line.replace(at + 1, at + 2, MlnLexer.NUMBER, "1");
        }
        for (int at = 0; at < line.size(); at++) {
            String word = line.text(at);
            if (line.is(at, MlnLexer.WORD) && word.endsWith("--")) {
                line.replace(at, at + 1, MlnLexer.WORD, word.substring(0, word.length() - 2));
                line.insertAfter(at, MlnLexer.NUMBER, "1");
                line.insertAfter(at, MlnLexer.MINUS, "-");
            }
        }
    }

    /** The line was read as if its head implied its body. */
    private WeightedFormula definiteClause(WeightedFormula read) {
        if (!(read.formula() instanceof Formula.Binary rule
                && rule.left() instanceof Formula.Leaf leaf
                && leaf.literal() instanceof Atom head
                && head.positive()
                && rule.right().isConjunction()
                && read.perConstant().isEmpty())) {
            throw read.error(
                    "a definite clause has one atom before ':-', and a conjunction of literals after it",
                    "It reads: 2 Wet(x) :- Rains(x) ^ !Covered(x)");
        }
        Formula body = rule.right();
        completion.add(head, body, read.place());
        return read.withFormula(new Formula.Binary(Formula.Connective.IMPLIES, body, leaf));
    }
}
