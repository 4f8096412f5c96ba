package dev.hunch.directed.account;

import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.directed.ground.InstanceValues;
import dev.hunch.learn.Reading;
import dev.hunch.learn.Reason;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Distribution;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Quantity;
import dev.hunch.logic.Query;
import dev.hunch.logic.Slope;
import dev.hunch.logic.Template;
import dev.hunch.query.Witnesses;
import dev.hunch.syntax.Prose;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The instances of a statement for one atom, with the facts and the numbers that they rest on.
 *
 * @param keys the atom's variable alone
 * @param level that of the atom's value
 */
record StatementGrounds(FociModel model, StatementReading reading, Evidence world, Relation keys, int level) {
    /** Of the values that a number or a template's variable has in the instances, so many are told of. */
    private static final int MOST_VALUES = 5;

    List<Reason.Grounds> all() {
        List<Reason.Grounds> grounds = new ArrayList<>();
        for (int row = 0; row < reading.influence().rows(); row++) {
            List<Query> instances = reading.influence().instances(row);
            Witnesses found = witnesses(instances);
            if (found.count() > 0) {
                List<Atom> facts = new ArrayList<>(found.atoms());
                summarised(instances)
                        .forEach(more -> facts.addAll(witnesses(more).atoms()));
                grounds.add(Reason.Grounds.of(describe(row), found.count(), model.written(facts)));
                grounds.addAll(copies(row));
            }
        }
        reading.influence().binnings().forEach(binning -> grounds.addAll(values(binning.number(), x -> "")));
        for (Slope slope : reading.influence().slopes()) {
            Slope.Line line = reading.numbers().line(reading.target(), reading.influence(), slope);
            String scale = reading.numbers().slopeUnit() == Reading.Unit.SHIFT ? "mean" : "log-odds";
            grounds.addAll(
                    values(slope.number(), x -> ", which adds " + Words.brief(line.at(x, level)) + " to the " + scale));
        }
        return grounds;
    }

    private Witnesses witnesses(List<Query> queries) {
        return Witnesses.of(world, model.schema(), reading.target().keys(""), keys, queries);
    }

    /** For each aggregate among the influents, queries whose solutions are what it summarises in these instances. */
    private Stream<List<Query>> summarised(List<Query> instances) {
        return model.aggregators().stream()
                .filter(aggregator -> reading.influence().influents().stream()
                        .anyMatch(influent ->
                                influent.source().equals(aggregator.keys().name())))
                .map(aggregator -> aggregator.bodies().stream()
                        .flatMap(body -> instances.stream().map(instance -> {
                            Map<String, String> types = new HashMap<>(body.types());
                            types.putAll(instance.types());
                            return new Query(instance.head(), Lists.concat(instance.body(), body.body()), types)
                                    .withoutUnusedVariables();
                        }))
                        .toList());
    }

    private String describe(int row) {
        List<String> states = reading.states(row);
        String when = IntStream.range(0, states.size())
                .mapToObj(i -> reading.influents().get(i).subject() + " is " + states.get(i))
                .collect(Collectors.joining(", and "));
        List<Double> numbers = reading.numbers().row(reading.target(), reading.influence(), row);
        int column = reading.target().isBinary() ? 0 : level;
        String gives = numbers.isEmpty()
                ? "no weight"
                : Words.lower(reading.numbers()
                                .columns(reading.target())
                                .get(column)
                                .unit()) + " " + Words.brief(numbers.get(column));
        if (!reading.marked().isEmpty()) {
            return when.isEmpty() ? "in all" : "where " + when;
        }
        return (when.isEmpty() ? "with " : "where " + when + ", with ") + gives;
    }

    /** The copies of a template that instances on a row have. Those that move the atom furthest from the shared row come first. */
    private List<Reason.Grounds> copies(int row) {
        Influence influence = reading.influence();
        Template template = influence.template();
        if (template.isEmpty() || !reading.numbers().areInTheModel()) {
            return List.of();
        }
        Map<List<String>, Long> counts = new HashMap<>();
        for (Query query : influence.instances(row)) {
            var instances =
                    new InstanceValues(world, model.schema(), reading.target(), keys, query, template.variables());
            List<List<String>> constants = instances.constants(template);
            IntStream.range(0, instances.size())
                    .forEach(i -> counts.merge(constants.get(i), instances.times(i), Long::sum));
        }
        double shared = probability(influence.table(), row);
        return template.copies().stream()
                .filter(copy ->
                        counts.containsKey(copy.constants()) && copy.table().containsKey(row))
                .sorted(Comparator.comparingDouble(
                        copy -> -Math.abs(Math.log(probability(copy.table(), row) / shared))))
                .limit(MOST_VALUES)
                .map(copy -> Reason.Grounds.of(
                        "where " + String.join(", ", reading.marked()) + " is " + String.join(", ", copy.constants())
                                + ", with probability " + Words.brief(probability(copy.table(), row)) + " in place of "
                                + Words.brief(shared),
                        counts.getOrDefault(copy.constants(), 0L),
                        List.of()))
                .toList();
    }

    private double probability(Map<Integer, Distribution> table, int row) {
        return Objects.requireNonNull(table.get(row)).probabilities().get(level);
    }

    private List<Reason.Grounds> values(Quantity number, DoubleFunction<String> effect) {
        Map<Double, Long> counts = new TreeMap<>();
        for (Query query : reading.influence().instances()) {
            var instances = new InstanceValues(
                    world,
                    model.schema(),
                    reading.target(),
                    keys,
                    query,
                    number.atom().terms());
            double[] values = instances.numbers(number);
            IntStream.range(0, values.length).forEach(i -> counts.merge(values[i], instances.times(i), Long::sum));
        }
        return counts.entrySet().stream()
                .limit(MOST_VALUES)
                .map(each -> Reason.Grounds.of(
                        "where " + Prose.term(number.written()) + " is "
                                + (each.getKey().isNaN() ? "missing" : Words.brief(each.getKey()))
                                + effect.apply(each.getKey()),
                        each.getValue(),
                        List.of()))
                .toList();
    }
}
