package dev.hunch.directed.train;

import dev.hunch.logic.Influent;
import dev.hunch.optimize.Vectors;
import dev.hunch.text.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.IntStream;

/**
 * Finds the cuts of one number: those that give the labels the highest likelihood, with one distribution for each bin, less the
 * length of a description of each cut. That is ½ log n for each further free probability, among n examples, and the logarithm
 * of the number of places where it could lie. The search is Fisher's dynamic programme ("On grouping for maximum homogeneity", 1958).
 */
final class CutSearch {
    /** Past this many places for a cut, the search takes quantiles, and then moves each cut to the best place between its neighbours. */
    private static final int MAX_PLACES = 256;

    /** Examples whose numbers run from one value to another, with their counts of labels. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Run(double least, double most, double[] labels) {
        Run and(Run next) {
            return new Run(least, next.most, Vectors.plus(labels, 1, next.labels));
        }

        double meanLevel() {
            return IntStream.range(0, labels.length)
                            .mapToDouble(level -> level * labels[level])
                            .sum()
                    / Vectors.sum(labels);
        }
    }

    private final List<Run> runs = new ArrayList<>();

    /** By place and level: the labels of the runs before it. */
    private final double[][] before;

    private final double price;

    /** @param labels the counts of the labels at each value of the number */
    private CutSearch(SortedMap<Double, double[]> labels, Influent.Trend trend) {
        labels.forEach((value, counts) -> {
            var run = new Run(value, value, counts);
            while (!runs.isEmpty() && belongTogether(runs.get(runs.size() - 1), run, trend)) {
                run = runs.remove(runs.size() - 1).and(run);
            }
            runs.add(run);
        });
        before = new double[runs.size() + 1][runs.get(0).labels.length];
        for (int place = 1; place < before.length; place++) {
            before[place] = Vectors.plus(before[place - 1], 1, runs.get(place - 1).labels);
        }
        price = (before[0].length - 1) / 2.0 * Math.log(Math.max(2, examples(runs.size())))
                + Math.log(Math.max(1, labels.size() - 1));
    }

    /** In rising order. */
    static List<BigDecimal> cuts(SortedMap<Double, double[]> labels, Influent.Trend trend, int maxBins) {
        return labels.isEmpty() ? List.of() : new CutSearch(labels, trend).cuts(maxBins);
    }

    /**
     * No best cut parts runs with the same shares of labels. Under a trend, runs whose mean levels go against it are pooled too, so
     * that any bins that are made of the rest follow it.
     */
    private static boolean belongTogether(Run first, Run second, Influent.Trend trend) {
        return switch (trend) {
            case RAISES -> first.meanLevel() >= second.meanLevel();
            case LOWERS -> first.meanLevel() <= second.meanLevel();
            case ANY ->
                IntStream.range(0, first.labels.length)
                        .allMatch(level -> first.labels[level] * Vectors.sum(second.labels)
                                == second.labels[level] * Vectors.sum(first.labels));
        };
    }

    private double examples(int place) {
        return Vectors.sum(before[place]);
    }

    /** The log-likelihood of one bin. */
    private double fit(int from, int to) {
        double size = examples(to) - examples(from);
        double fit = 0;
        for (int level = 0; level < before[0].length; level++) {
            double count = before[to][level] - before[from][level];
            fit += count > 0 && size > 0 ? count * Math.log(count / size) : 0;
        }
        return fit;
    }

    private List<BigDecimal> cuts(int maxBins) {
        int[] edges = partition(places(), maxBins);
        for (int i = 1; runs.size() > MAX_PLACES && i < edges.length - 1; i++) {
            int from = edges[i - 1];
            int to = edges[i + 1];
            edges[i] = IntStream.range(from + 1, to)
                    .reduce((a, b) -> fit(from, b) + fit(b, to) > fit(from, a) + fit(a, to) ? b : a)
                    .orElseThrow();
        }
        return Arrays.stream(edges, 1, edges.length - 1)
                .mapToObj(place -> between(runs.get(place - 1).most, runs.get(place).least))
                .toList();
    }

    /** They include both ends. */
    private int[] places() {
        int end = runs.size();
        double step = examples(end) / MAX_PLACES;
        return IntStream.rangeClosed(0, end)
                .filter(place -> end <= MAX_PLACES
                        || place == 0
                        || place == end
                        || Math.floor(examples(place) / step) > Math.floor(examples(place - 1) / step)
                        || Math.floor(examples(place + 1) / step) > Math.floor(examples(place) / step) + 1)
                .toArray();
    }

    /** The edges of the best bins, with both ends. best[k][i] is the score of k + 1 bins that end at the place i. */
    private int[] partition(int[] places, int maxBins) {
        int last = places.length - 1;
        double[][] best = new double[Math.min(maxBins, last)][places.length];
        int[][] previous = new int[best.length][places.length];
        Arrays.stream(best).forEach(row -> Arrays.fill(row, Double.NEGATIVE_INFINITY));
        for (int to = 1; to <= last; to++) {
            best[0][to] = fit(0, places[to]);
            for (int from = 1; from < to; from++) {
                double gain = fit(places[from], places[to]) - price;
                for (int k = 1; k < best.length; k++) {
                    if (best[k - 1][from] + gain > best[k][to]) {
                        best[k][to] = best[k - 1][from] + gain;
                        previous[k][to] = from;
                    }
                }
            }
        }
        int cuts = IntStream.range(0, best.length).reduce(0, (a, b) -> best[b][last] > best[a][last] ? b : a);
        int[] edges = new int[cuts + 2];
        for (int k = cuts, to = last; k >= 0; to = previous[k--][to]) {
            edges[k + 1] = places[to];
        }
        return edges;
    }

    /** The number with the fewest digits in the middle half of a gap. Where doubles leave no room, it is the gap's upper end. */
    static BigDecimal between(double below, double above) {
        var middle = new BigDecimal(below / 2 + above / 2);
        double reach = above / 4 - below / 4;
        for (int scale = -(int) Math.ceil(Math.log10(Math.max(Math.abs(below), Math.abs(above)))) - 1, tries = 0;
                tries < 19;
                scale++, tries++) {
            BigDecimal cut = middle.setScale(scale, RoundingMode.HALF_EVEN);
            double value = cut.doubleValue();
            if (value > below && value <= above && Math.abs(value - middle.doubleValue()) <= reach) {
                return new BigDecimal(Words.number(value));
            }
        }
        return new BigDecimal(Words.number(above));
    }
}
