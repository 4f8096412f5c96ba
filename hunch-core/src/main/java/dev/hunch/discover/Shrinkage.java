package dev.hunch.discover;

import dev.hunch.discover.Likelihood.Optimum;
import dev.hunch.discover.Stepwise.Ranked;
import dev.hunch.learn.Shuffle;
import dev.hunch.optimize.Lasso;
import dev.hunch.optimize.Objective;
import dev.hunch.optimize.Patience;
import dev.hunch.run.Parallel;
import dev.hunch.run.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Gives thousands of clauses a Laplace prior, which takes most of their weights to 0. Inner folds choose its scale. See Huynh
 * and Mooney, "Discriminative Structure and Parameter Learning for Markov Logic Networks" (2008).
 */
final class Shrinkage {
    /** So many single bodies, and so many products of two. */
    private static final int CLAUSES = 1000;

    private static final int ANCHORS = 60;
    private static final int FOLDS = 5;
    private static final double[] SCALES = {0.01, 0.03, 0.1, 0.3, 1, 3, 10};
    private static final Patience PATIENCE = new Patience(150, 1e-5);

    /** The most clauses that join the working set at once. */
    private static final int JOINING = 40;

    private static final int MOST_PASSES = 12;

    /** The clauses whose weights are not 0, and the parameters of a {@link Likelihood} on them. */
    record Result(List<Offer> rules, Optimum optimum, double scale, int offered) {}

    private final Sample sample;
    private final Likelihood likelihood;
    private final Deadline deadline;
    private final List<Offer> clauses;
    private final List<Values> columns;

    Shrinkage(Search search, Likelihood likelihood, List<Offer> start, SplittableRandom random) {
        sample = search.sample;
        Language language = search.language;
        Pool pool = search.pool;
        this.likelihood = likelihood;
        deadline = search.deadline;
        var residuals =
                new Residuals(sample, likelihood, List.of(), likelihood.fit(List.of(), 1, new double[0]).parameters);
        pool.add(new Paths(sample, language).propose(residuals.errors, random));
        pool.addCuts(residuals, List.of());
        int mirrors = sample.symmetry == Symmetry.NONE ? 1 : 2;
        Stream<Ranked> ranked = pool.offers().stream()
                .filter(offer -> !(offer.feature().first() instanceof Factor.LogCount
                        || offer.feature().first() instanceof Factor.Share))
                .map(offer -> new Ranked(offer, residuals.roughPromise(offer)));
        List<Offer> singles = Stepwise.best(ranked, CLAUSES * mirrors).stream()
                .map(Ranked::offer)
                .toList();
        List<Offer> tests = pool.offers().stream()
                .filter(offer -> offer.feature().first() instanceof Factor.Test)
                .toList();
        List<Body> classes = language.classes();
        List<Offer> anchors = classes.isEmpty()
                ? singles.stream().limit(ANCHORS).toList()
                : tests.stream()
                        .filter(offer ->
                                classes.contains(offer.feature().first().body()))
                        .toList();
        List<Offer> partners = classes.isEmpty()
                ? singles.stream()
                        .filter(offer -> offer.feature().first() instanceof Factor.Test)
                        .toList()
                : tests;
        Stream<Offer> products =
                Products.best(sample, anchors, partners, residuals, 2 * Language.LONGEST, size -> 0, CLAUSES * mirrors)
                        .stream()
                        .map(Ranked::offer);
        clauses = Stream.of(start.stream(), singles.stream(), products)
                .flatMap(own -> own)
                .filter(Offer.unlikeEarlierOnes(sample))
                .toList();
        columns = clauses.stream().map(clause -> clause.sparseColumn(sample)).toList();
    }

