package dev.hunch.markov.train;

import dev.hunch.markov.infer.Component;
import dev.hunch.markov.infer.DenseState;
import dev.hunch.markov.infer.InferenceMethod;
import dev.hunch.network.Scratch;
import dev.hunch.network.Subnetwork;
import dev.hunch.optimize.Vectors;
import dev.hunch.run.Parallel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * −log P(labels) for the components that have no closed form: cost(what the labels settle) − log Z(the rest, given the
 * labels) + log Z(all). The middle term is there only if some variables are unknown.
 */
sealed class Coupled permits SpreadCoupled {
    static final int MIN_SWEEPS = 16;
    private static final int MAX_SWEEPS = 4096;

    /** By default a sample takes about this many nanoseconds, by the nominal effort of a sweep. */
    private static final double BUDGET = 1e8;

    /** The most numbers that the draws of one sample may hold. */
    private static final int STORAGE = 1 << 23;

    private final List<Partition> free = new ArrayList<>();
    private final List<Partition> clamped = new ArrayList<>();
    private final List<Propagated> propagated = new ArrayList<>();
    private final OptionalInt sweeps;
    private final Scratch.Pool scratches = new Scratch.Pool();

    /** The gradient of the settled terms' cost, which is linear. */
    final double[] settled;

    /** @param mayPropagate whether belief propagation may stand in for sampling where that would fail */
    Coupled(List<Observed> worlds, int weights, InferenceMethod inference, boolean mayPropagate) {
        settled = new double[weights];
        sweeps = inference.samples();
        var random = new SplittableRandom(inference.seed());

        for (Observed world : worlds) {
            var all = new Partition(world, inference, random.split());
            var rest = new Partition(world, inference, random.split());
            double[] massByRow = new double[world.costByRow.length];
            for (Component component : world.components()) {
                if (mayPropagate && Propagated.suits(world, component, inference)) {
                    propagated.add(new Propagated(world, component.network()));
                    continue;
                }
                Subnetwork.Conditioned given = world.condition(component);
                given.settled().stream()
                        .forEach(term -> massByRow[component.network().row(term)]++);
                var variables = new BitSet();
                variables.set(0, given.rest().variables());
                List<Component> left = Component.of(world.grounding, given.rest(), variables, world.ruledOut);
                left.forEach(rest::add);
                if (component.isDense() && left.stream().noneMatch(Component::isDense)) {
                    long[] violations = DenseState.tally(Component.settled(world.grounding, world.ruledOut));
                    Arrays.setAll(massByRow, row -> massByRow[row] + violations[row]);
                }
                all.add(component);
            }
            double[] own = new double[weights];
            world.grounding.rows().addTo(own, massByRow);
            Vectors.add(settled, 1, own);
            free.add(all);
            clamped.add(rest);
        }
        free.removeIf(Partition::isEmpty);
        clamped.removeIf(Partition::isEmpty);
    }

    boolean isEmpty() {
        return free.isEmpty() && propagated.isEmpty();
    }

    /** Whether there are dense clauses, under which chains tend to freeze, and so many atoms that a sample has few sweeps. */
    boolean isLargeAndDense() {
        return isDense() && usualSweeps() <= 2 * MIN_SWEEPS;
    }

    private boolean isDense() {
        return free.stream().anyMatch(Partition::isDense);
    }

    /** Under dense clauses the search takes many more rounds, so each gets less. */
    private double usualSweeps() {
        double effort = free.stream().mapToDouble(Partition::effort).sum();
        return Math.max(MIN_SWEEPS, Math.min(MAX_SWEEPS, BUDGET / (isDense() ? 8 : 1) / effort));
    }

    /** The worlds' last terms, where these are sampled. */
    List<Partition> sampledWorlds() {
        return free.stream().filter(part -> part.sampledVariables() > 0).toList();
    }

    boolean hasUnknowns() {
        return !clamped.isEmpty() || propagated.stream().anyMatch(Propagated::hasUnknowns);
    }

