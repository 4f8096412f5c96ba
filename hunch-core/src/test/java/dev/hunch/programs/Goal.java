package dev.hunch.programs;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** An atom of a random program. A term that a binding lacks is a constant. */
record Goal(String predicate, List<String> terms) {
    Goal(String predicate, String... terms) {
        this(predicate, List.of(terms));
    }

    String under(Map<String, String> binding) {
        return terms.isEmpty()
                ? predicate
                : terms.stream()
                        .map(term -> binding.getOrDefault(term, term))
                        .collect(Collectors.joining(",", predicate + "(", ")"));
    }

    @Override
    public String toString() {
        return under(Map.of());
    }
}
