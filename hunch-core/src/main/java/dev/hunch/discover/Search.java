package dev.hunch.discover;

import dev.hunch.common.Note;
import dev.hunch.discover.Findings.Found;
import dev.hunch.discover.Likelihood.Optimum;
import dev.hunch.run.Parallel;
import dev.hunch.run.Progress;
import dev.hunch.text.Words;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** One search for the rules of a target, from the labels that it is given and no others. */
public final class Search {
    /**
     * What to search for.
     *
     * @param start rules to keep
     * @param rules the most to add, or empty for as many as a Laplace prior leaves
     * @param joint whether the written model can tie its atoms together, by competition and by rules that read the target
     */
    public record Brief(
            Terrain terrain, List<Body> start, OptionalInt rules, boolean joint, Optional<Duration> time, long seed) {}

    /** Of more examples than this, the search takes a sample. */
    public static final int MOST_EXAMPLES = 40_000;

    /** What competition must add to the log-likelihood, beside other rules and alone. */
    private static final double RIVALRY_PRICE = 2;

    private static final double LONE_RIVALRY_PRICE = 6;

    private static final MathContext DIGITS = new MathContext(4);

    final Brief brief;
    final Deadline deadline;
    final Sample sample;
    final Language language;
    final Pool pool;
    private final boolean collective;
    private final List<Note> notes = new ArrayList<>();
    private Likelihood likelihood;

    public Search(Brief brief, List<Labelled> worlds) {
        this.brief = brief;
        deadline = new Deadline(brief.time());
        sample = new Sample(brief.terrain().target(), worlds, brief.seed());
        language = new Language(
                brief.terrain(),
                worlds.stream().map(world -> world.site().world()).toList());
        pool = new Pool(brief.terrain(), sample, language, deadline);
        likelihood = new Likelihood(
                sample,
                Competition.ofBlocks(sample)
                        .or(() -> brief.joint() ? Competition.likeliest(sample) : Optional.empty()));
        // A rule that reads the target needs known labels around the example, which a new world would not have.
        collective = brief.joint()
                && brief.rules().isPresent()
                && worlds.size() == 1
                && sample.isWhole
                && !brief.terrain().isDated()
                && 2L * worlds.get(0).labels().atoms().length
                        >= worlds.get(0).site().atoms().size();
    }

    public Findings run(Progress progress) {
        fillPool(progress.part(0.4));
        List<Offer> start = brief.start().stream().map(this::bestForm).toList();
        Findings findings =
                brief.rules().isPresent() ? stepwise(start, progress.part(0.6)) : shrinkage(start, progress.part(0.6));
        progress.accept(1);
        return findings;
    }

    void fillPool(Progress progress) {
        // A stepwise search reaches the longer bodies by refining those that lead.
        pool.enumerate(brief.rules().isPresent() ? 2 : 3, progress);
        if (collective && !deadline.hasSpent(0.5)) {
            int rivals = likelihood.competition().map(Competition::argument).orElse(-1);
            pool.addCollective(IntStream.range(0, sample.target.arity())
                    .filter(i -> i != rivals)
                    .toArray());
        }
    }

    /** The form in which a given body fits the labels best. */
    private Offer bestForm(Body body) {
        return pool.forms(body).stream()
                .min(Comparator.comparingDouble(offer ->
                        likelihood.fit(List.of(offer.sparseColumn(sample)), Stepwise.WIDTH, new double[0]).loss))
                .orElseThrow();
    }

    private Findings stepwise(List<Offer> start, Progress progress) {
        List<Offer> rules = new Stepwise(this, likelihood, start, List.of())
                .run(brief.rules().getAsInt(), progress);
        List<Values> columns =
                rules.stream().map(rule -> rule.sparseColumn(sample)).toList();
        Optimum fit = likelihood.fit(columns, Stepwise.WIDTH, new double[0]);
        double rivalry = 0;
        if (isSoft()) {
            var apart = new Likelihood(sample, Optional.empty());
            Optimum without = apart.fit(columns, Stepwise.WIDTH, fit.parameters);
            rivalry = without.loss - fit.loss;
            if (rivalry <= (rules.isEmpty() ? LONE_RIVALRY_PRICE : RIVALRY_PRICE)) {
                likelihood = apart;
                fit = without;
            }
        }
        Optimum whole = fit;
        List<Double> gains = Parallel.map(
                rules.size(), j -> likelihood.without(j, columns, Stepwise.WIDTH, whole).loss - whole.loss);
        return findings(rules, columns, whole.parameters, gains, rivalry);
    }

