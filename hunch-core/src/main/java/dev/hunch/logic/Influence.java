package dev.hunch.logic;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A checked statement. Its table's rows run through the influents' cases, and the last influent changes fastest.
 *
 * @param conditions its head has the resultant's keys
 * @param variants ways, which exclude each other, in which no influent is the resultant itself
 * @param table the rows that the model gives
 */
public record Influence(
        Statement statement,
        Query conditions,
        List<List<Literal>> variants,
        List<Cases> influents,
        Map<Integer, Distribution> table) {
    public Influence {
        variants = List.copyOf(variants);
        influents = List.copyOf(influents);
        table = Map.copyOf(table);
    }

    /** The queries whose counts add up to the number of instances. */
    public List<Query> instances() {
        return variants.stream().map(conditions::and).toList();
    }

    public int rows() {
        return stride(-1);
    }

    /** How many rows apart two neighbouring cases of an influent are. */
    public int stride(int influent) {
        return influents.stream().skip(influent + 1L).mapToInt(Cases::size).reduce(1, (a, b) -> a * b);
    }

    public int caseOf(int influent, int row) {
        return row / stride(influent) % influents.get(influent).size();
    }

    public List<String> names(int row) {
        return IntStream.range(0, influents.size())
                .mapToObj(i -> influents.get(i).names().get(caseOf(i, row)))
                .toList();
    }

    /** The row's values as a model writes them: {@code true, false}. */
    public String rowName(int row) {
        return String.join(", ", names(row));
    }

    public List<Atom> literals(int row) {
        return IntStream.range(0, influents.size())
                .mapToObj(i -> influents.get(i).literals().get(caseOf(i, row)))
                .toList();
    }

    public Influence withNumbers(Statement weighted, Map<Integer, Distribution> entries) {
        return new Influence(weighted, conditions, variants, influents, entries);
    }
}
