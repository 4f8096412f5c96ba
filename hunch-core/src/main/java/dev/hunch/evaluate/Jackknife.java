package dev.hunch.evaluate;

import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.learn.Examples;
import dev.hunch.optimize.Logistic;
import dev.hunch.query.CandidateGroups;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * How far a metric would move on other objects like these. Each object is left out in turn, with all its examples, and the
 * change is taken to first order. The variance is the sum of the squared changes, less what that counts again for each further
 * object of an example; it is never taken to be below that of independent examples.
 */
public final class Jackknife {
    /** The p-value is that of the hypothesis that the true value is 0. */
    public record Result(double value, double low, double high, double pValue) {
        /** A value with no interval and no test. */
        static Result alone(double value) {
            return new Result(value, Double.NaN, Double.NaN, Double.NaN);
        }

        /** The same as one of several that were looked at, with the interval widened as Bonferroni's rule widens a normal one. */
        public Result among(int count) {
            var normal = NormalDistribution.of(0, 1);
            double tail = (1 - LEVEL) / 2;
            double factor = normal.inverseSurvivalProbability(tail / count) / normal.inverseSurvivalProbability(tail);
            return new Result(
                    value,
                    value - factor * (value - low),
                    value + factor * (high - value),
                    Math.min(1, pValue * count));
        }

        /** Whether the interval leaves out 0, or the value is infinite. */
        public boolean differsFromZero() {
            return Double.isInfinite(value) || pValue < SIGNIFICANCE;
        }
    }

    private static final double SIGNIFICANCE = 0.05;

    private static final double LEVEL = 0.95;

    /** The atoms of one target that have the same objects, such as a pair and its mirror image, are one unit. */
    private record Units(Atoms.Part part, CandidateGroups groups, List<String> types, Relation.Sorted objects) {}

    private final List<Examples> worlds;
    private final List<List<Units>> units;

    public Jackknife(List<Examples> worlds) {
        this.worlds = List.copyOf(worlds);
        units = worlds.stream()
                .map(world -> IntStream.range(0, world.groups().size())
                        .mapToObj(i -> units(
                                world.atoms().parts().get(i), world.groups().get(i)))
                        .toList())
                .toList();
    }

    private static Units units(Atoms.Part part, CandidateGroups groups) {
        int[] keys = part.predicate().blockKey();
        List<String> types = part.predicate().keyTypes();
        int[][] columns = new int[keys.length][part.atoms().size()];
        for (int key = 0; key < keys.length; key++) {
            for (int row = 0; row < part.atoms().size(); row++) {
                int id = part.atoms().get(row, keys[key]);
                for (int earlier = 0; earlier < key; earlier++) {
                    if (columns[earlier][row] > id && types.get(earlier).equals(types.get(key))) {
                        int larger = columns[earlier][row];
                        columns[earlier][row] = id;
                        id = larger;
                    }
                }
                columns[key][row] = id;
            }
        }
        return new Units(
                part, groups, types, Relation.sort(columns, part.atoms().size()));
    }

    /** The interval is symmetric in the log-odds of a share, and in the logarithm of a figure of one sign, and so stays within range. */
    Result interval(Statistic statistic, List<HeldOut> folds) {
        double value = statistic.value();
        Result plain = estimate(value, folds, statistic.influence());
        double reach = plain.high() - value;
        if (!(reach > 1e-12) || statistic.range() == Statistic.Range.LINE) {
            return plain;
        }
        if (statistic.range() == Statistic.Range.HALF_LINE) {
            return new Result(value, value * Math.exp(-reach / value), value * Math.exp(reach / value), plain.pValue());
        }
        double step = reach / (value * (1 - value));
        return new Result(
                value,
                Logistic.sigmoid(Logistic.logit(value) - step),
                Logistic.sigmoid(Logistic.logit(value) + step),
                plain.pValue());
    }

