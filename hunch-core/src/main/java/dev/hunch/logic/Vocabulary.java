package dev.hunch.logic;

import java.util.Set;

/** What the data can tell about predicates that a model does not declare. */
public interface Vocabulary {
    /** No data. */
    static Vocabulary none() {
        return new Vocabulary() {
            @Override
            public Set<String> predicates() {
                return Set.of();
            }

            @Override
            public Set<String> constants(Schema schema, String type) {
                return Set.of();
            }

            @Override
            public Set<String> constants(String predicate, int argument) {
                return Set.of();
            }
        };
    }

    /** The constants that the facts give one of a schema's types. */
    Set<String> constants(Schema schema, String type);

    /** The predicates that have facts. */
    Set<String> predicates();

    /** The constants at one argument of a predicate's facts. */
    Set<String> constants(String predicate, int argument);
}
