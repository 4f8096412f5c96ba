package dev.hunch.discover;

import dev.hunch.discover.Likelihood.Optimum;
import dev.hunch.logic.Lists;
import dev.hunch.run.Parallel;
import dev.hunch.run.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Builds a short model one rule at a time. Each round ranks the pool by the gradient, refines and multiplies the features that
 * lead, refits the few that promise most, and takes the one that gains most over its price.
 */
final class Stepwise {
    /** The standard deviation of the prior on a weight. */
    static final double WIDTH = 1;

    /** Under this prior a rule no longer gains by making up for what the narrow one takes off another. */
    private static final double WIDE = 10;

    /** The least that a condition must add to the log-likelihood. */
    static final double PRICE = 2;

    /** The share of a model's whole gain that is not worth a doubtful rule. */
    private static final double SLIGHT = 0.01;

    private static final int LONGEST_RULE = 6;

    /** Of the features with the best rough promise, so many get an exact one, and so many of those a refit. */
    private static final int SHORTLIST = 100;

    private static final int REFITS = 6;

    /** In a round, so many leading features are multiplied, each by so many of the shortest and of the best that are true or false. */
    private static final int ANCHORS = 10;

    private static final int PARTNERS = 400;

    /** A round refines so many leading bodies, and starts again while that changes the lead. */
    private static final int BEAM = 2;

    /** A feature, and what it promises or gains over its price. */
    record Ranked(Offer offer, double merit) {}

    /** The same after a refit. */
    record Trial(Offer offer, Optimum optimum, double gain, double merit) {}

    private final Sample sample;
    private final Language language;
    private final Pool pool;
    private final Likelihood likelihood;
    private final Deadline deadline;
    private final Paths paths;
    private final SplittableRandom random;
    private final List<Offer> rules;
    private final List<Values> columns = new ArrayList<>();
    private final int given;
    private Optimum optimum;

    /**
     * @param start rules that the model has already, and keeps
     * @param others further columns of a model that is only to get {@link #trials}
     */
    Stepwise(Search search, Likelihood likelihood, List<Offer> start, List<Values> others) {
        sample = search.sample;
        language = search.language;
        pool = search.pool;
        this.likelihood = likelihood;
        deadline = search.deadline;
        paths = new Paths(sample, language);
        random = new SplittableRandom(search.brief.seed());
        rules = new ArrayList<>(start);
        given = start.size();
        start.forEach(rule -> columns.add(rule.sparseColumn(sample)));
        columns.addAll(others);
        optimum = likelihood.fit(columns, WIDTH, new double[0]);
    }

    /** Adds up to so many rules, and returns all that the model then has. */
    List<Offer> run(int most, Progress progress) {
        int tested = pool.offers().size();
        // A rule that later ones make useless frees its place, so there may be more rounds than rules.
        for (int round = 0; round < 2 * most && rules.size() < given + most; round++) {
            if (round > 0 && deadline.hasSpent(1)) {
                break;
            }
            Residuals residuals = residuals();
            List<Trial> trials = trials(REFITS, residuals);
            if (trials.isEmpty() || trials.get(0).merit <= 0) {
                break;
            }
            if (round == 0
                    && given == 0
                    && !new ShuffledLabels(sample, likelihood, pool.offers().subList(0, tested))
                            .isBeaten(trials.get(0), pool.breadth(), optimum, random)) {
                break;
            }
            rules.add(trials.get(0).offer);
            columns.add(trials.get(0).offer.sparseColumn(sample));
            optimum = trials.get(0).optimum;
            if (rules.size() == given + most) {
                prune();
            }
            progress.accept((round + 1.0) / (most + 1));
        }
        prune();
        progress.accept(1);
        return List.copyOf(rules);
    }

    Residuals residuals() {
        return new Residuals(sample, likelihood, columns, optimum.parameters);
    }

    /** So many candidates for the next rule, best first. */
    List<Trial> trials(int count, Residuals residuals) {
        if (!deadline.hasSpent(1)) {
            pool.add(paths.propose(residuals.errors, random));
        }
        List<Ranked> rough = new ArrayList<>();
        List<Ranked> leaders = List.of();
        rules.forEach(this::refine);
        for (int depth = 0; depth < Language.LONGEST; depth++) {
            List<Offer> fresh = List.copyOf(
                    pool.offers().subList(rough.size(), pool.offers().size()));
            int from = rough.size();
            fresh.forEach(offer -> rough.add(new Ranked(offer, residuals.roughPromise(offer) - price(offer))));
            leaders = best(
                    Stream.concat(leaders.stream(), exactly(rough.subList(from, rough.size()), residuals)), SHORTLIST);
            List<Offer> beam = distinct(leaders).limit(BEAM).toList();
            if (depth == 0) {
                pool.addCuts(
                        residuals,
                        Stream.concat(
                                        rules.stream(),
                                        leaders.stream().limit(ANCHORS).map(Ranked::offer))
                                .toList());
            }
            if (depth + 1 < Language.LONGEST) {
                beam.forEach(this::refine);
            }
            if (pool.offers().size() == rough.size()) {
                break;
            }
        }
        List<Ranked> products = products(leaders, rough, residuals);
        List<Offer> finalists = best(Stream.concat(leaders.stream(), exactly(products, residuals)), SHORTLIST).stream()
                .map(Ranked::offer)
                .filter(Offer.unlikeEarlierOnes(sample))
                .limit(count)
                .toList();
        return Parallel.map(finalists.size(), i -> refit(finalists.get(i))).stream()
                .sorted(Comparator.comparingDouble(Trial::merit).reversed())
                .toList();
    }

    private void refine(Offer offer) {
        for (Factor factor : offer.feature().factors()) {
            if (factor.part() instanceof Body body && !offer.readsTarget(sample)) {
                pool.refine(body);
            }
        }
    }

