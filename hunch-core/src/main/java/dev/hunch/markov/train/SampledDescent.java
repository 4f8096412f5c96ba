package dev.hunch.markov.train;

import dev.hunch.optimize.Patience;
import dev.hunch.optimize.Vectors;
import dev.hunch.run.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Learning where some components are sampled. Each round minimises the exact part plus the damped model of a {@link
 * SampledLoss}, and samples again there. Once steps gain no more than noise would, some more rounds are averaged.
 */
final class SampledDescent {
    static final int ROUNDS = 100;
    private static final int AVERAGED = 8;
    private static final double MIN_DAMPING = 0.1;
    private static final Patience INNER = new Patience(60, 1e-9);

    /** Noise of more than this for each weight means fewer than about twenty independent draws a round. */
    private static final double MAX_NOISE = 0.05;

    private static final int MAX_SETBACKS = 4;

    /** A step that gains this many times what noise would shows that the rounds before it had only settled on a plateau. */
    private static final double FAR = 10;

    private final Posterior posterior;
    private final Descent descent;
    private final List<double[]> settled = new ArrayList<>();
    private double[] z;
    private SampledLoss sample;
    private double damping = 1;
    private double noise;

    /** The signs that the samples mislead: a step that made things worse counts 1, and chains that were stuck 2, or all at the start. */
    private int setbacks;

    SampledDescent(Posterior posterior, Descent descent, double[] start) {
        this.posterior = posterior;
        this.descent = descent;
        z = start;
        sample = posterior.coupled.sample(posterior.basis, z, 1);
    }

    /** Empty if it may give up, and the chains are of no use from this start. */
    Optional<Outcome> run(int rounds, boolean mayGiveUp, Progress progress) {
        int round = 0;
        while (round < rounds && settled.size() < AVERAGED) {
            setbacks += !sample.isStuck() ? 0 : round == 0 ? MAX_SETBACKS : 2;
            if (mayGiveUp && setbacks >= MAX_SETBACKS) {
                return Optional.empty();
            }
            step();
            round++;
            progress.accept(1 - Math.exp(-round / 15.0));
        }
        boolean converged = settled.size() == AVERAGED && noise / AVERAGED <= MAX_NOISE * z.length;
        return Optional.of(new Outcome(settled.isEmpty() ? z : average(settled), Double.NaN, round, converged));
    }

    private void step() {
        double[] next =
                descent.minimize(posterior.plus(sample, damping), z, INNER).z();
        double predicted = value(z) + descent.penalty(z) - value(next) - descent.penalty(next);
        Runnable undo = posterior.coupled.checkpoint();
        SampledLoss there = posterior.coupled.sample(posterior.basis, next, 1);
        double negligible = 3 * sample.noise(damping) + 1e-3;
        if (predicted <= negligible) {
            if (damping <= 1) {
                settled.add(next);
                noise += there.noise(1);
            }
            damping = Math.max(MIN_DAMPING, damping / 2);
        } else {
            double foreseen = sample.add(next, 0, new double[z.length], new double[z.length]);
            double ratio = (predicted + foreseen - change(Vectors.difference(next, z), there)) / predicted;
            damping = ratio > 0.6 ? Math.max(MIN_DAMPING, damping / 3) : ratio > 0.2 ? damping : 4 * damping;
            if (ratio < 0) {
                setbacks++;
                undo.run();
                sample = posterior.coupled.sample(posterior.basis, z, 1);
                return;
            }
            if (ratio * predicted > FAR * negligible) {
                settled.clear();
                noise = 0;
            }
        }
        z = next;
        sample = there;
    }

    /**
     * How much the sampled part of the loss changed over a step, by the trapezoid rule on its slopes at both ends. If the slope rose by
     * far more than the curvature at either end or noise explains, it may have done so anywhere, and the worst case is taken.
     */
    private double change(double[] step, SampledLoss there) {
        double first = Vectors.dot(sample.gradient(), step);
        double last = Vectors.dot(there.gradient(), step);
        double curvature = Math.max(sample.variance(step), there.variance(step));
        return last - first > 2 * curvature + 1 ? last : (first + last) / 2;
    }

    private double value(double[] x) {
        return posterior.plus(sample, 0).evaluate(x, new double[x.length], new double[x.length]);
    }

    /** A weight that a Laplace prior put at 0 in most rounds stays there. */
    static double[] average(List<double[]> settled) {
        double[] mean = new double[settled.get(0).length];
        Arrays.setAll(
                mean,
                k -> 2 * settled.stream().filter(x -> x[k] == 0).count() > settled.size()
                        ? 0
                        : settled.stream().mapToDouble(x -> x[k]).average().orElseThrow());
        return mean;
    }
}
