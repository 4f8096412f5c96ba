package dev.hunch.logic;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A first-order formula. Its free variables are universal. */
public sealed interface Formula {
    /** The connectives, tightest first. All group to the left. */
    enum Connective {
        AND("^"),
        OR("v"),
        IMPLIES("=>"),
        IFF("<=>");

        private final String symbol;

        Connective(String symbol) {
            this.symbol = symbol;
        }

        public String symbol() {
            return symbol;
        }
    }

    /** A literal. One that is {@code starred} asks for a copy of the formula with each sign. */
    record Leaf(Literal literal, boolean starred) implements Formula {}

    record Not(Formula body) implements Formula {}

    record Binary(Connective connective, Formula left, Formula right) implements Formula {}

    record Quantified(boolean existential, String variable, Formula body) implements Formula {}

    static Formula of(Literal literal) {
        return new Leaf(literal, false);
    }

    /** Joins one or more parts. */
    static Formula join(Connective connective, List<Formula> parts) {
        return parts.stream().reduce((a, b) -> new Binary(connective, a, b)).orElseThrow();
    }

    static Formula allOf(List<? extends Literal> literals) {
        return join(Connective.AND, literals.stream().map(Formula::of).toList());
    }

    static Formula anyOf(List<? extends Literal> literals) {
        return join(Connective.OR, literals.stream().map(Formula::of).toList());
    }

    /** With no body, this is the head. */
    static Formula implication(List<? extends Literal> body, Formula head) {
        return body.isEmpty() ? head : new Binary(Connective.IMPLIES, allOf(body), head);
    }

    /** This formula and all those inside it, from left to right. */
    default Stream<Formula> parts() {
        Stream.Builder<Formula> parts = Stream.builder();
        collect(this, parts);
        return parts.build();
    }

    private static void collect(Formula formula, Stream.Builder<Formula> parts) {
        parts.add(formula);
        if (formula instanceof Not not) {
            collect(not.body(), parts);
        } else if (formula instanceof Quantified quantified) {
            collect(quantified.body(), parts);
        } else if (formula instanceof Binary binary) {
            collect(binary.left(), parts);
            collect(binary.right(), parts);
        }
    }

    /** Whether it is one clause once its quantifiers are expanded. */
    default boolean isClause() {
        return isDisjunction(this, true);
    }

    /** Whether it is a conjunction of literals, with no quantifier. */
    default boolean isConjunction() {
        return isDisjunction(this, false) && parts().noneMatch(Quantified.class::isInstance);
    }

    /** Whether the formula, or else its negation, is a disjunction of literals. */
    private static boolean isDisjunction(Formula formula, boolean positive) {
        if (formula instanceof Not not) {
            return isDisjunction(not.body(), !positive);
        }
        if (formula instanceof Quantified quantified) {
            return quantified.existential() == positive && isDisjunction(quantified.body(), positive);
        }
        return !(formula instanceof Binary binary)
                || (binary.connective() != Connective.IFF
                        && positive == (binary.connective() != Connective.AND)
                        && isDisjunction(binary.left(), positive && binary.connective() != Connective.IMPLIES)
                        && isDisjunction(binary.right(), positive));
    }

    default Stream<Leaf> leaves() {
        return parts().filter(Leaf.class::isInstance).map(Leaf.class::cast);
    }

    /** Applies a change to each term, and to its parts. */
    default Formula rewriteTerms(UnaryOperator<Term> change) {
        return rewrite(leaf -> new Leaf(leaf.literal().rewrite(change), leaf.starred()));
    }

    /** Replaces each leaf, from left to right. */
    default Formula rewrite(Function<Leaf, Formula> change) {
        if (this instanceof Not not) {
            return new Not(not.body().rewrite(change));
        }
        if (this instanceof Quantified q) {
            return new Quantified(q.existential(), q.variable(), q.body().rewrite(change));
        }
        if (this instanceof Binary binary) {
            return new Binary(
                    binary.connective(),
                    binary.left().rewrite(change),
                    binary.right().rewrite(change));
        }
        return change.apply((Leaf) this);
    }
}