    private static Stream<Offer> distinct(List<Ranked> ranked) {
        Set<Set<Object>> seen = new HashSet<>();
        return ranked.stream()
                .map(Ranked::offer)
                .filter(offer -> seen.add(offer.feature().parts()));
    }

    private Stream<Ranked> exactly(List<Ranked> rough, Residuals residuals) {
        return best(rough.stream().filter(each -> isNew(each.offer.feature())), SHORTLIST).stream()
                .map(each -> new Ranked(each.offer, residuals.promise(each.offer) - price(each.offer)));
    }

    private boolean isNew(FactorProduct feature) {
        Set<Object> parts = feature.parts();
        return rules.stream().noneMatch(rule -> rule.feature().parts().equals(parts));
    }

    /** In a tie the earlier stays ahead. */
    static List<Ranked> best(Stream<Ranked> all, int count) {
        return all.sorted(Comparator.comparingDouble(Ranked::merit).reversed())
                .limit(count)
                .toList();
    }

    private List<Ranked> products(List<Ranked> leaders, List<Ranked> rough, Residuals residuals) {
        List<Ranked> tests = rough.stream()
                .filter(each -> each.offer.feature().first() instanceof Factor.Test)
                .toList();
        List<Offer> partners = Stream.concat(
                        tests.stream().limit(PARTNERS), best(tests.stream(), PARTNERS / 4).stream())
                .map(Ranked::offer)
                .distinct()
                .toList();
        Set<Body> classes = Set.copyOf(language.classes());
        List<Offer> anchors = Stream.of(
                        rules.stream(),
                        leaders.stream().limit(ANCHORS).map(Ranked::offer),
                        partners.stream()
                                .filter(offer ->
                                        classes.contains(offer.feature().first().body())))
                .flatMap(own -> own)
                .filter(offer -> !(offer.feature().first() instanceof Factor.Count))
                .toList();
        List<Offer> all =
                classes.isEmpty() ? partners : tests.stream().map(Ranked::offer).toList();
        List<Ranked> found = Products.best(sample, anchors, all, residuals, LONGEST_RULE, this::price, SHORTLIST);
        // Two conditions that each say little may say much together, and more with a third.
        List<Offer> longer =
                best(found.stream(), BEAM).stream().map(Ranked::offer).toList();
        return Lists.concat(
                found, Products.best(sample, longer, partners, residuals, LONGEST_RULE, this::price, SHORTLIST / 4));
    }

    private Trial refit(Offer offer) {
        List<Values> more = new ArrayList<>(columns);
        more.add(offer.sparseColumn(sample));
        Optimum refitted = likelihood.fit(more, WIDTH, optimum.parameters);
        double gain = optimum.loss - refitted.loss;
        return new Trial(offer, refitted, gain, gain - price(offer));
    }

    /** Under pseudo-likelihood a grounding is seen once from each of its atoms of the target, so it pays once for each. */
    private double price(Offer offer) {
        return price(offer.feature().size()) * (1 + offer.feature().reads(sample.target.name()));
    }

    /** What the best of all N rules of a size gains by chance: half the largest of N chi-squares, or log N − ½ log(π log N). */
    private double price(int size) {
        double choices = 0;
        for (int count = 1; count <= size; count++) {
            choices += Math.log((double) pool.breadth() / count);
        }
        return Math.max(PRICE * size, choices - Math.log(Math.PI * Math.max(1, choices)) / 2);
    }

    /** What a rule must gain to stay. At its price it is about as likely to be chance as not, which a strong model can do without. */
    private double keep(Offer rule, double explained) {
        return Math.max(price(rule), Math.min(SLIGHT * explained, price(rule) + 2 * PRICE));
    }

    /** Puts a simpler form in a rule's place for as long as one does as well for its price. A test is simpler than a number. */
    private Optimum simplify(int index, Optimum before) {
        Offer rule = rules.get(index);
        for (Offer simpler :
                rule.simplifications(sample, pool).map(pool::shortest).toList()) {
            if (simpler.feature().parts().equals(rule.feature().parts()) || isNew(simpler.feature())) {
                List<Values> changed = new ArrayList<>(columns);
                changed.set(index, simpler.sparseColumn(sample));
                Optimum after = likelihood.fit(changed, WIDE, before.parameters);
                if (after.loss + price(simpler) < before.loss + price(rule) + PRICE / 2) {
                    rules.set(index, simpler);
                    columns.set(index, changed.get(index));
                    return simplify(index, after);
                }
            }
        }
        return before;
    }

    /** Simplifies the rules, and drops those that are no longer worth their price, the least worth first. */
    private void prune() {
        Optimum wide = likelihood.fit(columns, WIDE, optimum.parameters);
        for (int index = given; index < rules.size() && !deadline.wasReached(); index++) {
            wide = simplify(index, wide);
        }
        double explained = likelihood.fit(List.of(), WIDE, new double[0]).loss - wide.loss;
        while (rules.size() > given) {
            Optimum whole = wide;
            List<Optimum> fits =
                    Parallel.map(rules.size() - given, i -> likelihood.without(given + i, columns, WIDE, whole));
            int worst = IntStream.range(0, fits.size())
                    .boxed()
                    .min(Comparator.comparingDouble(i -> fits.get(i).loss - keep(rules.get(given + i), explained)))
                    .orElseThrow();
            if (fits.get(worst).loss - wide.loss > keep(rules.get(given + worst), explained)) {
                break;
            }
            rules.remove(given + worst);
            columns.remove(given + worst);
            wide = fits.get(worst);
        }
        optimum = likelihood.fit(columns, WIDTH, Arrays.copyOf(wide.parameters, Likelihood.FIRST_WEIGHT));
    }
}
