package dev.hunch.logic;

import dev.hunch.text.Place;
import dev.hunch.text.Placed;

/**
 * A probability that a formula must have, in the mean over its groundings. Inference gives the formula the weight that meets it.
 *
 * @param formula a formula with no weight, whose place is the whole line
 * @param value above 0 and below 1
 * @param posterior whether it holds given the evidence, as in {@code R(F) = 0.8}, or before it, as in {@code P(F) = 0.2}
 */
public record StatedProbability(WeightedFormula formula, double value, boolean posterior) implements Placed {
    @Override
    public Place place() {
        return formula.place();
    }

    public StatedProbability of(WeightedFormula other) {
        return new StatedProbability(other, value, posterior);
    }
}
