package dev.hunch.query;

import dev.hunch.data.Relation;
import org.jspecify.annotations.Nullable;

/**
 * The atoms for which a query has a solution, each with its number of solutions.
 *
 * @param listed some of these may have the count 0
 * @param counts with none, each listed atom has one solution
 */
public record Answers(Relation listed, @Nullable CountRows counts) {
    public long count(int row) {
        return counts == null ? 1 : counts.get(counts.rowOf(row), 0);
    }

    public Relation atoms() {
        return counts == null ? listed : listed.select(row -> count(row) > 0);
    }
}
