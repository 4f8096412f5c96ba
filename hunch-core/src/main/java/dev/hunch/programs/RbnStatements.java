package dev.hunch.programs;

import dev.hunch.logic.Atom;
import dev.hunch.logic.Clause;
import dev.hunch.logic.Constraint;
import dev.hunch.programs.RbnFormula.Combination;
import dev.hunch.programs.RbnFormula.Constant;
import dev.hunch.programs.RbnFormula.Function;
import dev.hunch.programs.RbnFormula.Parameter;
import dev.hunch.programs.RbnFormula.Test;
import dev.hunch.source.RdefFile;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/**
 * Translates a relational Bayesian network. A formula is split on its tests into cases that exclude each other, so that noisy-or over
 * their statements gives its value. A combination inside it becomes an auxiliary atom that is true with the combination's value. That is
 * exact, since the formula is linear in that value, as long as each use has an atom of its own for each binding of its scope.
 *
 * <p>See Jaeger, "Relational Bayesian networks" (1997).
 */
final class RbnStatements {
    /** The most influents of a statement that could be split further. */
    private static final int SMALL = 5;

    private static final int MAX_SPLITS = 2000;

    private final FociText text;
    private final Set<String> random;
    private final RbnReader.Definition definition;
    private final RbnTables tables;
    private int splits;

    private RbnStatements(FociText text, Set<String> random, Set<String> parameters, RbnReader.Definition definition) {
        this.text = text;
        this.random = random;
        this.definition = definition;
        tables = new RbnTables(text, parameters, definition.place());
    }

    static Source translate(Source source) {
        var text = new FociText(source);
        List<RbnReader.Definition> definitions = RbnReader.read(source, text);
        var start = new Place(source, 0, 0);
        text.declareAuxiliary(Atom.over(RdefFile.DOMAIN, List.of("X"), start));
        Set<String> random =
                definitions.stream().map(own -> own.head().predicate()).collect(Collectors.toCollection(HashSet::new));
        Set<String> parameters = new HashSet<>();
        definitions.forEach(definition -> new RbnStatements(text, random, parameters, definition).write());
        return text.toSource();
    }

    private void write() {
        for (Atom type : Clause.atoms(definition.types())) {
            if (random.contains(type.predicate())) {
                throw type.error(
                        "the random relation '" + type.predicate() + "' cannot be a type", "Test it in the formula.");
            }
        }
        target(
                definition.head(),
                new RbnScope(definition.head().terms(), definition.types(), List.of()),
                definition.formula());
    }

    /** A statement that adds nothing makes each atom of the scope a candidate. */
    private void target(Atom head, RbnScope scope, RbnFormula formula) {
        if (formula instanceof Combination own && own.function() == Function.LOGISTIC) {
            tables.addLogOdds(head, scope, new Constant(0));
            forEachPart(own, scope, (inner, part) -> logOdds(head, inner, part));
        } else {
            tables.addChance(head, scope, new Constant(0), Table.NOISY_OR);
            causes(head, scope, formula);
        }
    }

    /** Makes the head true with the formula's value, at each binding of the scope. */
    private void causes(Atom head, RbnScope scope, RbnFormula formula) {
        if (formula instanceof Combination own && own.function() == Function.NOISY_OR) {
            forEachPart(own, scope, (inner, part) -> causes(head, inner, part));
        } else if (formula instanceof Combination own && own.function() == Function.MEAN && !scope.exceeds(head)) {
            bindings(own, scope)
                    .ifPresent(inner -> tables.addChance(head, inner, mean(own.parts(), inner), Table.MEAN));
        } else if (!isOneTable(formula, scope)) {
            split(formula, scope, (inner, rest) -> causes(head, inner, rest));
        } else if (!formula.is(0)) {
            tables.addChance(head, scope, formula, Table.NOISY_OR);
        }
    }

    private boolean isOneTable(RbnFormula formula, RbnScope scope) {
        long tests = formula.operands().filter(Test.class::isInstance).count();
        return formula instanceof Parameter
                || formula instanceof Constant
                || (tests + scope.chances().size() <= SMALL
                        && formula.operands()
                                .allMatch(operand -> operand instanceof Constant
                                        || (operand instanceof Test && !operand.isPredefined(random))));
    }

    /** The mean at one binding, with only atoms for tests. It is not split, since a binding counts even where its value is 0. */
    private RbnFormula mean(List<RbnFormula> parts, RbnScope scope) {
        RbnFormula total = parts.stream()
                .reduce(new Constant(0), RbnFormula::sum)
                .rewrite(operand -> {
                    if (operand instanceof Test test && test.literal() instanceof Constraint equality) {
                        return new Test(defined(List.of(scope.given(equality, random)), scope, equality.place()));
                    }
                    return operand instanceof Combination own ? named(own, scope) : operand;
                });
        return RbnFormula.product(total, new Constant(1.0 / Math.max(1, parts.size())));
    }

