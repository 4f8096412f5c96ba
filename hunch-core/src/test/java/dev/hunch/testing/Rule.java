package dev.hunch.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A statement for the oracle, which shares no type and no parser with the engine.
 *
 * @param variables the type of each variable
 */
public record Rule(
        Map<String, String> variables, List<Part> conditions, List<Part> influents, boolean noisyOr, Part resultant) {

    /** An atom or, if the name is an operator, a comparison. */
    public record Part(boolean positive, String name, List<String> terms) {
        boolean isComparison() {
            return !Character.isLetter(name.charAt(0));
        }

        @Override
        public String toString() {
            if (isComparison()) {
                return terms.get(0) + " " + name + " " + terms.get(1);
            }
            return (positive ? "" : "!") + name + (terms.isEmpty() ? "" : "(" + String.join(",", terms) + ")");
        }
    }

    @Override
    public String toString() {
        List<String> all = new ArrayList<>();
        conditions.forEach(condition -> all.add(condition.toString()));
        variables.forEach((variable, type) -> all.add(type + "(" + variable + ")"));
        return "If {" + String.join(", ", all) + "} then "
                + influents.stream().map(Part::toString).collect(Collectors.joining(", "))
                + " Qinf (" + (noisyOr ? "NoisyOr" : "Mean") + ") " + resultant + ".";
    }
}
