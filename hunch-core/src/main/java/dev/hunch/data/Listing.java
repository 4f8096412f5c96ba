package dev.hunch.data;

import java.util.List;

/** The atoms of one predicate that the data lists, and what it says of each. */
public record Listing(Relation atoms, List<Truth> truths) {
    public Listing {
        truths = List.copyOf(truths);
    }

    public Relation marked(Truth truth) {
        return atoms.select(row -> truths.get(row) == truth);
    }
}
