package dev.hunch.markov.clausal;

import dev.hunch.logic.WeightedFormula;
import dev.hunch.text.Place;

/**
 * One of a model's weights.
 *
 * @param stated its value or, in learning, its prior mean; infinite for a hard clause
 * @param place the first formula that gave rise to it
 */
public record Weight(WeightedFormula.Kind kind, double stated, Place place) {
    public boolean isHard() {
        return kind == WeightedFormula.Kind.HARD;
    }
}
