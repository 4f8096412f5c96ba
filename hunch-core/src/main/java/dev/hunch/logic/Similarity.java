package dev.hunch.logic;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The pairs of constants that are alike: whose similarity is at least a threshold, or whose distance is at most that.
 *
 * @param sets for the Jaccard index, the predicate whose second arguments make each constant's set
 * @param strict whether a pair must pass the threshold, and not just reach it
 */
public record Similarity(Predicate output, Measure measure, Optional<String> sets, double threshold, boolean strict)
        implements Derivation {
    public enum Measure {
        JACCARD("Jaccard"),
        EDIT_DISTANCE("EditDistance"),
        JARO_WINKLER("JaroWinkler");

        private final String word;

        Measure(String word) {
            this.word = word;
        }

        public static Optional<Measure> named(String name) {
            return Arrays.stream(values())
                    .filter(measure -> measure.word.equalsIgnoreCase(name))
                    .findFirst();
        }

        public String word() {
            return word;
        }
    }

    @Override
    public List<String> outputs() {
        return List.of(output.name());
    }

    @Override
    public Set<String> inputs() {
        return sets.map(Set::of).orElse(Set.of());
    }
}
