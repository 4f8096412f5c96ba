package dev.hunch.derive;

import dev.hunch.data.Column;
import dev.hunch.data.Domain;
import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.logic.Arithmetic;
import dev.hunch.logic.Constants;
import dev.hunch.logic.Expression;
import dev.hunch.logic.Term;
import dev.hunch.query.Arguments;
import dev.hunch.query.Engine;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Compiles expressions to functions of a binding, which has an id for each of some variables. No value is NaN. */
final class Evaluator {
    private final Engine engine;
    private final Evidence world;
    private final List<String> variables;
    private final Map<String, String> types;
    private final Function<List<String>, Relation> demand;
    private final Faults faults;

    /** An aggregate that a variable names is worked out once, however often the variable is used. */
    private final IdentityHashMap<Expression.Aggregate, Column> aggregates;

    private final PairScores scores;

    /** {@code demand} gives at least all the tuples that some of the variables will be bound to. */
    Evaluator(
            Engine engine,
            List<String> variables,
            Map<String, String> types,
            Function<List<String>, Relation> demand,
            Faults faults) {
        this.engine = engine;
        world = engine.world();
        this.variables = variables;
        this.types = types;
        this.demand = demand;
        this.faults = faults;
        aggregates = new IdentityHashMap<>();
        scores = new PairScores(engine.schema(), world);
    }

    /** For another thread, which may compile only what the first evaluator has compiled already. */
    Evaluator(Evaluator first, Faults faults) {
        engine = first.engine;
        world = first.world;
        variables = first.variables;
        types = first.types;
        demand = first.demand;
        aggregates = first.aggregates;
        scores = first.scores;
        this.faults = faults;
    }

    /** Whether all the tests hold. They are tried in order, so an earlier one can guard a later one's division. */
    java.util.function.Predicate<int[]> tests(List<Expression.Test> tests) {
        java.util.function.Predicate<int[]> all = binding -> true;
        for (Expression.Test test : tests) {
            ToDoubleFunction<int[]> left = number(test.left());
            ToDoubleFunction<int[]> right = number(test.right());
            all = all.and(binding -> test.holds(left.applyAsDouble(binding), right.applyAsDouble(binding)));
        }
        return all;
    }

    ToDoubleFunction<int[]> number(Expression expression) {
        if (expression instanceof Expression.Fixed fixed) {
            return binding -> fixed.value();
        }
        if (expression instanceof Expression.Reading reading) {
            return reading(reading);
        }
        if (expression instanceof Expression.Operation operation) {
            return operation(operation);
        }
        if (expression instanceof Expression.Value value) {
            String name = value.keys().predicate();
            return lookup(
                    world.numbers(name),
                    value.keys().terms(),
                    engine.schema().predicate(name).types());
        }
        if (expression instanceof Expression.Score score) {
            UnaryOperator<int[]> pair = tuple(score.pair(), score.types());
            ToDoubleFunction<int[]> measure = scores.of(score);
            return binding -> measure.applyAsDouble(pair.apply(binding));
        }
        var aggregate = (Expression.Aggregate) expression;
        List<String> keys = aggregate.variables().toList();
        Column values = aggregates.computeIfAbsent(
                aggregate, own -> new Summary(own, engine, demand.apply(keys), faults).values());
        return lookup(
                values,
                aggregate.body().head().terms(),
                keys.stream().map(this::typeOf).toList());
    }

    private ToDoubleFunction<int[]> lookup(Column column, List<Term> keys, List<String> keyTypes) {
        UnaryOperator<int[]> tuple = tuple(keys, keyTypes);
        return binding -> column.find(tuple.apply(binding));
    }

    /** The ids of some terms, in an array that is used again. */
    UnaryOperator<int[]> tuple(List<Term> terms, List<String> termTypes) {
        return new Arguments(terms, termTypes, world, variables)::of;
    }

    private ToDoubleFunction<int[]> reading(Expression.Reading reading) {
        int slot = slot(reading.variable());
        Domain domain = world.domain(typeOf(reading.variable()));
        return switch (reading.kind()) {
            case ID -> binding -> binding[slot];
            case DATE -> binding -> Math.rint(domain.days(binding[slot]) * Expression.DAY);
            case TEXT -> {
                double[] numbers = domain.names().stream()
                        .mapToDouble(name -> Constants.isNumber(name) ? Double.parseDouble(name) : Double.NaN)
                        .toArray();
                yield binding -> {
                    if (!Double.isFinite(numbers[binding[slot]])) {
                        throw reading.place()
                                .error(
                                        reading.variable() + " must be a number, and in " + world.name()
                                                + " it meets the constant " + domain.name(binding[slot]),
                                        reading.place().origin().isPresent()
                                                ? "Put an atom in the body that holds only for numbers."
                                                : "Declare the argument as #number or #date, and mend the data.");
                    }
                    return numbers[binding[slot]];
                };
            }
        };
    }

    private ToDoubleFunction<int[]> operation(Expression.Operation operation) {
        Arithmetic operator = operation.operator();
        ToDoubleFunction<int[]> first = number(operation.operands().get(0));
        ToDoubleFunction<int[]> second =
                operator.arity() == 2 ? number(operation.operands().get(1)) : binding -> 0;
        return binding -> {
            double a = first.applyAsDouble(binding);
            double b = second.applyAsDouble(binding);
            if (Double.isNaN(a) || Double.isNaN(b)) {
                return Double.NaN;
            }
            double result = operator.apply(a, b);
            if (Double.isFinite(result) || operator == Arithmetic.SHARE) {
                return result + 0.0; // -0 is 0
            }
            return faults.at(operation.place(), () -> operator.fault(a, b) + example(operation, binding));
        };
    }

    private String example(Expression expression, int[] binding) {
        String values = expression
                .variables()
                .distinct()
                .map(name -> name + " = " + world.domain(typeOf(name)).name(binding[slot(name)]))
                .collect(Collectors.joining(", "));
        return values.isEmpty() ? "" : ", as for " + values;
    }

    private int slot(String variable) {
        int slot = variables.indexOf(variable);
        if (slot < 0) {
            throw new IllegalArgumentException(variable + " is not bound");
        }
        return slot;
    }

    private String typeOf(String variable) {
        return Objects.requireNonNull(types.get(variable), variable);
    }
}
