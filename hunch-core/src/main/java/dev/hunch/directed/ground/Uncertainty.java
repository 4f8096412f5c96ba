package dev.hunch.directed.ground;

import com.carrotsearch.hppc.IntArrayList;
import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.derive.Aggregation;
import dev.hunch.logic.Aggregator;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Cases;
import dev.hunch.logic.Clause;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Query;
import dev.hunch.logic.Schema;
import dev.hunch.network.Variables;
import dev.hunch.query.Arguments;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A world in which some variables have their levels, and the others are <em>open</em>. So is an aggregate that reads an open
 * one. Either is a <em>source</em>: a variable's number, or the complement of an aggregate's.
 */
public final class Uncertainty {
    private static final String POSSIBLE = "possible ";

    /** The open keys of a predicate or aggregator, and the source of each. */
    record Open(String relation, Relation keys, IntUnaryOperator source) {}

    /** The bindings that may hold, and for each the variable, level and sign of every open atom that it needs. */
    private record Aggregate(Aggregation aggregation, Relation bindings, int from, List<IntArrayList> needs) {}

    final Variables variables;
    private final Map<String, Open> open = new HashMap<>();
    private final List<Aggregate> aggregates = new ArrayList<>();
    private final int[] levels;
    private Evidence world;
    private Schema schema;

    /** For statements that read no variable. */
    Uncertainty(FociModel model, Evidence evidence, Variables variables) {
        this.variables = variables;
        levels = new int[0];
        world = evidence;
        schema = model.schema();
    }

    public Uncertainty(FociModel model, Evidence evidence, Variables variables, int[] levels) {
        this.variables = variables;
        this.levels = levels;
        world = evidence;
        schema = model.schema();
        for (Variables.Range range : variables.ranges) {
            String name = range.attribute.name();
            world = world.with(
                    name,
                    world.relation(name)
                            .union(range.part.atoms().select(row -> levels[range.variable(row)] == range.level(row))));
            int[] unknown = IntStream.range(range.first, range.end())
                    .filter(v -> levels[v] == Variables.UNKNOWN)
                    .toArray();
            declare(
                    range.attribute.keys(name),
                    range.keys.select(row -> levels[range.first + row] == Variables.UNKNOWN),
                    row -> unknown[row]);
        }
        for (Aggregator aggregator : model.aggregators()) {
            if (aggregator.inputs().stream()
                    .anyMatch(name -> variables.range(name).isPresent())) {
                var aggregation = new Aggregation(aggregator, schema, world);
                world = aggregation.derive(world);
                ground(aggregator, aggregation);
            }
        }
    }

    private void declare(Predicate keys, Relation rows, IntUnaryOperator source) {
        if (rows.size() > 0) {
            var own = new Open("open " + keys.name(), rows, source);
            open.put(keys.name(), own);
            schema = schema.plus(keys.renamed(own.relation()));
            world = world.with(own.relation(), rows);
        }
    }

    private void ground(Aggregator aggregator, Aggregation aggregation) {
        List<Atom> random = Clause.atoms(aggregator.bodies().get(0).body()).stream()
                .filter(atom -> open.containsKey(atom.predicate()))
                .toList();
        if (random.isEmpty()) {
            return;
        }
        for (Atom atom : random) {
            Variables.Range range = variables.range(atom.predicate()).orElseThrow();
            schema = schema.plus(range.attribute.predicate().renamed(POSSIBLE + atom.predicate()));
            Relation undecided = range.part.atoms().select(row -> levels[range.variable(row)] == Variables.UNKNOWN);
            world = world.with(
                    POSSIBLE + atom.predicate(),
                    world.relation(atom.predicate()).union(undecided));
        }
        UnaryOperator<Literal> relax = l -> l instanceof Atom atom && atom.positive() && random.contains(atom)
                ? atom.renamed(POSSIBLE + atom.predicate())
                : l;
        Relation bindings = Aggregation.bindings(
                aggregator.bodies().stream()
                        .map(body -> new Query(
                                body.head(), body.body().stream().map(relax).toList(), body.types()))
                        .toList(),
                schema,
                world);
        List<String> columns = aggregator.bodies().get(0).head().variables();
        var isOpen = new BitSet();
        int first = aggregates.size();
        int[] groups = {0};
        Relation keys = aggregation.group(bindings, (from, to) -> {
            List<IntArrayList> needs = IntStream.range(from, to)
                    .mapToObj(row -> needs(random, columns, bindings, row))
                    .toList();
            if (needs.stream().anyMatch(own -> !own.isEmpty())) {
                isOpen.set(groups[0]);
                aggregates.add(new Aggregate(aggregation, bindings, from, needs));
            }
            groups[0]++;
        });
        declare(aggregator.keys(), keys.select(isOpen::get), row -> ~(first + row));
    }

    private IntArrayList needs(List<Atom> atoms, List<String> columns, Relation bindings, int row) {
        var needs = new IntArrayList(3);
        for (Atom atom : atoms) {
            Variables.Range range = variables.range(atom.predicate()).orElseThrow();
            var arguments =
                    new Arguments(atom.terms(), range.attribute.predicate().types(), world, columns);
            int own = range.part.atoms().indexOf(arguments.of(bindings.tuple(row)));
            if (own >= 0 && levels[range.variable(own)] == Variables.UNKNOWN) {
                needs.add(range.variable(own), range.level(own), atom.positive() ? 1 : 0);
            }
        }
        return needs;
    }

    /** The known facts, with a relation for the keys of each {@link Open}. */
    Evidence world() {
        return world;
    }

    Schema schema() {
        return schema;
    }

    Optional<Open> open(Cases influent) {
        return Optional.ofNullable(open.get(influent.source()));
    }

    /** The case of an open aggregate under some levels, or −1 if it has none. */
    int caseOf(int source, int[] assigned) {
        Aggregate aggregate = aggregates.get(~source);
        int[] rows = new int[aggregate.needs().size()];
        int count = 0;
        for (int row = 0; row < rows.length; row++) {
            IntArrayList needs = aggregate.needs().get(row);
            boolean holds = true;
            for (int i = 0; i < needs.size(); i += 3) {
                holds &= (assigned[needs.get(i)] == needs.get(i + 1)) == (needs.get(i + 2) == 1);
            }
            if (holds) {
                rows[count++] = aggregate.from() + row;
            }
        }
        return aggregate.aggregation().caseOf(aggregate.bindings(), Arrays.copyOf(rows, count));
    }

    /** Hands over each open variable that a source reads, perhaps more than once. */
    void forEachVariable(int source, IntConsumer action) {
        if (source >= 0) {
            action.accept(source);
            return;
        }
        for (IntArrayList needs : aggregates.get(~source).needs()) {
            for (int i = 0; i < needs.size(); i += 3) {
                action.accept(needs.get(i));
            }
        }
    }
}
