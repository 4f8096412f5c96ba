package dev.hunch.logic;

import dev.hunch.text.Place;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * A formula of a Markov logic network.
 *
 * @param indivisible whether it is in square brackets
 * @param perConstant the variables marked {@code +}, which ask for a copy of the formula for each constant
 * @param types the type of each variable, which is empty until the formula is checked
 */
public record WeightedFormula(
        Formula formula,
        Kind kind,
        OptionalDouble weight,
        boolean indivisible,
        List<String> perConstant,
        Map<String, String> types,
        Place place) {

    public enum Kind {
        /** Learning sets the weight. A stated one is the prior's mean. */
        SOFT,
        /** Learning leaves the weight alone. */
        FIXED,
        /** No world may break the formula. */
        HARD
    }

    public WeightedFormula {
        perConstant = List.copyOf(perConstant);
        types = Map.copyOf(types);
    }

    /** A formula with no weight and no marks. */
    public static WeightedFormula plain(Formula formula, Kind kind, Map<String, String> types, Place place) {
        return new WeightedFormula(formula, kind, OptionalDouble.empty(), false, List.of(), types, place);
    }

    public WeightedFormula withWeight(double value) {
        return new WeightedFormula(formula, kind, OptionalDouble.of(value), indivisible, perConstant, types, place);
    }

    /** As it is written, on one line and without its weight. */
    public String text() {
        return place.text().replaceAll("\\s+", " ");
    }
}
