package dev.hunch.directed.account;

import dev.hunch.data.Evidence;
import dev.hunch.learn.Reading;
import dev.hunch.logic.Attribute;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Quantity;
import dev.hunch.logic.Slope;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How a statement's numbers follow its numeric influents: a straight line for a slope, and steps for bins. */
record StatementEffects(StatementReading reading, Evidence world) {
    List<Reading.Effect> all() {
        return Stream.concat(
                        IntStream.range(0, reading.influents().size()).mapToObj(this::steps),
                        reading.influence().slopes().stream().map(this::line))
                .filter(effect -> !effect.curves().isEmpty())
                .toList();
    }

    private Reading.Effect line(Slope slope) {
        Attribute target = reading.target();
        Slope.Line line = reading.numbers().line(target, reading.influence(), slope);
        List<Double> ends = ends(slope.number());
        Map<String, List<List<Double>>> curves = new LinkedHashMap<>();
        for (int level = target.isBinary() ? 1 : 0; level < target.values().size() && !ends.isEmpty(); level++) {
            int own = level;
            curves.put(
                    target.isBinary() ? "" : target.values().get(level),
                    ends.stream().map(x -> List.of(x, line.at(x, own))).toList());
        }
        return new Reading.Effect(
                StatementReading.subject(slope), reading.numbers().slopeUnit(), curves);
    }

    private List<Double> ends(Quantity number) {
        return Reading.Effect.across(world.numbers(number.atom().predicate()).values(), 1);
    }

    /** A curve for each column, and for each state of the other influents. */
    private Reading.Effect steps(int index) {
        Influence influence = reading.influence();
        InfluentWords influent = reading.influents().get(index);
        List<Reading.Column> columns = reading.numbers().columns(reading.target());
        List<Double> edges = edges(index);
        Map<String, List<List<Double>>> curves = new LinkedHashMap<>();
        for (int row = 0; row < influence.rows() && !edges.isEmpty(); row++) {
            int bin = influence.caseOf(index, row);
            List<Double> numbers = reading.numbers().row(reading.target(), influence, row);
            for (int column = 0; column < numbers.size() && columns.get(column).unit() != Reading.Unit.SD; column++) {
                List<String> name = new ArrayList<>(reading.states(row));
                name.set(index, "");
                name.add(0, columns.get(column).value());
                name.removeIf(String::isEmpty);
                double y = numbers.get(column);
                curves.computeIfAbsent(String.join(", ", name), key -> new ArrayList<>())
                        .addAll(List.of(List.of(edges.get(bin), y), List.of(edges.get(bin + 1), y)));
            }
        }
        return new Reading.Effect(influent.subject(), columns.get(0).unit(), curves);
    }

    /** The cuts, between the ends of the data. Where those are unknown or too near, an outer bin is as wide as the average one. */
    private List<Double> edges(int index) {
        List<Double> cuts = reading.influents().get(index).cuts().stream()
                .map(BigDecimal::doubleValue)
                .toList();
        if (cuts.isEmpty()) {
            return cuts;
        }
        double first = cuts.get(0);
        double last = cuts.get(cuts.size() - 1);
        double width = cuts.size() > 1 ? (last - first) / (cuts.size() - 1) : Math.max(1, Math.abs(first) / 2);
        List<Double> ends = reading.influence()
                .influents()
                .get(index)
                .binning()
                .map(own -> ends(own.number()))
                .orElse(List.of());
        List<Double> edges = new ArrayList<>(cuts);
        edges.add(0, ends.stream().filter(end -> end < first).findFirst().orElse(first - width));
        edges.add(ends.stream().filter(end -> end > last).findFirst().orElse(last + width));
        return edges;
    }
}
