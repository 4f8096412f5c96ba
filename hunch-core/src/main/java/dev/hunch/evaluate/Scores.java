package dev.hunch.evaluate;

import dev.hunch.common.Figure;
import dev.hunch.common.Metric;
import dev.hunch.data.Atoms;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Mixture;
import dev.hunch.logic.Predicate;
import dev.hunch.run.Lazy;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** One learner's results on some folds, pooled. A figure is worked out when it is first asked for. */
public final class Scores {
    private static final int MANY_HITS = 10;

    private final String name;
    private final List<HeldOut> results;
    private final Scoring scoring;
    private final Supplier<Counted> counted;
    private final Supplier<Metrics> metrics;
    private final Supplier<Decisions> decisions;

    /** A fold or a target by itself has the ranks of the whole. */
    private final Supplier<LinkRanks> ranks;

    private final Map<Figure, Statistic> known = new ConcurrentHashMap<>();

    public Scores(String name, List<HeldOut> results, Scoring scoring) {
        this(name, results, scoring, new Lazy<>(() -> new LinkRanks(results, scoring.worlds())));
    }

    private Scores(String name, List<HeldOut> results, Scoring scoring, Supplier<LinkRanks> ranks) {
        this.name = name;
        this.results = List.copyOf(results);
        this.scoring = scoring;
        this.ranks = ranks;
        counted = new Lazy<>(() -> Counted.of(results, scoring.worlds()));
        metrics = new Lazy<>(() -> new Metrics(results));
        decisions = new Lazy<>(() -> new Decisions(results, scoring.worlds(), scoring.threshold()));
    }

    public String name() {
        return name;
    }

    public List<HeldOut> results() {
        return results;
    }

    public Scoring scoring() {
        return scoring;
    }

    public Counted counted() {
        return counted.get();
    }

    /** NaN if the figure does not apply to the targets, or needs a class that is absent. */
    public double get(Figure figure) {
        return statistic(figure).value();
    }

    public Jackknife.Result interval(Figure figure) {
        return whyNoInterval(figure).isPresent()
                ? Jackknife.Result.alone(get(figure))
                : scoring.jackknife().interval(statistic(figure), results);
    }

    /** A sentence, if the figure has no interval. */
    public Optional<String> whyNoInterval(Figure figure) {
        return counted().tooFewFor(figure).map(clause -> clause + ".").or(() -> {
            if (!Double.isFinite(get(figure))) {
                return Optional.of("A figure that is not finite has no interval.");
            }
            return statistic(figure).isAtLimit()
                    ? Optional.of(
                            "A figure at the end of its range has no interval, since no example shows how it would vary.")
                    : Optional.empty();
        });
    }

    /** The paired difference from other scores of the same folds. Too few examples give it no interval and no test. */
    public Jackknife.Result minus(Scores other, Figure figure) {
        return counted().tooFewFor(figure).isPresent()
                ? Jackknife.Result.alone(get(figure) - other.get(figure))
                : scoring.jackknife().difference(statistic(figure), other.statistic(figure), results);
    }

    /** Whether both are of the same examples, in one comparison. */
    public boolean isPairedWith(Scores other) {
        return scoring.jackknife().equals(other.scoring.jackknife())
                && results.size() == other.results.size()
                && IntStream.range(0, results.size()).allMatch(i -> {
                    Fold ours = results.get(i).fold();
                    Fold theirs = other.results.get(i).fold();
                    return ours.world() == theirs.world() && ours.heldOut().isOfSameAtoms(theirs.heldOut());
                });
    }

    private Statistic statistic(Figure figure) {
        return known.computeIfAbsent(figure, this::compute);
    }

    private Statistic compute(Figure figure) {
        if (!scoring.figures().contains(figure)) {
            return Statistic.NONE;
        }
        if (scoring.isNumeric()) {
            return new Errors(results).of(figure);
        }
        if (Scoring.OF_DECISIONS.contains(figure)) {
            return figure.equals(Figure.ACCURACY)
                    ? decisions.get().accuracy()
                    : decisions.get().mean(figure);
        }
        if (Scoring.OF_LINKS.contains(figure)) {
            int places = figure.equals(Figure.HITS_AT_1) ? 1 : MANY_HITS;
            return ranks.get()
                    .mean(
                            results,
                            figure.equals(Figure.MRR) ? LinkRanks.Rank::reciprocal : rank -> rank.within(places));
        }
        return metrics.get()
                .statistic(Arrays.stream(Metric.values())
                        .filter(metric -> Figure.of(metric).equals(figure))
                        .findFirst()
                        .orElseThrow());
    }

    /** The results of each fold by itself, under its name. */
    public List<Scores> byFold() {
        return Fold.byName(results, result -> result.fold().name()).stream()
                .map(own -> new Scores(own.get(0).fold().name(), own, scoring, ranks))
                .toList();
    }

    /** The results on each target by itself, under its name. */
    public List<Scores> byTarget() {
        List<Atoms.Part> targets = scoring.worlds().get(0).atoms().parts();
        return Examples.labelledParts(scoring.worlds()).stream()
                .map(target -> new Scores(
                        Predicate.written(targets.get(target).predicate().name()),
                        results.stream().map(result -> only(result, target)).toList(),
                        scoring,
                        ranks))
                .toList();
    }

    private HeldOut only(HeldOut result, int target) {
        Atoms.Part part =
                scoring.worlds().get(result.fold().world()).atoms().parts().get(target);
        var atoms = new BitSet();
        atoms.set(part.first(), part.first() + part.atoms().size());
        return result.only(atoms);
    }

    /** A numeric target has none. */
    public List<Decisions.Counts> byClass() {
        return scoring.isNumeric() ? List.of() : decisions.get().classes();
    }

    /** One result for each time that a model was learned. The worlds of a fold share that. */
    public List<HeldOut> runs() {
        return Fold.byName(results, result -> result.fold().name()).stream()
                .map(own -> own.get(0))
                .toList();
    }

    /** The number of examples that a fold was learned from, on average. */
    public long trainingExamples() {
        return Math.round(
                runs().stream().mapToLong(HeldOut::trainedOn).average().orElseThrow());
    }

    /** How the folds' probabilities were found. */
    public Marginals.Report report() {
        return Marginals.Report.together(
                results.stream().map(result -> result.marginals().report()).toList());
    }

    /** The index of the first whose figure is best. One that is undefined is the worst. */
    public static int best(List<Scores> rows, Figure figure) {
        return IntStream.range(0, rows.size())
                .reduce((best, next) ->
                        rows.get(next).merit(figure) > rows.get(best).merit(figure) ? next : best)
                .orElseThrow();
    }

    private double merit(Figure figure) {
        double value = get(figure);
        if (Double.isNaN(value)) {
            return Double.NEGATIVE_INFINITY;
        }
        if (figure.equals(Figure.COVERAGE)) {
            return -Math.abs(value - Mixture.LEVEL);
        }
        return List.of(Figure.of(Metric.BRIER), Figure.MAE, Figure.RMSE).contains(figure) ? -value : value;
    }
}
