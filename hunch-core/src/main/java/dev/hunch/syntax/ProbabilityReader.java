package dev.hunch.syntax;

import dev.hunch.logic.Formula;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.StatedProbability;
import dev.hunch.logic.Term;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.syntax.grammar.MlnParser;
import dev.hunch.text.Place;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads the lines that state a probability, in ProbCog's notation: {@code P(F) = 0.2}, and {@code R} or {@code SE} in place of {@code P}. */
record ProbabilityReader(Places places, FormulaReader formulas) {
    /** A regular expression for the word that starts such a line. */
    static final String WORDS = "P|R|SE";

    /** Empty for any other line. With a function of such a name, the line is a comparison, as it always was. */
    Optional<StatedProbability> read(MlnParser.FormulaContext line, Set<String> declared) {
        String word = line.expr().getStart().getText();
        if (!(word.matches(WORDS)
                && !declared.contains(Predicate.ofFunction(word))
                && line.expr() instanceof MlnParser.BinaryContext equation
                && (equation.EQUAL() != null || (equation.COMPARE() != null && !declared.contains(word)))
                && equation.expr(0) instanceof MlnParser.CallContext call)) {
            return Optional.empty();
        }
        Place place = places.of(line.expr());
        if (line.number() != null
                || equation.EQUAL() == null
                || call.argument().size() != 1
                || call.argument(0).NOT() != null
                || !(equation.expr(1) instanceof MlnParser.ValueContext value && value.number() != null)) {
            throw place.error(
                    "a stated probability has one formula, '=' and a number, and no weight",
                    "It reads: P(Smokes(x)) = 0.2");
        }
        double probability = Double.parseDouble(value.getText());
        if (!(probability > 0 && probability < 1)) {
            throw places.of(value)
                    .error(
                            "a stated probability must lie above 0 and below 1",
                            "To make a formula or its negation certain, write it alone and end it with a full stop.");
        }
        Formula formula = formulas.formula(call.argument(0).expr());
        if (formulas.hasMarks() || formula.leaves().anyMatch(ProbabilityReader::isUnsuited)) {
            throw place.error(
                    "the formula of a stated probability cannot have '+', '*' or a function",
                    "Write a line for each constant or sign, and name a function's value with a predicate.");
        }
        return Optional.of(new StatedProbability(
                WeightedFormula.plain(formula, WeightedFormula.Kind.FIXED, Map.of(), place),
                probability,
                !word.equals("P")));
    }

    private static boolean isUnsuited(Formula.Leaf leaf) {
        return leaf.starred() || leaf.literal().terms().stream().anyMatch(Term.Application.class::isInstance);
    }
}
