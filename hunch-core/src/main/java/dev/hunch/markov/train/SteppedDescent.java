package dev.hunch.markov.train;

import dev.hunch.optimize.Patience;
import dev.hunch.optimize.Vectors;
import dev.hunch.run.Parallel;
import dev.hunch.run.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Learning where chains freeze at the weights of pseudo-likelihood, as they do under transitivity. Those weights make the
 * labels likelier than their neighbours, but leave worlds that are far likelier still.
 *
 * <p>So this starts at weights of 0, where chains mix at once, and takes Newton steps that are short enough for the chains to
 * follow. Once no step is cut short, steps are halved and averaged. It has converged when the score test accepts that
 * average: the labels' counts are then as near the expected ones as those of a world drawn from the model would be.
 *
 * <p>See Hummel, Hunter and Handcock, "Improving Simulation-Based Algorithms for Fitting ERGMs" (2012), and Snijders, "Markov
 * Chain Monte Carlo Estimation of Exponential Random Graph Models" (2002).
 */
final class SteppedDescent {
    private static final int AVERAGED = 8;
    private static final Patience INNER = new Patience(200, 1e-12);

    /** A step moves the expected counts by at most this many standard deviations. */
    private static final double RADIUS = 40;

    /** A step changes the labels' log-odds by at most this share of their size, taken as 1 more than it is. */
    private static final double SHARE = 0.3;

    private static final double LEAST_DAMPING = 1e-6;
    private static final double DAMPING_FACTOR = 3;

    /** The covariance is taken over this many rounds, and each counts half as much as the next. */
    private static final int REMEMBERED = 5;

    /** A step is halved if it promises less than this many times what the score test allows. */
    private static final double NEAR = 3;

    /** −E[φ] at a point, and vectors whose outer products add up to the covariance of φ. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Round(double[] z, double[] gradient, List<double[]> deviations) {}

    private final Posterior posterior;
    private final Descent descent;
    private final List<Partition> worlds;
    private final int draws;
    private final int thinning;
    private final List<Round> history = new ArrayList<>();
    private double damping = 1;

    /** The basis must start at weights of 0, and whiten the Hessian there. No variable may be unknown. */
    SteppedDescent(Posterior posterior, Descent descent, OptionalInt sweeps) {
        this.posterior = posterior;
        this.descent = descent;
        worlds = posterior.coupled.sampledWorlds();
        int perChain = Math.max(2, sweeps.orElse(0) / Partition.CHAINS);
        thinning = (perChain + SampledLoss.BATCHES - 1) / SampledLoss.BATCHES;
        draws = perChain / thinning;
    }

    Outcome run(int rounds, Progress progress) {
        worlds.forEach(Partition::returnToLabels);
        double[] z = posterior.basis.start();
        double allowed = allowed(z.length);
        int calm = 0;
        for (int round = 1; round <= rounds; round++) {
            history.add(sample(z));
            Round now = history.get(history.size() - 1);
            SampledLoss model = new SampledLoss(z, now.gradient, pooled(REMEMBERED, 0.5));
            double[] next = step(model, z);
            double score = score(model, z, next);
            calm = damping == LEAST_DAMPING ? calm + 1 : 0;
            if (calm >= AVERAGED && averageScore() <= allowed) {
                return new Outcome(average(), Double.NaN, round, true);
            }
            double[] step = Vectors.difference(next, z);
            z = Vectors.plus(z, calm > 0 && score < NEAR * allowed ? 0.5 : 1, step);
            progress.accept(1 - Math.exp(-round / 20.0));
        }
        return new Outcome(calm >= AVERAGED ? average() : z, Double.NaN, rounds, false);
    }

    /** The 95th percentile of χ², by the approximation of Wilson and Hilferty. */
    private static double allowed(int freedom) {
        double spread = 2.0 / (9 * freedom);
        return freedom * Math.pow(1 - spread + 1.645 * Math.sqrt(spread), 3);
    }

