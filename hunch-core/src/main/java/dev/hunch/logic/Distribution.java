package dev.hunch.logic;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A probability for each level of an {@link Attribute}. They add up to 1, but for rounding. A numeric target has a Gaussian in their
 * place.
 *
 * @param fixed whether learning must leave it alone
 */
public record Distribution(List<Double> probabilities, Optional<Normal> normal, boolean fixed) {
    public Distribution {
        probabilities = List.copyOf(probabilities);
    }

    public Distribution(List<Double> probabilities, boolean fixed) {
        this(probabilities, Optional.empty(), fixed);
    }

    public static Distribution of(Normal normal, boolean fixed) {
        return new Distribution(List.of(), Optional.of(normal), fixed);
    }

    public static Distribution of(double... probabilities) {
        return new Distribution(Arrays.stream(probabilities).boxed().toList(), false);
    }

    /** Whether it is fixed, and says that an atom is false. */
    public boolean isNever() {
        return fixed && probabilities.size() == 2 && probabilities.get(1) == 0;
    }

    public double[] normalised() {
        double sum = probabilities.size() == 2
                ? 1
                : probabilities.stream().mapToDouble(p -> p).sum();
        return probabilities.stream().mapToDouble(p -> p / sum).toArray();
    }
}
