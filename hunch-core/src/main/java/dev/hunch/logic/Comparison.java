package dev.hunch.logic;

import dev.hunch.text.Place;
import java.util.List;

/** Equality compares constants as text. The four orderings compare them as numbers. */
public record Comparison(Term left, Operator operator, Term right, Place place) implements Literal {
    public enum Operator {
        EQUAL("="),
        UNEQUAL("!="),
        LESS("<"),
        AT_MOST("<="),
        GREATER(">"),
        AT_LEAST(">=");

        private final String symbol;

        Operator(String symbol) {
            this.symbol = symbol;
        }

        public String symbol() {
            return symbol;
        }
    }

    public boolean isOrdering() {
        return operator != Operator.EQUAL && operator != Operator.UNEQUAL;
    }

    @Override
    public List<Term> terms() {
        return List.of(left, right);
    }

    @Override
    public Comparison negate() {
        Operator opposite = switch (operator) {
            case EQUAL -> Operator.UNEQUAL;
            case UNEQUAL -> Operator.EQUAL;
            case LESS -> Operator.AT_LEAST;
            case AT_MOST -> Operator.GREATER;
            case GREATER -> Operator.AT_MOST;
            case AT_LEAST -> Operator.LESS;
        };
        return new Comparison(left, opposite, right, place);
    }
}
