package dev.hunch.syntax;

import dev.hunch.logic.Name;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/** Turns ANTLR's positions, which count code points, into places. */
public final class Places {
    private final Source source;
    private final int[] offsets;

    public Places(Source source) {
        this.source = source;
        String text = source.text();
        offsets = new int[text.codePointCount(0, text.length()) + 1];
        for (int i = 1; i < offsets.length; i++) {
            offsets[i] = text.offsetByCodePoints(offsets[i - 1], 1);
        }
    }

    public Place start() {
        return new Place(source, 0, 0);
    }

    public Place of(Token token) {
        return between(token, token);
    }

    public Place of(ParserRuleContext node) {
        return between(node.getStart(), node.getStop());
    }

    Name name(ParserRuleContext node) {
        return new Name(node.getText(), of(node));
    }

    Place between(Token first, Token last) {
        return new Place(source, offsets[first.getStartIndex()], offsets[last.getStopIndex() + 1]);
    }
}
