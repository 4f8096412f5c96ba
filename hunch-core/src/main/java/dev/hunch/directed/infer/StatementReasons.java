package dev.hunch.directed.infer;

import com.carrotsearch.hppc.IntArrayList;
import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.derive.Derivations;
import dev.hunch.directed.combine.Combiner;
import dev.hunch.directed.combine.Counts;
import dev.hunch.directed.combine.Rounding;
import dev.hunch.directed.combine.Structure;
import dev.hunch.directed.ground.InstanceValues;
import dev.hunch.directed.ground.StatementRules;
import dev.hunch.learn.Reason;
import dev.hunch.logic.Attribute;
import dev.hunch.logic.Dependency;
import dev.hunch.logic.Distribution;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Query;
import dev.hunch.logic.Slope;
import dev.hunch.logic.Statement;
import dev.hunch.optimize.Logistic;
import dev.hunch.query.Witnesses;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Shares out an atom's probability, in a world where all else is known, among the statements that apply. */
public final class StatementReasons {
    /** Of the terms of a logistic table's row, how many are told of, unless it has more slopes. */
    private static final int SHOWN = 10;

    /** What a number or a constant adds to an instance's log-odds. */
    private record Move(String text, double logOdds) {}

    private final FociModel model;
    private final Dependency dependency;
    private final Combiner combiner;
    private final int level;
    private final Counts counts;
    private final IntArrayList applying = new IntArrayList();
    private final List<List<Reason.Grounds>> grounds = new ArrayList<>();

    /** The world has every label as a fact, and the relation holds the atom alone. */
    public StatementReasons(DirectedModel directed, Evidence world, Predicate target, Relation atom) {
        model = directed.model();
        dependency = directed.dependency(target.name());
        Attribute attribute = dependency.target();
        combiner = directed.combiner(target.name());
        int[] starts = Structure.tableStarts(dependency);
        level = attribute.isBinary()
                ? 1
                : attribute.values().indexOf(world.arguments(target, atom, 0).get(attribute.valueArgument()));
        counts = new Counts(dependency);
        Evidence derived = Derivations.again(model, world);
        Relation keys = atom.project(target.blockKey()).relation();
        for (int s = 0; s < dependency.influences().size(); s++) {
            Influence influence = dependency.influences().get(s);
            List<Reason.Grounds> own = new ArrayList<>();
            for (int row = 0; row < influence.rows(); row++) {
                List<Query> queries = influence.instances(row);
                var found = Witnesses.of(derived, model.schema(), attribute.keys(""), keys, queries)
                        .as(model::written);
                counts.byEntry[starts[s] + row] = (double) found.count();
                if (found.count() == 0) {
                    continue;
                }
                own.add(new Reason.Grounds(text(influence, row), found.count(), found.facts(), found.atoms()));
                for (Query query : influence.isLogistic() ? queries : List.<Query>of()) {
                    own.addAll(list(
                            s,
                            row,
                            new InstanceValues(
                                    derived,
                                    model.schema(),
                                    attribute,
                                    keys,
                                    query,
                                    InstanceValues.termsOf(influence))));
                }
            }
            if (!own.isEmpty()) {
                applying.add(s);
                grounds.add(own);
            }
        }
    }

    private String text(Influence influence, int row) {
        double entry = Objects.requireNonNull(influence.table().get(row)).normalised()[level];
        // A translation works its numbers out, so their last digits are the arithmetic's noise.
        return influence.statement().isTranslated()
                ? "with the probability " + Words.number(Rounding.probability(entry))
                : "on the row " + influence.rowName(row) + ranges(influence, row) + " -> " + Words.number(entry);
    }

    /** What the row's bins hold. */
    private static String ranges(Influence influence, int row) {
        List<String> ranges = IntStream.range(0, influence.influents().size())
                .boxed()
                .flatMap(i ->
                        influence
                                .influents()
                                .get(i)
                                .binning()
                                .map(binning -> binning.range(influence.caseOf(i, row)))
                                .stream())
                .toList();
        return ranges.isEmpty() ? "" : " (" + String.join(", ", ranges) + ")";
    }

    /** Lists the instances on one row of a logistic table, and tells of the terms that move them furthest from that row. */
    private List<Reason.Grounds> list(int statement, int row, InstanceValues found) {
        Influence influence = dependency.influences().get(statement);
        Map<List<String>, Integer> index = influence.template().index();
        List<List<String>> constants = found.constants(influence.template());
        List<double[]> columns = influence.slopes().stream()
                .map(slope -> found.numbers(slope.number()))
                .toList();
        double[] shared = Objects.requireNonNull(influence.table().get(row)).normalised();
        Map<Move, Long> moves = new LinkedHashMap<>();
        for (int i = 0; i < found.size(); i++) {
            int instance = i;
            int copy = index.getOrDefault(constants.get(i), -1);
            double[] numbers =
                    columns.stream().mapToDouble(column -> column[instance]).toArray();
            counts.list(statement, row, copy, (double) found.times(i), numbers, 0, numbers.length);
            for (int j = 0; j < numbers.length; j++) {
                moves.merge(move(influence.slopes().get(j), numbers[j], shared), found.times(i), Long::sum);
            }
            Distribution entry = copy < 0
                    ? null
                    : influence.template().copies().get(copy).table().get(row);
            if (entry != null) {
                double own = entry.probabilities().get(level);
                moves.merge(
                        new Move(
                                "on the row " + influence.rowName(constants.get(i), row) + " -> " + Words.number(own),
                                Logistic.logit(own) - Logistic.logit(shared[level])),
                        found.times(i),
                        Long::sum);
            }
        }
        return moves.entrySet().stream()
                .sorted(Comparator.comparingDouble(
                        move -> -Math.abs(move.getKey().logOdds())))
                .limit(Math.max(SHOWN, columns.size()))
                .map(move -> new Reason.Grounds(move.getKey().text(), move.getValue(), List.of()))
                .toList();
    }

    /** With more than two values, what a number does to one's log-odds depends on where it starts, which is taken to be the row. */
    private Move move(Slope slope, double number, double[] row) {
        Slope.Line line = slope.line().orElseThrow();
        double others = Double.NEGATIVE_INFINITY;
        double mass = 0;
        for (int other = 0; other < row.length; other++) {
            if (other != level) {
                double share = Math.max(Double.MIN_NORMAL, row[other]);
                others = Logistic.logSum(others, Math.log(share) + line.at(number, other));
                mass += share;
            }
        }
        double logOdds = line.at(number, level) - others + Math.log(mass);
        return new Move(
                "where " + slope.number().text() + " is "
                        + (Double.isNaN(number) ? "missing" : Words.number(Rounding.number(number)))
                        + String.format(Locale.ROOT, ", which adds %+.3f to the log-odds", logOdds),
                logOdds);
    }

    /** The probability when no statement applies, which is 0 if the model gives none. */
    public double start() {
        return dependency
                .otherwise()
                .map(otherwise -> otherwise.normalised()[level])
                .orElse(0.0);
    }

    public List<Reason> reasons() {
        double[] shares = combiner.shares(counts, level, start());
        return IntStream.range(0, shares.length)
                .filter(i -> shares[i] != 0
                        || StatementRules.isRule(model, dependency.influences().get(applying.get(i))))
                .mapToObj(i -> {
                    Statement statement = dependency.statements().get(applying.get(i));
                    return new Reason(statement.text(), statement.place().toString(), shares[i], grounds.get(i));
                })
                .toList();
    }
}
