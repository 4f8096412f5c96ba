package dev.hunch.logic;

import dev.hunch.text.Place;
import java.util.List;

/** A predicate and the types of its arguments. Its place is its declaration, or else its first use. */
public record Predicate(String name, List<String> types, Place place) {
    public Predicate {
        types = List.copyOf(types);
    }

    public int arity() {
        return types.size();
    }

    /** The declaration, as both languages write it. */
    @Override
    public String toString() {
        return applied(name, types, ", ");
    }

    /** {@code name(a, b)}, or the name alone for a proposition. */
    public static String applied(String name, List<String> arguments, String separator) {
        return arguments.isEmpty() ? name : name + "(" + String.join(separator, arguments) + ")";
    }
}
