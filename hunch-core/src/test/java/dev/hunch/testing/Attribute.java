package dev.hunch.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The predicates of a {@link RandomSchool} that may be random. Their keys are pupils, and the last four are targets. */
public enum Attribute {
    CALM(1, ""),
    MOOD(1, "letter"),
    RAIN(0, ""),
    SCORE(1, "mark"),
    GRADE(1, "letter"),
    PAIR(2, ""),
    PASS(1, ""),
    RANK(1, "mark");

    final int arity;

    /** The type of the values, or empty for true and false. */
    final String type;

    Attribute(int arity, String type) {
        this.arity = arity;
        this.type = type;
    }

    boolean isBinary() {
        return type.isEmpty();
    }

    boolean isTarget() {
        return compareTo(GRADE) >= 0;
    }

    /** The lowest first, which is not their order as text. */
    List<String> levels() {
        return isBinary()
                ? List.of("false", "true")
                : type.equals("mark") ? List.of("2.5", "4", "10") : List.of("c", "b", "a");
    }

    /** An empty value is left out. A mood has its value first. */
    String atom(List<String> keys, String value) {
        List<String> terms = new ArrayList<>(keys);
        if (!isBinary() && !value.isEmpty()) {
            terms.add(this == MOOD ? 0 : arity, value);
        }
        return this + (terms.isEmpty() ? "" : "(" + String.join(",", terms) + ")");
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