    /** Adds the formula's value to the head's log-odds, at each binding of the scope. The head's probability is not linear in them. */
    private void logOdds(Atom head, RbnScope scope, RbnFormula formula) {
        if (formula instanceof RbnFormula.Sum sum) {
            logOdds(head, scope, sum.f());
            logOdds(head, scope, sum.g());
        } else if (formula instanceof Combination own && own.function() == Function.SUM) {
            forEachPart(own, scope, (inner, part) -> logOdds(head, inner, part));
        } else if (firstStep(formula).orElse(null) instanceof Combination own && !own.isPredefined(random)) {
            throw own.place()
                    .error(
                            "this " + own.place().text() + " is not read inside l-reg",
                            "There, Hunch reads only sum, as a term, and n-or of predefined relations.");
        } else if (!(formula instanceof Constant || formula instanceof Parameter)) {
            split(formula, scope, (inner, rest) -> logOdds(head, inner, rest));
        } else if (!formula.is(0)) {
            tables.addLogOdds(head, scope, formula);
        }
    }

    private static Optional<RbnFormula> firstStep(RbnFormula formula) {
        return formula.operands()
                .filter(operand -> operand instanceof Test || operand instanceof Combination)
                .findFirst();
    }

    /** Hands on the two cases of the formula's first test or, if a combination comes first, the formula with an atom in its place. */
    @SuppressWarnings("ReferenceEquality") // two uses of one macro are equal, and must not share an atom
    private void split(RbnFormula formula, RbnScope scope, BiConsumer<RbnScope, RbnFormula> next) {
        if (++splits > MAX_SPLITS) {
            throw definition
                    .head()
                    .error(
                            "this formula has over " + Words.count(MAX_SPLITS, "case"),
                            "Give some of its parts a relation.");
        }
        RbnFormula first = firstStep(formula).orElseThrow(() -> RbnTables.parameterInArithmetic(formula));
        if (first instanceof Test test) {
            next.accept(scope.given(test.literal(), random), formula.given(test.literal(), true));
            next.accept(scope.given(test.literal().negate(), random), formula.given(test.literal(), false));
        } else {
            next.accept(
                    scope, formula.rewrite(operand -> operand == first ? named((Combination) first, scope) : operand));
        }
    }

    private Test named(Combination combination, RbnScope scope) {
        Place place = combination.place();
        if (combination.function() == Function.SUM) {
            throw place.error("a sum over objects is read only inside l-reg", "For a probability, write n-or or mean.");
        }
        if (combination.isPredefined(random)) {
            List<RbnScope> ways = new ArrayList<>();
            forEachPart(combination, scope, (inner, part) -> ways.addAll(ways(part, inner)));
            return new Test(defined(ways, scope, place));
        }
        Atom atom = text.auxiliary(
                definition.head().predicate() + "_"
                        + combination.function().name().toLowerCase(Locale.ROOT),
                scope.variables(),
                place);
        random.add(atom.predicate());
        target(atom, scope.withoutChances(), combination);
        return new Test(atom);
    }

    /** An atom over a scope's variables that is true where one of some narrower scopes has a binding. */
    private Atom defined(List<RbnScope> ways, RbnScope scope, Place place) {
        Atom atom = text.auxiliary(definition.head().predicate() + "_case", scope.variables(), place);
        ways.forEach(way -> text.define(atom, way.conditions()));
        return atom;
    }

    /** The cases in which a predefined formula is 1. */
    private List<RbnScope> ways(RbnFormula formula, RbnScope scope) {
        if (formula instanceof Constant) {
            return formula.is(1) ? List.of(scope) : List.of();
        }
        List<RbnScope> ways = new ArrayList<>();
        split(formula, scope, (inner, rest) -> ways.addAll(ways(rest, inner)));
        return ways;
    }

    /** The scope inside a combination, unless it can have no binding. */
    private Optional<RbnScope> bindings(Combination combination, RbnScope scope) {
        if (!combination.where().isPredefined(random)) {
            throw combination
                    .place()
                    .error(
                            "a random atom or a probability in WHERE is not read",
                            "Keep that to predefined relations, and test the rest with WIF.");
        }
        RbnScope all = scope.ranging(combination.variables(), text);
        List<RbnScope> ways = ways(combination.where(), all);
        return ways.size() > 1
                ? Optional.of(all.given(defined(ways, all, combination.place()), random))
                : ways.stream().findAny();
    }

    private void forEachPart(Combination combination, RbnScope scope, BiConsumer<RbnScope, RbnFormula> action) {
        bindings(combination, scope)
                .ifPresent(inner -> combination.parts().forEach(part -> action.accept(inner, part)));
    }
}
