package dev.hunch.markov.train;

import com.carrotsearch.hppc.IntArrayList;
import dev.hunch.markov.infer.BurnIn;
import dev.hunch.markov.infer.Chain;
import dev.hunch.markov.infer.Component;
import dev.hunch.markov.infer.InferenceMethod;
import dev.hunch.markov.infer.MaxWalkSat;
import dev.hunch.network.GroundNetwork;
import dev.hunch.network.Scratch;
import dev.hunch.network.Tractable;
import dev.hunch.network.Walk;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Σ log Z over some components of one world. Its gradient is −E[φ], where φ is the gradient of a world's cost. Each
 * component is solved exactly if it can be, and otherwise has chains that persist from one set of weights to the next.
 *
 * <p>Persistent chains are from Tieleman, "Training Restricted Boltzmann Machines Using Approximations to the Likelihood
 * Gradient" (2008).
 */
final class Partition {
    static final int CHAINS = 4;

    /** A world that is e^40 times less likely than another adds nothing to a sum of doubles. */
    private static final double NEGLIGIBLE = 40;

    /** Components of one shape are solved once. */
    private record Exact(Component component, Tractable tree, int copies) {}

    private record Sampled(Component component, List<Chain> chains, IntArrayList labels) {}

    private final Observed world;
    private final InferenceMethod inference;

    private final SplittableRandom random;
    private final Map<List<IntBuffer>, Exact> exact = new LinkedHashMap<>();
    private final List<Sampled> sampled = new ArrayList<>();

    /** By chain and row: the terms that count in the chain's world. */
    private final long[][] tallies;

    /** The same for the world in which the first chain started. */
    private final long[] atLabels;

    Partition(Observed world, InferenceMethod inference, SplittableRandom random) {
        this.world = world;
        this.inference = inference;

        this.random = random;
        tallies = new long[CHAINS][world.grounding.rows().size()];
        atLabels = new long[world.grounding.rows().size()];
    }

    void add(Component component) {
        GroundNetwork network = component.network();
        List<IntBuffer> shape = network.shape();
        Exact twin = component.isDense() ? null : exact.get(shape);
        Optional<Tractable> tree = twin != null ? Optional.of(twin.tree()) : inference.tree(component, network);
        if (tree.isPresent()) {
            exact.put(shape, new Exact(component, tree.get(), twin == null ? 1 : twin.copies() + 1));
            return;
        }
        inference.requireInexact(component);
        double[] costs = component.costs(world.costByRow);
        List<Chain> chains = new ArrayList<>();
        for (long[] tally : tallies) {
            int[] start = component.satisfier(costs).near(labelled(network));
            chains.add(new Chain(component, inference.sampler(), costs, start, random.split(), tally));
        }
        sampled.add(
                new Sampled(component, chains, IntArrayList.from(chains.get(0).world())));
        System.arraycopy(tallies[0], 0, atLabels, 0, atLabels.length);
    }

    /** A random world that agrees with the labels. Chains start there, since good weights make it typical. */
    private int[] labelled(GroundNetwork network) {
        int[] slots = new int[network.variables()];
        for (int variable = 0; variable < slots.length; variable++) {
            int[] allowed = network.slotRange(variable)
                    .filter(slot -> !world.ruledOut.get(network.origin(slot)))
                    .toArray();
            slots[variable] = allowed[random.nextInt(allowed.length)];
        }
        return slots;
    }

    boolean isEmpty() {
        return exact.isEmpty() && sampled.isEmpty();
    }

    boolean isDense() {
        return sampled.stream().anyMatch(part -> part.component().isDense());
    }

    double effort() {
        return sampled.stream().mapToDouble(part -> part.component().effort()).sum();
    }

    int sampledVariables() {
        return sampled.stream()
                .mapToInt(part -> part.component().network().variables())
                .sum();
    }

    /** Adds {@code sign} times the exact components' gradient, and returns that multiple of their sum. */
    double addExact(double[] weights, int sign, double[] gradient, Scratch scratch) {
        double[] costByRow = world.grounding.rows().costs(weights);
        double[] massByRow = new double[costByRow.length];
        double sum = 0;
        for (Exact part : exact.values()) {
            GroundNetwork network = part.component().network();
            double[] costs = network.costs(costByRow);
            double[] probabilities = new double[costs.length];
            double logPartition = part.tree().marginals(costs, NEGLIGIBLE, probabilities, scratch);
            if (logPartition == Double.NEGATIVE_INFINITY) {
                part.component()
                        .satisfier(network.costs(world.costByRow))
                        .near(network.firstValues()); // names the cause
            }
            sum += part.copies() * logPartition;
            for (int term = 0; term < costs.length; term++) {
                massByRow[network.row(term)] -= sign * part.copies() * probabilities[term];
            }
        }
        world.grounding.rows().addTo(gradient, massByRow);
        return sign * sum;
    }

