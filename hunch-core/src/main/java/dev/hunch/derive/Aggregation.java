package dev.hunch.derive;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.procedures.IntIntProcedure;
import dev.hunch.data.Domain;
import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.logic.Aggregator;
import dev.hunch.logic.Constants;
import dev.hunch.logic.Query;
import dev.hunch.logic.Schema;
import dev.hunch.query.Engine;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** Works out an aggregator's cases in one world. */
public final class Aggregation {

    private final Aggregator aggregator;
    private final Schema schema;
    private final Optional<Domain> subjects;

    /** By the subject's id, once it has been met. */
    private final Map<Integer, BigDecimal> numbers = new ConcurrentHashMap<>();

    public Aggregation(Aggregator aggregator, Schema schema, Evidence world) {
        this.aggregator = aggregator;
        this.schema = schema;
        subjects = aggregator
                .written()
                .subject()
                .map(term -> world.domain(
                        requireNonNull(aggregator.bodies().get(0).types().get(term.text()))));
    }

    /** The solutions of some bodies, in the order of their keys and then their subjects. */
    public static Relation bindings(List<Query> bodies, Schema schema, Evidence world) {
        return bodies.stream()
                .map(body -> new Engine(world, schema).answers(body).atoms())
                .reduce(Relation::union)
                .orElseThrow();
    }

    /** The distinct tuples of keys. The range of rows that has the bindings of each is reported in that order. */
    public Relation group(Relation bindings, IntIntProcedure ranges) {
        Relation.Sorted keys =
                bindings.project(IntStream.range(0, aggregator.keys().arity()).toArray());
        for (int from = 0, to = 0; from < bindings.size(); from = to) {
            while (to < bindings.size() && keys.rowOf(to) == keys.rowOf(from)) {
                to++;
            }
            ranges.apply(from, to);
        }
        return keys.relation();
    }

    /** The world with the predicates of all the cases worked out from it. */
    public Evidence derive(Evidence world) {
        Relation bindings = bindings(aggregator.bodies(), schema, world);
        var cases = new IntArrayList();
        Relation keys = group(
                bindings,
                (from, to) ->
                        cases.add(caseOf(bindings, IntStream.range(from, to).toArray())));
        Evidence derived = world;
        int empty = aggregator.emptyCase();
        for (int index = 0; index < aggregator.cases().size(); index++) {
            int own = index;
            derived = derived.with(
                    aggregator.outputs().get(index), keys.select(row -> (cases.get(row) == own) != (own == empty)));
        }
        return derived;
    }

    /** The case that some rows of one group give, or −1 if they give none. */
    public int caseOf(Relation bindings, int[] rows) {
        if (rows.length == 0) {
            return aggregator.emptyCase();
        }
        IntStream ids = Arrays.stream(rows)
                .map(row -> subjects.isPresent()
                        ? bindings.get(row, aggregator.keys().arity())
                        : row);
        return switch (aggregator.written().kind()) {
            case EXISTS -> 0;
            case COUNT ->
                aggregator.caseOf(
                        BigDecimal.valueOf(subjects.isPresent() ? ids.distinct().count() : rows.length), 1);
            case MIN ->
                aggregator.caseOf(
                        ids.mapToObj(this::number).min(BigDecimal::compareTo).orElseThrow(), 1);
            case MAX ->
                aggregator.caseOf(
                        ids.mapToObj(this::number).max(BigDecimal::compareTo).orElseThrow(), 1);
            case SUM -> aggregator.caseOf(ids.mapToObj(this::number).reduce(BigDecimal.ZERO, BigDecimal::add), 1);
            case MEAN ->
                aggregator.caseOf(ids.mapToObj(this::number).reduce(BigDecimal.ZERO, BigDecimal::add), rows.length);
            case MODE -> mode(ids);
            case SHARE -> throw new IllegalStateException("a share is calculated");
        };
    }

    /** Of equally common values, the lowest. */
    private int mode(IntStream ids) {
        int[] counts = new int[aggregator.cases().size()];
        ids.forEach(
                id -> counts[aggregator.cases().indexOf(subjects.orElseThrow().name(id))]++);
        return IntStream.range(0, counts.length)
                .reduce((best, next) -> counts[next] > counts[best] ? next : best)
                .orElseThrow();
    }

    private BigDecimal number(int id) {
        return numbers.computeIfAbsent(id, key -> {
            String name = subjects.orElseThrow().name(id);
            if (!Constants.isNumber(name)) {
                throw aggregator
                        .written()
                        .place()
                        .error(
                                "'" + aggregator.written().place().text()
                                        + "' takes numbers, and here it meets the constant " + name,
                                "Make each value a number, or use mode or count.");
            }
            return new BigDecimal(name);
        });
    }
}
