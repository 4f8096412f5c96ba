package dev.hunch.learn;

import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.logic.Predicate;

/** Atoms of the target in one world, each with a label. */
public record Examples(Evidence world, Predicate target, Relation atoms, Labels labels) {
    public String text(int atom) {
        return world.atom(target, atoms, atom);
    }
}