    /** The same for all the components, with each sum over worlds cut to its largest term. */
    double addMostProbable(double[] weights, int sign, double[] gradient, Scratch scratch) {
        double[] costByRow = world.grounding.rows().costs(weights);
        double[] massByRow = new double[costByRow.length];
        for (Exact part : exact.values()) {
            GroundNetwork network = part.component().network();
            double[] costs = network.costs(costByRow);
            int[] best = part.tree()
                    .mostProbable(costs, scratch)
                    .orElseThrow(() -> part.component().satisfier(costs).contradiction());
            network.termsIn(best).forEach(term -> massByRow[network.row(term)] -= sign * part.copies());
        }
        for (Sampled part : sampled) {
            Chain keeper = part.chains().get(0);
            keeper.moveTo(
                    MaxWalkSat.improve(part.component(), part.component().costs(costByRow), keeper.world(), random));
        }
        Arrays.setAll(massByRow, row -> massByRow[row] - sign * tallies[0][row]);
        double value = IntStream.range(0, massByRow.length)
                .filter(row -> Double.isFinite(costByRow[row]))
                .mapToDouble(row -> massByRow[row] * costByRow[row])
                .sum();
        world.grounding.rows().addTo(gradient, massByRow);
        return value;
    }

    /** Runs one chain of each component, after a burn-in, and adds φ to a draw after every {@code thinning} sweeps. */
    void sample(int chain, double[] weights, double[][] draws, int thinning) {
        if (sampled.isEmpty()) {
            return;
        }
        double[] costByRow = world.grounding.rows().costs(weights);
        sampled.forEach(
                part -> part.chains().get(chain).setCosts(part.component().costs(costByRow)));
        sweep(chain, 1 + draws.length * thinning / 8);
        double[] massByRow = new double[costByRow.length];
        for (double[] draw : draws) {
            sweep(chain, thinning);
            Arrays.setAll(massByRow, row -> tallies[chain][row]);
            world.grounding.rows().addTo(draw, massByRow);
        }
    }

    private void sweep(int chain, int times) {
        sampled.forEach(part -> Walk.after(part.chains().get(chain), times));
    }

    /**
     * By chain: whether its worlds are far less probable than another's, or than the labels' world alone. The log weight of a
     * chain's worlds is taken as in {@link BurnIn}.
     */
    boolean[] stuck(double[] weights) {
        double[] costByRow = world.grounding.rows().costs(weights);
        double[] own = new double[CHAINS];
        Arrays.setAll(
                own,
                chain -> sampled.stream()
                                .mapToDouble(part -> part.chains().get(chain).entropy())
                                .sum()
                        - cost(tallies[chain], costByRow));
        double bar =
                Math.max(-cost(atLabels, costByRow), Arrays.stream(own).max().orElseThrow())
                        - BurnIn.gap(sampledVariables());
        boolean[] stuck = new boolean[CHAINS];
        IntStream.range(0, CHAINS).forEach(chain -> stuck[chain] = own[chain] < bar);
        return stuck;
    }

    private static double cost(long[] tally, double[] costByRow) {
        return IntStream.range(0, tally.length)
                .filter(row -> Double.isFinite(costByRow[row]))
                .mapToDouble(row -> tally[row] * costByRow[row])
                .sum();
    }

    void returnToLabels() {
        sampled.forEach(part ->
                part.chains().forEach(chain -> chain.moveTo(part.labels().toArray())));
    }

    /** Puts one chain of each component back at the labels, and burns it in. */
    void restart(int chain, double[] weights) {
        sampled.forEach(part -> part.chains().get(chain).moveTo(part.labels().toArray()));
        sample(chain, weights, new double[1][weights.length], 1);
    }

    /** An action that puts the chains back where they are now. */
    Runnable checkpoint() {
        List<Chain> chains =
                sampled.stream().flatMap(part -> part.chains().stream()).toList();
        List<int[]> worlds = chains.stream().map(Chain::world).toList();
        return () ->
                IntStream.range(0, chains.size()).forEach(i -> chains.get(i).moveTo(worlds.get(i)));
    }
}