    long propagatedVariables() {
        return propagated.stream().mapToLong(Propagated::variables).sum();
    }

    long sampledVariables() {
        return Math.max(sampledVariables(free), sampledVariables(clamped));
    }

    private static long sampledVariables(List<Partition> parts) {
        return parts.stream().mapToLong(Partition::sampledVariables).sum();
    }

    /** Adds the gradient of the first and last terms, as far as they are exact, and returns their value. */
    double addFree(double[] weights, double[] gradient) {
        return addSettled(weights, gradient)
                + addExact(weights, gradient)
                + add(propagated, gradient, (part, own, scratch) -> part.add(weights, own));
    }

    /** The part of that which is the last term's, over the exact components. */
    double addExact(double[] weights, double[] gradient) {
        return add(free, gradient, (part, own, scratch) -> part.addExact(weights, 1, own, scratch));
    }

    /** The same for the middle term. */
    double addClamped(double[] weights, double[] gradient) {
        return add(clamped, gradient, (part, own, scratch) -> part.addExact(weights, -1, own, scratch));
    }

    /** All three terms, with the most probable world in place of each sum. */
    double addMostProbable(double[] weights, double[] gradient) {
        return addSettled(weights, gradient)
                + add(free, gradient, (part, own, scratch) -> part.addMostProbable(weights, 1, own, scratch))
                + add(clamped, gradient, (part, own, scratch) -> part.addMostProbable(weights, -1, own, scratch));
    }

    private interface Summand<P> {
        double add(P part, double[] gradient, Scratch scratch);
    }

    /** Worlds are worked out at once, and added up in order. */
    private <P> double add(List<P> parts, double[] gradient, Summand<P> summand) {
        double[][] gradients = new double[parts.size()][gradient.length];
        List<Double> values = Parallel.map(
                parts.size(), i -> scratches.lend(scratch -> summand.add(parts.get(i), gradients[i], scratch)));
        Arrays.stream(gradients).forEach(own -> Vectors.add(gradient, 1, own));
        return values.stream().reduce(0.0, Double::sum);
    }

    private double addSettled(double[] weights, double[] gradient) {
        Vectors.add(gradient, 1, settled);
        return IntStream.range(0, settled.length)
                .filter(j -> settled[j] != 0)
                .mapToDouble(j -> settled[j] * weights[j])
                .sum();
    }

    /** Samples the components that are not exact, with a share of the usual number of sweeps. */
    SampledLoss sample(Basis basis, double[] z, double share) {
        int perChain =
                Math.max(SampledLoss.BATCHES, (int) (share * sweeps.orElse((int) usualSweeps()) / Partition.CHAINS));
        int room = Math.max(SampledLoss.BATCHES, Math.min(1024, STORAGE / Partition.CHAINS / settled.length));
        int thinning = (perChain + room - 1) / room;
        int length = Math.max(1, perChain / thinning / SampledLoss.BATCHES) * SampledLoss.BATCHES;
        return new SampledLoss(
                z,
                draw(free, basis, z, length, thinning),
                draw(clamped, basis, z, length, thinning),
                length * thinning);
    }

    private double[][] draw(List<Partition> parts, Basis basis, double[] z, int length, int thinning) {
        if (sampledVariables(parts) == 0) {
            return new double[0][];
        }
        double[][][] draws = new double[Partition.CHAINS][length][settled.length];
        double[] weights = basis.weights(z);
        Parallel.forEach(
                Partition.CHAINS, chain -> parts.forEach(part -> part.sample(chain, weights, draws[chain], thinning)));
        return Arrays.stream(draws).flatMap(Arrays::stream).map(basis::pull).toArray(double[][]::new);
    }

    /** An action that puts all the chains back where they are now. */
    Runnable checkpoint() {
        List<Runnable> each = Stream.concat(free.stream(), clamped.stream())
                .map(Partition::checkpoint)
                .toList();
        return () -> each.forEach(Runnable::run);
    }
}
