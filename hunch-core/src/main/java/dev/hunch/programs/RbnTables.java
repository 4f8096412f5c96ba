package dev.hunch.programs;

import dev.hunch.common.InputException;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Lists;
import dev.hunch.optimize.Logistic;
import dev.hunch.programs.RbnFormula.Constant;
import dev.hunch.programs.RbnFormula.Parameter;
import dev.hunch.programs.RbnFormula.Test;
import dev.hunch.text.Place;
import dev.hunch.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;

/**
 * Writes the statements of one definition, from formulas that have no combination left.
 *
 * @param parameters those of the whole network that have an entry so far
 */
record RbnTables(FociText text, Set<String> parameters, Place origin) {
    private static final double ROUNDING = 1e-12;

    /** The log-odds that a probability holds to twelve digits. */
    private static final double SAFE_LOG_ODDS = 10;

    /** Other log-odds are divided by this weight, as are those of many instances, whose product must not underflow. */
    private static final double SCALE = 1000;

    /** Adds a cause. Where the scope's random atoms are otherwise, its probability is 0. */
    void addChance(Atom head, RbnScope scope, RbnFormula formula, String inner) {
        Map<String, Atom> tests = new LinkedHashMap<>();
        formula.operands().forEach(operand -> {
            if (operand instanceof Test test) {
                tests.putIfAbsent(test.key(), (Atom) test.literal());
            }
        });
        Function<Set<Atom>, OptionalDouble> entry = trues -> {
            RbnFormula value = Table.hold(scope.chances(), trues) ? formula : new Constant(0);
            for (Atom atom : tests.values()) {
                value = value.given(atom, trues.contains(atom));
            }
            return number(value).stream().map(this::probability).findAny();
        };
        text.addCause(Table.ofTruths(
                head,
                scope.conditions(),
                Lists.concat(influents(scope), tests.values()),
                inner,
                entry,
                placeOf(formula)));
    }

    private double probability(double value) {
        if (!(value > -ROUNDING && value < 1 + ROUNDING)) {
            throw origin.error(
                    "a probability in this formula can be " + (float) value,
                    "Outside l-reg, keep each part from 0 to 1.");
        }
        return Math.max(0, Math.min(1, value));
    }

    /** Under the outer rule Logistic, each instance of a Product adds the logit of its entry, times the weight. */
    void addLogOdds(Atom head, RbnScope scope, RbnFormula term) {
        OptionalDouble logOdds = number(term);
        double size = Math.abs(logOdds.orElse(0));
        if (size > SAFE_LOG_ODDS * SCALE) {
            throw origin.error(
                    "a term of l-reg is beyond ±" + Words.number(SAFE_LOG_ODDS * SCALE), "Write a smaller one.");
        }
        double weight = logOdds.isPresent() && (size > SAFE_LOG_ODDS || scope.exceeds(head)) ? SCALE : 1;
        OptionalDouble entry =
                logOdds.stream().map(value -> Logistic.sigmoid(value / weight)).findAny();
        Table table = Table.ofTruths(
                head,
                scope.conditions(),
                influents(scope),
                Influence.PRODUCT,
                trues -> Table.hold(scope.chances(), trues) ? entry : OptionalDouble.of(0.5),
                placeOf(term));
        text.add("Logistic", Optional.of("0.5 fixed"), table.withWeight(weight));
    }

    /** A statement that is one parameter goes by its name. */
    private Place placeOf(RbnFormula formula) {
        return formula instanceof Parameter parameter ? parameter.place() : origin;
    }

    private static List<Atom> influents(RbnScope scope) {
        return scope.chances().stream().map(Table::unsigned).toList();
    }

    /** Empty for a parameter, which can be only one entry, since each entry is learned by itself. */
    private OptionalDouble number(RbnFormula value) {
        if (value instanceof Constant constant) {
            return OptionalDouble.of(constant.value());
        }
        if (!(value instanceof Parameter parameter)) {
            throw parameterInArithmetic(value);
        }
        if (!parameters.add(parameter.place().text())) {
            throw parameter
                    .place()
                    .error(
                            "the parameter " + parameter.place().text()
                                    + " serves several cases, and tied parameters are not learned",
                            "Give each case a parameter of its own, or write the number.");
        }
        return OptionalDouble.empty();
    }

    /** For a formula whose operands are constants and parameters. */
    static InputException parameterInArithmetic(RbnFormula formula) {
        Place place = ((Parameter) formula.operands()
                        .filter(Parameter.class::isInstance)
                        .findFirst()
                        .orElseThrow())
                .place();
        return place.error(
                "the parameter " + place.text() + " is mixed with other numbers, and so is not learned",
                "Make it the whole value of one case, as in WIF leaks(p) THEN " + place.text()
                        + " ELSE 0, or write the number.");
    }
}
