package dev.hunch.derive;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import dev.hunch.data.Column;
import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.logic.Calculation;
import dev.hunch.logic.Expression;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Query;
import dev.hunch.logic.Schema;
import dev.hunch.query.Engine;
import dev.hunch.run.Parallel;
import dev.hunch.text.Words;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Works out the facts of a {@link Calculation} in one world. Those that the data lists for its predicate stay. */
final class Calculator {
    /** Fewer rows than this do not repay another thread's compiling. */
    private static final int ROWS_PER_THREAD = 1 << 12;

    private final Predicate output;
    private final Engine engine;
    private final Faults faults;
    private final List<IntArrayList> columns;
    private final DoubleArrayList values = new DoubleArrayList();

    private Calculator(Predicate output, Engine engine, Faults faults) {
        this.output = output;
        this.engine = engine;
        this.faults = faults;
        columns =
                Stream.generate(IntArrayList::new).limit(output.keys().arity()).toList();
    }

    static Evidence derive(Calculation calculation, Schema schema, Evidence world, Faults faults) {
        Predicate output = calculation.output();
        var calculator = new Calculator(output, new Engine(world, schema), faults);
        Relation listed = world.relation(output.name());
        int[] tuple = new int[listed.arity()];
        for (int row = 0; row < listed.size(); row++) {
            listed.copy(row, tuple);
            calculator.add(
                    tuple, output.isNumeric() ? world.numbers(output.name()).values()[row] : 1);
        }
        calculation.rules().forEach(calculator::apply);
        Column facts = calculator.facts();
        return output.isNumeric() ? world.with(output.name(), facts) : world.with(output.name(), facts.keys());
    }

    private void apply(Calculation.Rule rule) {
        Query query = rule.query();
        List<String> variables = Stream.concat(
                        query.head().variables().stream(),
                        Expression.Test.sidesAnd(rule.tests(), rule.value()).flatMap(Expression::variables))
                .distinct()
                .toList();
        Relation rows = engine.answers(query.over(variables)).atoms();
        var evaluator = new Evaluator(
                engine,
                variables,
                query.types(),
                keys -> rows.project(keys.stream().mapToInt(variables::indexOf).toArray())
                        .relation(),
                faults);
        double[] found = values(rule, evaluator, rows);
        UnaryOperator<int[]> head = evaluator.tuple(query.head().terms(), output.types());
        int[] binding = new int[variables.size()];
        for (int row = 0; row < rows.size(); row++) {
            rows.copy(row, binding);
            add(head.apply(binding), found[row]);
        }
    }

    /** By row: the rule's value, or NaN. Each thread takes one run of rows, and their faults are kept in the order of the runs. */
    private double[] values(Calculation.Rule rule, Evaluator evaluator, Relation rows) {
        double[] found = new double[rows.size()];
        ToDoubleFunction<int[]> first = compile(rule, evaluator);
        int parts = Math.min(Parallel.threads(), rows.size() / ROWS_PER_THREAD + 1);
        int length = rows.size() / parts + 1;
        List<Faults> later = Parallel.map(parts, part -> {
            var own = new Faults();
            ToDoubleFunction<int[]> value = part == 0 ? first : compile(rule, new Evaluator(evaluator, own));
            int[] binding = new int[rows.arity()];
            for (int row = part * length; row < Math.min(found.length, (part + 1) * length); row++) {
                rows.copy(row, binding);
                found[row] = value.applyAsDouble(binding);
            }
            return own;
        });
        later.forEach(faults::addAll);
        return found;
    }

    private static ToDoubleFunction<int[]> compile(Calculation.Rule rule, Evaluator evaluator) {
        var passes = evaluator.tests(rule.tests());
        ToDoubleFunction<int[]> value = evaluator.number(rule.value().orElse(new Expression.Fixed(1)));
        return binding -> passes.test(binding) ? value.applyAsDouble(binding) : Double.NaN;
    }

    private void add(int[] keys, double value) {
        if (!Double.isNaN(value)) {
            for (int i = 0; i < keys.length; i++) {
                columns.get(i).add(keys[i]);
            }
            values.add(value);
        }
    }

    private Column facts() {
        Relation.Sorted sorted =
                Relation.sort(columns.stream().map(column -> column.buffer).toArray(int[][]::new), values.size());
        double[] numbers = new double[sorted.relation().size()];
        Arrays.fill(numbers, Double.NaN);
        for (int fact = 0; fact < values.size(); fact++) {
            int row = sorted.rowOf(fact);
            if (!Double.isNaN(numbers[row]) && numbers[row] != values.get(fact)) {
                throw output.place()
                        .error(
                                "in " + engine.world().name() + ", "
                                        + engine.world().atom(output, sorted.relation(), row)
                                        + " gets two numbers, " + Words.number(numbers[row]) + " and "
                                        + Words.number(values.get(fact)),
                                "Combine them with an aggregate such as sum{...}, or add an argument that tells them apart.");
            }
            numbers[row] = values.get(fact);
        }
        return new Column(sorted.relation(), numbers);
    }
}
