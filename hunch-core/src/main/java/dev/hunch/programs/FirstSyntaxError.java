package dev.hunch.programs;

import dev.hunch.syntax.Places;
import dev.hunch.text.Words;
import org.antlr.v4.runtime.BaseErrorListener;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Recognizer;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;
import org.jspecify.annotations.Nullable;

/** Stops a parser at its first error, and shows the form that the language has. */
final class FirstSyntaxError extends BaseErrorListener {
    private final Places places;
    private final String form;

    private FirstSyntaxError(Places places, String form) {
        this.places = places;
        this.form = form;
    }

    static <P extends Parser> P stops(P parser, Places places, String form) {
        parser.removeErrorListeners();
        parser.addErrorListener(new FirstSyntaxError(places, form));
        return parser;
    }

    @Override
    public void syntaxError(
            Recognizer<?, ?> recognizer,
            Object symbol,
            int line,
            int column,
            String message,
            @Nullable RecognitionException cause) {
        Token token = (Token) symbol;
        TokenStream tokens = ((Parser) recognizer).getTokenStream();
        Token previous = tokens.get(Math.max(0, token.getTokenIndex() - 1));
        if (token.getType() == Token.EOF) {
            throw places.of(previous).after().error("the text ends too soon", form);
        }
        String text = token.getText();
        String found =
                text.codePointCount(0, text.length()) == 1 ? Words.character(text.codePointAt(0)) : "'" + text + "'";
        throw places.of(token)
                .error(
                        "unexpected " + found
                                + (token.getTokenIndex() == 0 ? "" : " after '" + previous.getText() + "'"),
                        form);
    }
}
