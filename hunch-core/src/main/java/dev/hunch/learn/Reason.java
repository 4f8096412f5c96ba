package dev.hunch.learn;

import dev.hunch.logic.Atom;
import dev.hunch.logic.Notation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What one rule adds to an atom's probability or log-odds, and the groundings through which it does. */
public record Reason(String rule, String place, double contribution, List<Grounds> grounds) {
    /**
     * Groundings that are alike.
     *
     * @param facts for each of the first few, its true facts
     * @param atoms those facts, each by itself
     */
    public record Grounds(String description, long count, List<String> facts, List<Atom> atoms) {
        /** With no facts, or only some that are no atoms. */
        public Grounds(String description, long count, List<String> facts) {
            this(description, count, facts, List.of());
        }

        /** With a line for each fact. */
        public static Grounds of(String description, long count, List<Atom> atoms) {
            Map<String, Atom> distinct = new LinkedHashMap<>();
            atoms.forEach(atom -> distinct.putIfAbsent(Notation.plain().literal(atom), atom));
            return new Grounds(description, count, List.copyOf(distinct.keySet()), List.copyOf(distinct.values()));
        }
    }
}