    /** The paired difference of two scores of the same folds. */
    Result difference(Statistic first, Statistic second, List<HeldOut> folds) {
        return estimate(
                first.value() - second.value(),
                folds,
                (fold, atom) ->
                        first.influence().of(fold, atom) - second.influence().of(fold, atom));
    }

    private Result estimate(double value, List<HeldOut> folds, Statistic.Term influence) {
        if (!Double.isFinite(value)) {
            return Result.alone(value);
        }
        var sums = new Sums();
        for (int world = 0; world < worlds.size(); world++) {
            double[] byAtom = {};
            for (int fold = 0; fold < folds.size(); fold++) {
                if (folds.get(fold).fold().world() == world) {
                    byAtom = byAtom.length > 0
                            ? byAtom
                            : new double[worlds.get(world).atoms().size()];
                    for (int atom : folds.get(fold).fold().heldOut().atoms()) {
                        byAtom[atom] = influence.of(fold, atom);
                    }
                }
            }
            if (byAtom.length > 0) {
                sums.add(worlds.get(world).world(), units.get(world), byAtom);
            }
        }
        return sums.around(value);
    }

    private static final class Sums {
        private double squares;
        private double fourthPowers;
        private double independent;
        private double repeated;

        void add(Evidence world, List<Units> targets, double[] byAtom) {
            Map<String, double[]> byObject = new TreeMap<>();
            for (Units target : targets) {
                add(
                        target,
                        target.types().stream()
                                .map(type -> byObject.computeIfAbsent(
                                        type,
                                        key -> new double[world.domain(key).size()]))
                                .toArray(double[][]::new),
                        byAtom);
            }
            for (double[] changes : byObject.values()) {
                for (double change : changes) {
                    squares += change * change;
                    fourthPowers += change * change * change * change;
                }
            }
        }

        private void add(Units target, double[][] byObject, double[] byAtom) {
            Relation objects = target.objects().relation();
            double[] byUnit = new double[objects.size()];
            int first = target.part().first();
            for (int row = 0; row < target.part().atoms().size(); row++) {
                long size = target.groups().size(row);
                if (size == 1) {
                    byUnit[target.objects().rowOf(row)] += byAtom[first + row];
                } else {
                    addUnits((double) size * byAtom[first + row] * byAtom[first + row], byObject.length);
                }
            }
            int[] earlierOfType = new int[byObject.length];
            Arrays.setAll(
                    earlierOfType,
                    key -> target.types()
                            .subList(0, key)
                            .lastIndexOf(target.types().get(key)));
            for (int unit = 0; unit < byUnit.length; unit++) {
                int distinct = 0;
                for (int key = 0; key < byObject.length; key++) {
                    int earlier = earlierOfType[key];
                    if (earlier < 0 || objects.get(unit, earlier) != objects.get(unit, key)) {
                        byObject[key][objects.get(unit, key)] += byUnit[unit];
                        distinct++;
                    }
                }
                addUnits(byUnit[unit] * byUnit[unit], distinct);
            }
            target.groups().addToObjects(row -> target.groups().size(row) == 1 ? 0 : byAtom[first + row], byObject);
        }

        private void addUnits(double square, int objects) {
            independent += square;
            repeated += (objects - 1) * square;
        }

        /** Student's t, with Satterthwaite's degrees of freedom: they are few where a few objects carry the variance. */
        Result around(double value) {
            double variance = Math.max(independent, squares - repeated);
            if (variance < 1e-26) {
                return new Result(value, value, value, Math.abs(value) < 1e-12 ? 1 : 0);
            }
            double freedom = fourthPowers > 0 ? Math.max(2, Math.min(1000, 2 * squares * squares / fourthPowers)) : 2;
            double error = Math.sqrt(variance * (freedom + 1) / freedom);
            var t = TDistribution.of(freedom);
            double reach = error * t.inverseCumulativeProbability((1 + LEVEL) / 2);
            return new Result(value, value - reach, value + reach, 2 * t.survivalProbability(Math.abs(value) / error));
        }
    }
}
