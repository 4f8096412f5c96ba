package dev.hunch.syntax;

import dev.hunch.common.InputException;
import dev.hunch.syntax.grammar.MlnLexer;
import dev.hunch.text.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;

/** The tokens of one statement, which an {@link Idiom} edits. A token keeps its place, so messages show what the user wrote. */
final class TokenLine {
    private final List<Token> tokens = new ArrayList<>();
    private final Places places;

    TokenLine(List<Token> written, Places places) {
        for (Token token : written) {
            var own = new CommonToken(token);
            own.setText(token.getText());
            tokens.add(own);
        }
        this.places = places;
    }

    TokenLine copy() {
        return new TokenLine(tokens, places);
    }

    List<Token> tokens() {
        return tokens;
    }

    int size() {
        return tokens.size();
    }

    /** Beyond either end of the line, this is the end of the file. */
    int type(int at) {
        return at >= 0 && at < size() ? tokens.get(at).getType() : Token.EOF;
    }

    String text(int at) {
        return at >= 0 && at < size() ? tokens.get(at).getText() : "";
    }

    boolean is(int at, int... types) {
        for (int type : types) {
            if (type == type(at)) {
                return true;
            }
        }
        return false;
    }

    boolean isHard() {
        return is(size() - 1, MlnLexer.STOP);
    }

    /** Whether no space parts this token from the one before it. */
    boolean touches(int at) {
        return at > 0
                && at < size()
                && tokens.get(at - 1).getStopIndex() + 1 == tokens.get(at).getStartIndex();
    }

    /** The index after the tokens from this one on that no space parts. */
    int endOfRun(int from) {
        int end = from + 1;
        while (touches(end)) {
            end++;
        }
        return end;
    }

    /** The first index from which some signs are written, each a token, with no space among them; or -1. */
    int find(String... signs) {
        return IntStream.range(0, size())
                .filter(at -> text(at).equals(signs[0]))
                .filter(at -> IntStream.range(0, signs.length)
                        .allMatch(i -> text(at + i).equals(signs[i]) && (i == 0 || touches(at + i))))
                .findFirst()
                .orElse(-1);
    }

    /** The index of the parenthesis that closes the first to open from here on, or the last index if none does. */
    int closing(int from) {
        int depth = 0;
        for (int at = from; at < size(); at++) {
            depth += is(at, MlnLexer.LPAREN) ? 1 : 0;
            if (is(at, MlnLexer.RPAREN) && --depth == 0) {
                return at;
            }
        }
        return size() - 1;
    }

    /** Makes one token of those from {@code from} up to {@code to}. */
    void replace(int from, int to, int type, String text) {
        CommonToken token = made(from, type, text);
        token.setStopIndex(tokens.get(to - 1).getStopIndex());
        remove(from, to);
        tokens.add(from, token);
    }

    /** Makes one token of each run of some signs. */
    void replaceAll(int type, String text, String... signs) {
        for (int at = find(signs); at >= 0; at = find(signs)) {
            replace(at, at + signs.length, type, text);
        }
    }

    /** Changes how tightly the parser binds a connective. Its text, which says what it means, stays. */
    void retype(int at, int type) {
        replace(at, at + 1, type, text(at));
    }

    void insertBefore(int at, int type, String text) {
        tokens.add(at, made(at, type, text));
    }

    /** Its place is the last character before it, since the checker tells terms apart by their places. */
    void insertAfter(int at, int type, String text) {
        CommonToken token = made(at, type, text);
        token.setStartIndex(token.getStopIndex());
        tokens.add(at + 1, token);
    }

    void remove(int from, int to) {
        tokens.subList(from, to).clear();
    }

    private CommonToken made(int like, int type, String text) {
        var token = new CommonToken(tokens.get(like));
        token.setType(type);
        token.setText(text);
        return token;
    }

    Place place(int from, int to) {
        return places.between(tokens.get(from), tokens.get(to - 1));
    }

    /** The error for a construct that has no exact meaning here. */
    InputException unsupported(int at, String construct, String fix) {
        return place(at, endOfRun(at)).error(construct + " not supported", fix);
    }
}
