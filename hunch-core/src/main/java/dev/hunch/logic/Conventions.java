package dev.hunch.logic;

import dev.hunch.common.Dialect;
import dev.hunch.text.Place;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What a Markov logic program keeps of the tool that it was written for, beyond its formulas.
 *
 * @param syntax the dialect of its text, unless nothing said and Alchemy's was assumed
 * @param worlds the tool by whose rules its evidence is read; a learned file has Alchemy's syntax, and keeps these rules
 * @param closed the predicates whose unlisted atoms are false whatever those rules say
 * @param unique by the place of a template: the marked variables whose constants are chosen as a set, and not in every order
 */
public record Conventions(
        Optional<Dialect> syntax, Dialect worlds, List<String> closed, Map<Place, List<String>> unique) {
    public static final Conventions NONE = new Conventions(Optional.empty(), Dialect.ALCHEMY, List.of(), Map.of());

    public Conventions {
        closed = List.copyOf(closed);
        unique = Map.copyOf(unique);
    }

    /**
     * Whether inference takes the unlisted atoms of a predicate to be unknown.
     *
     * @param listed the predicates that have facts in the world
     * @param soft those that have soft evidence there
     */
    boolean leaveOpen(String predicate, Set<String> listed, Set<String> soft) {
        return switch (worlds) {
            case ALCHEMY -> false;
            case TUFFY -> !closed.contains(predicate) || soft.contains(predicate);
            case PROBCOG, PRACMLN -> !closed.contains(predicate);
            case LOMRF -> !closed.contains(predicate) && !listed.contains(predicate);
        };
    }
}
