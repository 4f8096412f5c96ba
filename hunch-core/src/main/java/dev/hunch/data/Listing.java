package dev.hunch.data;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The atoms of one predicate that the data lists, and what it says of each. Those of a numeric predicate are its keys.
 *
 * @param truths one for each atom, in a list that does not change
 * @param numbers the values of a numeric predicate, for the keys that are true
 */
public record Listing(Relation atoms, List<Truth> truths, Optional<Column> numbers) {
    public Listing(Relation atoms, List<Truth> truths) {
        this(atoms, truths, Optional.empty());
    }

    public Relation marked(Truth truth) {
        return atoms.select(row -> truths.get(row) == truth);
    }

    /** What it says of some of its atoms. */
    public Listing only(Relation some) {
        List<Truth> own = IntStream.range(0, some.size())
                .mapToObj(row -> truths.get(atoms.indexOf(some, row)))
                .toList();
        return new Listing(
                some, own, numbers.map(column -> column.select(row -> some.indexOf(column.keys(), row) >= 0)));
    }
}
