package dev.hunch.learn;

import java.io.Serializable;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A learned number, the rule that has it, and which of that rule's it is. */
public record Parameter(String rule, String name, double value) implements Serializable {
    /** In order, by rule, by name, and by how many before it have both the same. */
    public static Map<List<Object>, Parameter> byName(List<Parameter> parameters) {
        Map<List<String>, Integer> seen = new HashMap<>();
        Map<List<Object>, Parameter> named = new LinkedHashMap<>();
        for (Parameter own : parameters) {
            named.put(List.of(own.rule, own.name, seen.merge(List.of(own.rule, own.name), 1, Integer::sum)), own);
        }
        return named;
    }
}
