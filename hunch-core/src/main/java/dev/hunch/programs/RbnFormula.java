package dev.hunch.programs;

import dev.hunch.logic.Atom;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Term;
import dev.hunch.syntax.FociNotation;
import dev.hunch.text.Place;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A probability formula of a relational Bayesian network, with its macros expanded. A logical formula is one whose value is 0 or 1. */
sealed interface RbnFormula {
    record Constant(double value) implements RbnFormula {}

    /** A number to learn. Its name is its text. */
    record Parameter(Place place) implements RbnFormula {}

    /** 1 if an atom or an equality holds, and else 0. */
    record Test(Literal literal) implements RbnFormula {
        /** The same for all tests of one literal. */
        String key() {
            return FociNotation.literal(literal);
        }
    }

    /** f g + (1 − f) h. */
    record Mixture(RbnFormula f, RbnFormula g, RbnFormula h) implements RbnFormula {}

    record Sum(RbnFormula f, RbnFormula g) implements RbnFormula {}

    /** A function of the values of all the parts, at all the bindings of the variables that meet a condition. */
    record Combination(Function function, List<RbnFormula> parts, List<Term> variables, RbnFormula where, Place place)
            implements RbnFormula {}

    enum Function {
        NOISY_OR,
        MEAN,
        LOGISTIC,
        SUM
    }

    static RbnFormula of(boolean truth) {
        return new Constant(truth ? 1 : 0);
    }

    /** As simple as its constants allow. */
    static RbnFormula mixture(RbnFormula f, RbnFormula g, RbnFormula h) {
        if (f.is(1) || (g instanceof Constant && g.equals(h))) {
            return g;
        }
        if (f.is(0)) {
            return h;
        }
        if (f instanceof Constant a && g instanceof Constant b && h instanceof Constant c) {
            return new Constant(a.value() * b.value() + (1 - a.value()) * c.value());
        }
        return g.is(1) && h.is(0) ? f : new Mixture(f, g, h);
    }

    static RbnFormula sum(RbnFormula f, RbnFormula g) {
        if (f instanceof Constant a && g instanceof Constant b) {
            return new Constant(a.value() + b.value());
        }
        return f.is(0) ? g : g.is(0) ? f : new Sum(f, g);
    }

    static RbnFormula product(RbnFormula f, RbnFormula g) {
        return mixture(f, g, of(false));
    }

    static RbnFormula complement(RbnFormula f) {
        return mixture(f, of(false), of(true));
    }

    default boolean is(double value) {
        return this instanceof Constant constant && constant.value() == value;
    }

    /** What its arithmetic works on, from left to right, so that a condition comes before what it guards. */
    default Stream<RbnFormula> operands() {
        if (this instanceof Mixture mixture) {
            return Stream.of(mixture.f(), mixture.g(), mixture.h()).flatMap(RbnFormula::operands);
        }
        return this instanceof Sum sum ? Stream.of(sum.f(), sum.g()).flatMap(RbnFormula::operands) : Stream.of(this);
    }

    /** Changes each of those, and simplifies the result. */
    default RbnFormula rewrite(UnaryOperator<RbnFormula> change) {
        if (this instanceof Mixture own) {
            return mixture(
                    own.f().rewrite(change), own.g().rewrite(change), own.h().rewrite(change));
        }
        return this instanceof Sum own ? sum(own.f().rewrite(change), own.g().rewrite(change)) : change.apply(this);
    }

    /** The formula once a literal is known to hold, or not to. */
    default RbnFormula given(Literal literal, boolean truth) {
        String key = new Test(literal).key();
        return rewrite(operand -> operand instanceof Test test && test.key().equals(key) ? of(truth) : operand);
    }

    /** Whether it is 0 or 1, and none of the random relations bears on which. */
    default boolean isPredefined(Set<String> random) {
        if (this instanceof Mixture own) {
            return Stream.of(own.f(), own.g(), own.h()).allMatch(part -> part.isPredefined(random));
        }
        if (this instanceof Combination own) {
            return own.function() == Function.NOISY_OR
                    && own.parts().stream().allMatch(part -> part.isPredefined(random));
        }
        return this instanceof Test test
                ? !(test.literal() instanceof Atom atom && random.contains(atom.predicate()))
                : is(0) || is(1);
    }
}