    /** Worlds are independent, so the covariance is the sum of theirs, which few chains estimate better. */
    private Round sample(double[] z) {
        double[] weights = posterior.basis.weights(z);
        double[][][][] counts = new double[worlds.size()][Partition.CHAINS][draws][weights.length];
        List<boolean[]> stuck =
                Parallel.map(worlds.size(), world -> worlds.get(world).stuck(weights));
        Parallel.forEach(worlds.size() * Partition.CHAINS, i -> {
            int world = i / Partition.CHAINS;
            int chain = i % Partition.CHAINS;
            if (stuck.get(world)[chain]) {
                worlds.get(world).restart(chain, weights);
            }
            worlds.get(world).sample(chain, weights, counts[world][chain], thinning);
        });
        double[] gradient = new double[z.length];
        List<double[]> deviations = new ArrayList<>();
        for (double[][][] byChain : counts) {
            List<double[]> own = Arrays.stream(byChain)
                    .flatMap(Arrays::stream)
                    .map(posterior.basis::pull)
                    .toList();
            double[] mean = Vectors.mean(own, z.length);
            Vectors.add(gradient, -1, mean);
            own.forEach(draw -> deviations.add(times(1 / Math.sqrt(own.size() - 1), Vectors.difference(draw, mean))));
        }
        return new Round(z, gradient, deviations);
    }

    private List<Round> last(int rounds) {
        return history.subList(Math.max(0, history.size() - rounds), history.size());
    }

    /** The deviations of the last rounds, where each round counts for a share of the next. */
    private List<double[]> pooled(int rounds, double share) {
        List<Round> last = last(rounds);
        double total = IntStream.range(0, last.size())
                .mapToDouble(age -> Math.pow(share, age))
                .sum();
        List<double[]> pooled = new ArrayList<>();
        for (int age = 0; age < last.size(); age++) {
            double scale = Math.sqrt(Math.pow(share, age) / total);
            last.get(last.size() - 1 - age).deviations.forEach(deviation -> pooled.add(times(scale, deviation)));
        }
        return pooled;
    }

    /** The model's minimum, under the least damping that keeps the step short. */
    private double[] step(SampledLoss model, double[] z) {
        double variables =
                worlds.stream().mapToDouble(Partition::sampledVariables).sum();
        double longest = SHARE * (Math.sqrt(variables) / 2 + Math.sqrt(Vectors.dot(z, z)));
        damping = Math.max(LEAST_DAMPING, damping / Math.pow(DAMPING_FACTOR, 6));
        while (true) {
            double[] next =
                    descent.minimize(posterior.plus(model, damping), z, INNER).z();
            double[] step = Vectors.difference(next, z);
            if (!(model.variance(step) > RADIUS * RADIUS || Vectors.dot(step, step) > longest * longest)) {
                return next;
            }
            damping *= DAMPING_FACTOR;
        }
    }

    /** Twice what the model gains from one point to another. To its minimum, that is the statistic of the score test. */
    private double score(SampledLoss model, double[] from, double[] to) {
        return 2 * (value(model, from) - value(model, to));
    }

    private double averageScore() {
        int size = posterior.basis.size();
        double[] z = Vectors.mean(last(AVERAGED).stream().map(Round::z).toList(), size);
        double[] gradient =
                Vectors.mean(last(AVERAGED).stream().map(Round::gradient).toList(), size);
        var model = new SampledLoss(z, gradient, pooled(AVERAGED, 1));
        return score(
                model,
                z,
                descent.minimize(posterior.plus(model, LEAST_DAMPING), z, INNER).z());
    }

    private double[] average() {
        return SampledDescent.average(last(AVERAGED).stream().map(Round::z).toList());
    }

    private double value(SampledLoss model, double[] z) {
        return posterior.plus(model, 0).evaluate(z, new double[z.length], new double[z.length]) + descent.penalty(z);
    }

    private static double[] times(double factor, double[] vector) {
        return Arrays.stream(vector).map(x -> factor * x).toArray();
    }
}
