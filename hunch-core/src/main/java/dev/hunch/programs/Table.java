package dev.hunch.programs;

import dev.hunch.logic.Atom;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Literal;
import dev.hunch.text.Place;
import dev.hunch.text.Words;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;

/**
 * A FOCI statement that a translation makes.
 *
 * @param inner the name of its inner rule
 * @param lines its weight and its rows
 * @param origin what it stands for in the user's text
 */
record Table(
        Atom resultant,
        List<Literal> conditions,
        List<Atom> influents,
        String inner,
        List<String> lines,
        Place origin) {
    static final String NOISY_OR = "NoisyOr";
    static final String MEAN = "Mean";

    /** Grounding takes time in 3 to the power of the number of influents. */
    static final int MAX_INFLUENTS = 8;

    /** A statement on true-or-false atoms. The entry of a row follows from the influents that are true in it, and is empty if it is to be learned. */
    static Table ofTruths(
            Atom resultant,
            List<Literal> conditions,
            List<Atom> influents,
            String inner,
            Function<Set<Atom>, OptionalDouble> entry,
            Place origin) {
        if (influents.size() > MAX_INFLUENTS) {
            throw origin.error(
                    "this depends on " + influents.size() + " random atoms at once, and the limit is " + MAX_INFLUENTS,
                    "Give some of them a predicate of their own.");
        }
        List<String> lines = new ArrayList<>(List.of(weight(1)));
        for (int row = 0; row < 1 << influents.size(); row++) {
            Set<Atom> trues = new HashSet<>();
            List<String> values = new ArrayList<>();
            for (Atom influent : influents) {
                boolean truth = (row >> (influents.size() - 1 - values.size()) & 1) == 0;
                values.add(String.valueOf(truth));
                if (truth) {
                    trues.add(influent);
                }
            }
            entry.apply(trues).ifPresent(probability -> lines.add(row(values, rounded(probability) + " fixed")));
        }
        return new Table(resultant, conditions, influents, inner, lines, origin);
    }

    /** Without the last digits, in which arithmetic leaves 0.75 as 0.7499999999999999. */
    private static String rounded(double probability) {
        return Words.number(new BigDecimal(probability, new MathContext(15)).doubleValue());
    }

    static String row(List<String> values, String entry) {
        return (values.isEmpty() ? Influence.BASE : String.join(", ", values)) + " -> " + entry;
    }

    static String weight(double value) {
        return "weight " + Words.number(value) + " fixed";
    }

    Table withWeight(double value) {
        List<String> others = new ArrayList<>(lines);
        others.set(0, weight(value));
        return new Table(resultant, conditions, influents, inner, others, origin);
    }

    /** The atom of a literal, without its sign. */
    static Atom unsigned(Atom literal) {
        return literal.positive() ? literal : literal.negate();
    }

    /** Whether each of some literals holds when just the given atoms are true. */
    static boolean hold(List<Atom> literals, Set<Atom> trues) {
        return literals.stream().allMatch(literal -> trues.contains(unsigned(literal)) == literal.positive());
    }
}