    private Findings shrinkage(List<Offer> start, Progress progress) {
        var random = new SplittableRandom(brief.seed());
        Optimum empty = likelihood.fit(List.of(), Stepwise.WIDTH, new double[0]);
        var chance = new ShuffledLabels(sample, likelihood, List.copyOf(pool.offers()));
        if (start.isEmpty() && !chance.isBeaten(empty, random) && !chance.isBeatenTogether(empty, random.split())) {
            likelihood = new Likelihood(sample, Competition.ofBlocks(sample));
            return findings(List.of(), List.of(), likelihood.fit(List.of(), 1, new double[0]).parameters, List.of(), 0);
        }
        Shrinkage.Result result = new Shrinkage(this, likelihood, start, random).run(random, progress);
        notes.add(new Note(
                Note.Kind.LEARNING,
                "of " + Words.count(result.offered(), "clause") + ", a Laplace prior of the scale "
                        + Words.number(result.scale()) + " keeps "
                        + result.rules().size()));
        List<Values> columns =
                result.rules().stream().map(rule -> rule.sparseColumn(sample)).toList();
        Optimum fit = result.optimum();
        List<Double> gains = IntStream.range(Likelihood.COST, fit.parameters.length)
                .mapToObj(j -> {
                    double[] without = fit.parameters.clone();
                    without[j] = 0;
                    return likelihood.loss(columns, without) - fit.loss;
                })
                .toList();
        return findings(result.rules(), columns, fit.parameters, gains.subList(1, gains.size()), gains.get(0));
    }

    private boolean isSoft() {
        return likelihood.competition().filter(each -> !each.exactlyOne()).isPresent();
    }

    private Findings findings(
            List<Offer> rules, List<Values> columns, double[] exact, List<Double> gains, double rivalry) {
        double[] parameters = exact.clone();
        parameters[Likelihood.INTERCEPT] -= sample.shift;
        Arrays.setAll(
                parameters, j -> new BigDecimal(parameters[j]).round(DIGITS).doubleValue());
        double[] chances = likelihood.chances(columns, sample.isWhole ? parameters : exact);
        double logLikelihood = sample.labelled()
                .filter(row -> sample.truths[row] || !sample.target.isBlock())
                .mapToDouble(row -> Math.log(sample.truths[row] ? chances[row] : 1 - chances[row]))
                .average()
                .orElse(0);
        List<Found> found = IntStream.range(0, rules.size())
                .mapToObj(j -> found(rules.get(j), parameters[Likelihood.FIRST_WEIGHT + j], gains.get(j)))
                .sorted(Comparator.comparingDouble(Found::gain).reversed())
                .toList();
        if (!sample.isWhole) {
            notes.add(new Note(
                    Note.Kind.LEARNING,
                    "the search used a sample of "
                            + Words.count(sample.labelled().count(), "example")
                            + ", and a rule's figures are from that sample"));
        }
        return new Findings(
                parameters[Likelihood.INTERCEPT],
                found,
                isSoft() && parameters[Likelihood.COST] != 0
                        ? Optional.of(new Findings.Rivalry(
                                likelihood.competition().orElseThrow().argument(),
                                parameters[Likelihood.COST],
                                rivalry))
                        : Optional.empty(),
                sample.symmetry,
                logLikelihood,
                pool.bodiesTried(),
                pool.offers().size(),
                deadline.wasReached(),
                List.copyOf(notes));
    }

    private Found found(Offer rule, double weight, double gain) {
        Coverage coverage = Coverage.of(rule, sample);
        return new Found(rule.feature(), weight, coverage.support(), coverage.precision(), gain, coverage.isLeak());
    }
}
