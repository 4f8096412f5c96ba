package dev.hunch.logic;

import java.util.Set;

/** What the data can tell about predicates that a model does not declare. */
public interface Vocabulary {
    /** The predicates that have facts. */
    Set<String> predicates();

    /** The constants at one argument of a predicate's facts. */
    Set<String> constants(String predicate, int argument);
}
