package dev.hunch.syntax;

import dev.hunch.syntax.grammar.FociLexer;
import dev.hunch.text.Limits;
import dev.hunch.text.Source;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.Token;

/** Refuses an overlong atom or rule as its tokens go by, since its parse tree might not fit in memory. */
final class BoundedFociLexer extends FociLexer {
    private static final int MAX_CONDITIONS = 200;

    private final Places places;
    private int previous;
    private boolean inParentheses;
    /** Each is 0 outside an atom or a rule. */
    private int arguments;

    private int conditions;

    BoundedFociLexer(Source source, Places places) {
        super(CharStreams.fromString(source.text()));
        this.places = places;
    }

    @Override
    public Token nextToken() {
        Token token = super.nextToken();
        int type = token.getType();
        if (type == LPAREN || type == RPAREN) {
            inParentheses = type == LPAREN;
            arguments = inParentheses && previous != BINS ? 1 : 0;
        } else if (type == COMMA && arguments > 0) {
            Limits.checkArity(++arguments, places.of(token));
        } else if (!inParentheses) {
            countCondition(token);
        }
        previous = type;
        return token;
    }

    private void countCondition(Token token) {
        int type = token.getType();
        if (type == NECK || (type == LBRACE && previous == IF)) {
            conditions = 1;
        } else if (type == QINF || type == STOP) {
            conditions = 0;
        } else if (type == COMMA && conditions > 0 && ++conditions > MAX_CONDITIONS) {
            throw places.of(token)
                    .error(
                            "a statement or a definition can have " + MAX_CONDITIONS + " conditions",
                            "Name a part of them with a definition.");
        }
    }
}