    Result run(SplittableRandom random, Progress progress) {
        List<int[]> units = likelihood.competition().map(Competition::groups).orElseGet(sample::units);
        int[] order = Shuffle.of(IntStream.range(0, units.size()).toArray(), random);
        double[][] held = new double[FOLDS][sample.size()];
        double[][] kept = new double[FOLDS][];
        for (int card = 0; card < order.length; card++) {
            for (int row : units.get(order[card])) {
                held[card % FOLDS][row] = sample.weights[row];
            }
        }
        Arrays.setAll(
                kept,
                fold -> IntStream.range(0, sample.size())
                        .mapToDouble(row -> sample.weights[row] - held[fold][row])
                        .toArray());
        double[][] fits = new double[FOLDS][Likelihood.FIRST_WEIGHT + clauses.size()];
        double[] whole = fits[0].clone();
        double least = Double.POSITIVE_INFINITY;
        double chosen = SCALES[0];
        for (int step = 0; step < SCALES.length && (step == 0 || !deadline.hasSpent(1)); step++) {
            double scale = SCALES[step];
            double loss = Parallel.map(FOLDS, fold -> {
                        fit(likelihood.on(kept[fold], sample.truths), scale, fits[fold]);
                        return likelihood.on(held[fold], sample.truths).loss(columns, fits[fold]);
                    })
                    .stream()
                    .reduce(0.0, Double::sum);
            if (loss > least * 1.001) {
                break;
            }
            least = loss;
            chosen = scale;
            fit(likelihood, scale, whole);
            progress.accept((step + 1.0) / SCALES.length);
        }
        progress.accept(1);
        int[] used = IntStream.range(0, clauses.size())
                .filter(j -> whole[Likelihood.FIRST_WEIGHT + j] != 0)
                .toArray();
        double[] parameters = gather(whole, used);
        return new Result(
                IntStream.of(used).mapToObj(clauses::get).toList(),
                new Optimum(parameters, likelihood.loss(columns, whole)),
                chosen,
                clauses.size());
    }

    private static double[] gather(double[] all, int[] clauses) {
        return IntStream.concat(
                        IntStream.range(0, Likelihood.FIRST_WEIGHT),
                        IntStream.of(clauses).map(j -> Likelihood.FIRST_WEIGHT + j))
                .mapToDouble(j -> all[j])
                .toArray();
    }

    /** Improves the parameters in place. It works on the clauses that have a weight, and those whose gradient outweighs the prior. */
    private void fit(Likelihood labels, double scale, double[] parameters) {
        Objective all = labels.objective(columns, Double.POSITIVE_INFINITY);
        double[] gradient = new double[parameters.length];
        for (int pass = 0; pass < MOST_PASSES; pass++) {
            Parallel.stopIfCancelled();
            all.evaluate(parameters, gradient, new double[parameters.length]);
            int[] joining = IntStream.range(0, clauses.size())
                    .filter(j -> parameters[Likelihood.FIRST_WEIGHT + j] == 0)
                    .filter(j -> Math.abs(gradient[Likelihood.FIRST_WEIGHT + j]) * scale > 1.05)
                    .boxed()
                    .sorted(Comparator.comparingDouble(j -> -Math.abs(gradient[Likelihood.FIRST_WEIGHT + j])))
                    .limit(JOINING)
                    .mapToInt(j -> j)
                    .toArray();
            if (pass > 0 && joining.length == 0) {
                return;
            }
            int[] working = IntStream.concat(
                            IntStream.range(0, clauses.size())
                                    .filter(j -> parameters[Likelihood.FIRST_WEIGHT + j] != 0),
                            IntStream.of(joining))
                    .toArray();
            List<Values> own =
                    new ArrayList<>(IntStream.of(working).mapToObj(columns::get).toList());
            Objective smooth = labels.objective(own, Double.POSITIVE_INFINITY);
            double[] penalties = new double[Likelihood.FIRST_WEIGHT + working.length];
            Arrays.fill(penalties, Likelihood.FIRST_WEIGHT, penalties.length, 1 / scale);
            double[] found = Lasso.position(
                    smooth, penalties, Lasso.minimize(smooth, penalties, gather(parameters, working), PATIENCE));
            System.arraycopy(found, 0, parameters, 0, Likelihood.FIRST_WEIGHT);
            for (int i = 0; i < working.length; i++) {
                parameters[Likelihood.FIRST_WEIGHT + working[i]] = found[Likelihood.FIRST_WEIGHT + i];
            }
        }
    }
}
