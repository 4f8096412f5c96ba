package dev.hunch.logic;

import dev.hunch.text.Place;
import dev.hunch.text.Placed;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A checked statement. Its table's rows run through the influents' cases, and the last influent changes fastest.
 *
 * @param conditions its head has the resultant's keys
 * @param variants ways, which exclude each other, in which no influent is the resultant itself
 * @param table the rows that the model gives
 * @param slopes the influents that have a slope, which are not among those that pick a row
 */
public record Influence(
        Statement statement,
        Query conditions,
        List<List<Literal>> variants,
        List<Cases> influents,
        Map<Integer, Distribution> table,
        List<Slope> slopes,
        Template template)
        implements Placed {
    /** The most free probabilities in one table. */
    public static final int MAX_NUMBERS = 4096;

    /** The inner rule that multiplies the instances' distributions. */
    public static final String PRODUCT = "Product";

    /** The name of the only row of a table that has no influent, or only slopes. */
    public static final String BASE = "base";

    public Influence {
        variants = List.copyOf(variants);
        influents = List.copyOf(influents);
        table = Map.copyOf(table);
        slopes = List.copyOf(slopes);
    }

    @Override
    public Place place() {
        return statement.place();
    }

    public boolean isProduct() {
        return statement.innerRule().text().equalsIgnoreCase(PRODUCT);
    }

    /** Whether its instances' distributions are worked out in logarithms, so that the counts of its rows do not settle them. */
    public boolean isLogistic() {
        return !slopes.isEmpty() || !template.isEmpty() || isProduct();
    }

    /** Whether it has no number for learning to find. */
    public boolean isFixed() {
        return statement.hasFixedWeight()
                && !statement.hasTerms()
                && table.values().stream().filter(Distribution::fixed).count() == rows();
    }

    /** Whether the row is fixed at 0, so that an instance on it can never make the resultant true. */
    public boolean isIdle(int row) {
        Distribution entry = table.get(row);
        return entry != null && entry.isNever();
    }

    /** The numbers that pick a row. */
    public List<Binning> binnings() {
        return influents.stream()
                .flatMap(influent -> influent.binning().stream())
                .toList();
    }

    /** The queries whose counts add up to the number of instances. */
    public List<Query> instances() {
        return variants.stream().map(conditions::and).toList();
    }

    /** Those for the instances on one row of its table. */
    public List<Query> instances(int row) {
        return instances().stream().map(variant -> variant.and(literals(row))).toList();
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
        return rowName(Collections.nCopies(template.variables().size(), Template.ANY), row);
    }

    /** The same in the template's copy for some constants. */
    public String rowName(List<String> constants, int row) {
        List<String> names = Lists.concat(constants, names(row));
        return names.isEmpty() ? BASE : String.join(", ", names);
    }

    public List<Atom> literals(int row) {
        return IntStream.range(0, influents.size())
                .mapToObj(i -> influents.get(i).literals().get(caseOf(i, row)))
                .toList();
    }

    public Influence withNumbers(Statement weighted, Map<Integer, Distribution> entries) {
        return new Influence(weighted, conditions, variants, influents, entries, slopes, template);
    }

    public Influence withTerms(List<Slope> lines, Template copies) {
        return new Influence(statement, conditions, variants, influents, table, lines, copies);
    }

    Influence withCuts(Map<String, Binning> cut) {
        if (influents.stream().noneMatch(influent -> cut.containsKey(influent.source()))) {
            return this;
        }
        List<Cases> cases = influents.stream()
                .map(own -> Optional.ofNullable(cut.get(own.source()))
                        .map(binning -> binning.cases(own.trend()))
                        .orElse(own))
                .toList();
        return new Influence(statement, conditions, variants, cases, Map.of(), slopes, template.with(List.of()));
    }
}
