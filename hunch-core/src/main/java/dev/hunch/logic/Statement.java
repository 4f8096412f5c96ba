package dev.hunch.logic;

import dev.hunch.text.Place;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A first-order conditional influence statement.
 *
 * @param table P(resultant) for each row of the influents' values, or empty if the model gives no table
 */
public record Statement(
        List<Literal> conditions,
        List<Atom> influents,
        Name innerRule,
        Atom resultant,
        Optional<Weight> weight,
        List<Double> table,
        List<String> comments,
        Place place) {

    /** The most influents in a statement, whose table then has 4,096 rows. */
    public static final int MAX_INFLUENTS = 12;

    public record Weight(double value, Place place) {}

    public Statement {
        conditions = List.copyOf(conditions);
        influents = List.copyOf(influents);
        table = List.copyOf(table);
        comments = List.copyOf(comments);
    }

    public int rows() {
        return 1 << influents.size();
    }

    /** The influents' values on a row. Rows run from all true to all false, and the last influent changes fastest. */
    public List<Boolean> values(int row) {
        int last = influents.size() - 1;
        return IntStream.rangeClosed(0, last)
                .mapToObj(i -> ((row >> (last - i)) & 1) == 0)
                .toList();
    }

    /** The row's values as a model writes them: {@code true, false}. */
    public String rowName(int row) {
        return String.join(", ", values(row).stream().map(String::valueOf).toList());
    }

    /** Each influent as it is or negated, as the row has it. */
    public List<Atom> literals(int row) {
        List<Boolean> values = values(row);
        return IntStream.range(0, influents.size())
                .mapToObj(
                        i -> values.get(i) ? influents.get(i) : influents.get(i).negate())
                .toList();
    }

    public Statement withNumbers(Optional<Weight> newWeight, List<Double> newTable) {
        return new Statement(conditions, influents, innerRule, resultant, newWeight, newTable, comments, place);
    }
}
