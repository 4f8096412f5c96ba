package dev.hunch.derive;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.sorting.IndirectSort;
import dev.hunch.data.Relation;
import dev.hunch.logic.Clause;
import dev.hunch.logic.Expression;
import dev.hunch.logic.Literal;
import dev.hunch.query.Engine;
import dev.hunch.query.Question;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/**
 * An aggregate whose tests cut a range out of one number, its <em>axis</em>, as {@code W < T, T - W <= 90} do. The bindings are
 * joined and sorted once. Each tuple of keys then costs a few binary searches and a difference of running sums, or a walk up a
 * tree of extremes. Only where something else depends on the keys is the range read row by row.
 */
final class Window {
    /**
     * @param loose the keys that no atom has
     * @param inner the tests that need no loose key
     * @param starts the tests that hold from some point of the axis on
     * @param ends those that hold up to some point
     * @param rest the other tests
     */
    record Shape(
            Set<String> loose,
            Expression axis,
            List<Expression.Test> inner,
            List<Expression.Test> starts,
            List<Expression.Test> ends,
            List<Expression.Test> rest) {
        static Optional<Shape> of(Expression.Aggregate aggregate) {
            List<Literal> literals = aggregate.body().body();
            Set<String> keys = aggregate.variables().collect(Collectors.toSet());
            Set<String> loose = new HashSet<>(keys);
            Clause.variables(literals).forEach(loose::remove);
            List<Expression.Test> inner = new ArrayList<>();
            List<Expression.Test> starts = new ArrayList<>();
            List<Expression.Test> ends = new ArrayList<>();
            List<Expression.Test> rest = new ArrayList<>();
            Optional<Edge> axis = Optional.empty();
            for (Expression.Test test : aggregate.tests()) {
                if (test.variables().noneMatch(loose::contains)) {
                    inner.add(test);
                    continue;
                }
                Optional<Edge> edge = Edge.of(test, keys, loose);
                axis = axis.or(() -> edge);
                if (edge.isPresent() && edge.get().isAlong(axis.orElseThrow())) {
                    (edge.get().rises() ? starts : ends).add(test);
                } else {
                    rest.add(test);
                }
            }
            return axis.map(found -> new Shape(loose, found.axis(), inner, starts, ends, rest));
        }
    }

    private final Expression.Aggregate aggregate;
    private final Shape shape;
    private final List<String> variables;
    private final Evaluator evaluator;
    private final int[] binding;

    /** The variables of the rows, the keys that atoms have first, and the place of each in a binding. */
    private final List<String> columns;

    private final int[] slots;

    /** The variables start with the keys, and are those of the evaluator. */
    Window(Expression.Aggregate aggregate, Shape shape, List<String> variables, Evaluator evaluator) {
        this.aggregate = aggregate;
        this.shape = shape;
        this.variables = variables;
        this.evaluator = evaluator;
        binding = new int[variables.size()];
        columns =
                variables.stream().filter(name -> !shape.loose().contains(name)).toList();
        slots = columns.stream().mapToInt(variables::indexOf).toArray();
    }

    void addTo(Totals totals, Engine engine, Relation asked) {
        int[] shared = Arrays.stream(slots).filter(slot -> slot < asked.arity()).toArray();
        Relation.Sorted groups = asked.project(shared);
        Question join = new Question(engine, aggregate.body().over(columns).withoutUnusedVariables())
                .within(
                        "asked keys",
                        Arrays.stream(shared).mapToObj(variables::get).toList(),
                        groups.relation());
        var line = new Line(join.answers().atoms(), groups.relation());
        var started = evaluator.tests(shape.starts());
        var ended = evaluator.tests(shape.ends()).negate();
        var passes = evaluator.tests(shape.rest());
        for (int key = 0; key < asked.size(); key++) {
            asked.copy(key, binding);
            int group = groups.rowOf(key);
            int from = line.first(line.starts[group], line.starts[group + 1], started);
            int to = line.first(from, line.starts[group + 1], ended);
            if (line.running.isEmpty()) {
                for (int index = from; index < to; index++) {
                    line.load(line.order[index]);
                    if (passes.test(binding)) {
                        totals.add(key, line.subject.applyAsDouble(binding));
                    }
                }
                totals.close();
            } else if (from < to) {
                totals.set(key, to - from, line.running.get().total(group, from, to));
            }
        }
    }

    /** The bindings of the body, by group and then along the axis. */
    private final class Line {
        final Relation rows;
        final int[] order;

        /** By group: its first index in the order. One more closes the last. */
        final int[] starts;

        final ToDoubleFunction<int[]> subject =
                evaluator.number(aggregate.subject().orElse(new Expression.Fixed(1)));
        final Optional<Running> running;

        Line(Relation rows, Relation groups) {
            this.rows = rows;
            boolean whole = shape.rest().isEmpty()
                    && aggregate.subject().stream()
                            .flatMap(Expression::variables)
                            .noneMatch(shape.loose()::contains);
            var passes = evaluator.tests(shape.inner());
            ToDoubleFunction<int[]> axis = evaluator.number(shape.axis());
            double[] positions = new double[rows.size()];
            double[] subjects = new double[rows.size()];
            int[] groupOf = new int[rows.size()];
            int[] tuple = new int[rows.arity()];
            starts = new int[groups.size() + 1];
            var kept = new IntArrayList();
            for (int row = 0; row < rows.size(); row++) {
                load(row);
                if (passes.test(binding)) {
                    positions[row] = axis.applyAsDouble(binding);
                    subjects[row] = whole ? subject.applyAsDouble(binding) : 0;
                    if (!Double.isNaN(positions[row]) && !Double.isNaN(subjects[row])) {
                        rows.copy(row, tuple);
                        groupOf[row] = groups.indexOf(tuple);
                        starts[groupOf[row] + 1]++;
                        kept.add(row);
                    }
                }
            }
            for (int group = 0; group < groups.size(); group++) {
                starts[group + 1] += starts[group];
            }
            order = IndirectSort.mergesort(
                    kept.toArray(),
                    (a, b) -> groupOf[a] != groupOf[b]
                            ? groupOf[a] - groupOf[b]
                            : Double.compare(positions[a], positions[b]));
            running = whole
                    ? Running.of(
                            aggregate,
                            Arrays.stream(order)
                                    .mapToDouble(row -> subjects[row])
                                    .toArray(),
                            starts)
                    : Optional.empty();
        }

        void load(int row) {
            for (int column = 0; column < slots.length; column++) {
                binding[slots[column]] = rows.get(row, column);
            }
        }

        /** The first index of a range at which a test holds, given that it then holds at all later ones. */
        int first(int from, int to, java.util.function.Predicate<int[]> test) {
            int low = from;
            int high = to;
            while (low < high) {
                int middle = (low + high) >>> 1;
                load(order[middle]);
                if (test.test(binding)) {
                    high = middle;
                } else {
                    low = middle + 1;
                }
            }
            return low;
        }
    }
}
