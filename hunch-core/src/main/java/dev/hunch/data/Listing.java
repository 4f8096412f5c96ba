package dev.hunch.data;

import java.util.List;
import java.util.stream.IntStream;

/** The atoms of one predicate that the data lists, and what it says of each. */
public record Listing(Relation atoms, List<Truth> truths) {
    public Listing {
        truths = List.copyOf(truths);
    }

    public Relation marked(Truth truth) {
        return atoms.select(row -> truths.get(row) == truth);
    }

    /** What it says of some of its atoms. */
    public Listing only(Relation some) {
        int[] tuple = new int[some.arity()];
        return new Listing(
                some,
                IntStream.range(0, some.size())
                        .mapToObj(row -> {
                            some.copy(row, tuple);
                            return truths.get(atoms.indexOf(tuple));
                        })
                        .toList());
    }
}
