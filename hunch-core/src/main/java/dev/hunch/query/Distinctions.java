package dev.hunch.query;

import dev.hunch.data.Relation;
import java.util.List;

/**
 * What tells some atoms of a predicate apart. Two atoms are alike if neither is a single, and their objects are of one class at each
 * argument.
 *
 * @param classes by argument and id; it is -1 for an object that no candidate has there
 */
public record Distinctions(List<int[]> classes, Relation singles) {
    public static Distinctions ofObjects(List<int[]> classes) {
        return new Distinctions(classes, Relation.empty(classes.size()));
    }
}
