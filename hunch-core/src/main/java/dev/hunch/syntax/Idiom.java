package dev.hunch.syntax;

import dev.hunch.common.Dialect;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.antlr.v4.runtime.Token;

/**
 * How a tool's Markov logic differs from Alchemy's. Each statement is respelt in Alchemy's syntax before it is parsed, so there is one
 * grammar. What that syntax cannot say is done to the formula once it is read. This class is Alchemy's own idiom, and changes nothing.
 */
class Idiom {
    /** The predicates that the text closes. */
    final List<String> closed = new ArrayList<>();

    /** As {@link dev.hunch.logic.Conventions#unique}. */
    final Map<Place, List<String>> unique = new HashMap<>();

    private final IdentityHashMap<Token, UnaryOperator<WeightedFormula>> amendments = new IdentityHashMap<>();

    static Idiom of(Dialect dialect) {
        return switch (dialect) {
            case ALCHEMY -> new Idiom();
            case TUFFY -> new TuffyIdiom();
            case PROBCOG -> new ProbCogIdiom(true);
            case PRACMLN -> new PracmlnIdiom();
            case LOMRF -> new LomrfIdiom();
        };
    }

    /** Hears of a file before its statements. */
    void open(Source file) {}

    /** The statements that stand for a written one. */
    List<List<Token>> statements(List<Token> written, Places places) {
        return List.of(written);
    }

    /** All the program's formulas, from those that were read. */
    List<WeightedFormula> complete(List<WeightedFormula> formulas) {
        return formulas;
    }

    /** Asks for a change to the formula of a statement, whose first token must not be edited after this. */
    final void amend(TokenLine line, UnaryOperator<WeightedFormula> change) {
        amendments.merge(line.tokens().get(0), change, (first, second) -> own -> second.apply(first.apply(own)));
    }

    final boolean amends(Token first) {
        return amendments.containsKey(first);
    }

    final WeightedFormula amended(Token first, WeightedFormula formula) {
        return amendments.getOrDefault(first, UnaryOperator.identity()).apply(formula);
    }
}
