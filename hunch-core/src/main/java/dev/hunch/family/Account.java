package dev.hunch.family;

import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.learn.Reading;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Schema;
import java.util.List;
import java.util.Set;

/** What a model with numbers can tell a reader: its rules in words, and why it gives an atom its probability. */
public interface Account {
    Schema schema();

    /** The world with what this model derives from its own cuts, and from the labels that the world was given. */
    default Evidence derive(Evidence world) {
        return world;
    }

    /** The plots of effects run across the numbers that the world has. */
    List<Reading> rules(Evidence world, Set<String> targets);

    /** As {@link Family.Checked#reasons}, but in the words of {@link #rules}, and with only the user's own predicates among the facts. */
    Family.Reasons reasons(Evidence with, Evidence without, Predicate target, Relation atom);
}
