package dev.hunch.markov.infer;

import dev.hunch.data.Atoms;
import dev.hunch.markov.ground.DenseClauses;
import dev.hunch.markov.ground.GroundMln;
import dev.hunch.network.CostNetwork;
import dev.hunch.network.GroundNetwork;
import dev.hunch.network.Occurrences;
import dev.hunch.network.Subnetwork;
import dev.hunch.text.Place;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A connected part of a world's ground network. The variables of all dense clauses are in one. */
public final class Component {
    /** Stands for the infinite cost of a hard dense clause, so that a chain can descend to a possible world. */
    private static final double HARD = 1e5;

    /** The nominal nanoseconds that a sweep spends on a variable, without and with dense clauses. */
    static final double VARIABLE = 25;

    static final double DENSE_VARIABLE = 100;

    private final GroundMln grounding;
    private final GroundNetwork network;
    private final boolean dense;

    /** The slots of the whole network that labels rule out. */
    private final BitSet ruledOut;

    /** What the chains share, made when the first needs it. */
    private @Nullable Occurrences occurrences;

    private @Nullable List<Links> links;
    private int @Nullable [] objects;
    private @Nullable Slices slices;
    private @Nullable Exclusions exclusions;
    private BitSet excluding = new BitSet();

    private Component(GroundMln grounding, GroundNetwork network, boolean dense, BitSet ruledOut) {
        this.grounding = grounding;
        this.network = network;
        this.dense = dense;
        this.ruledOut = ruledOut;
    }

    /** The whole network as one component. */
    public static Component whole(GroundMln grounding) {
        return new Component(
                grounding, grounding.network(), !grounding.dense().clauses().isEmpty(), new BitSet());
    }

    /** The components of some variables of a part of the network, which must include all that are in a clause. */
    public static List<Component> of(GroundMln grounding, GroundNetwork part, BitSet variables, BitSet ruledOut) {
        BitSet tied = grounding.inDenseClauses(part);
        return Subnetwork.components(part, variables, tied).stream()
                .map(network -> new Component(
                        grounding, network, !grounding.inDenseClauses(network).isEmpty(), ruledOut))
                .toList();
    }

    /** The dense clauses by themselves, when the labels settle all their atoms. */
    public static Component settled(GroundMln grounding, BitSet ruledOut) {
        return new Component(grounding, new CostNetwork().network(), true, ruledOut);
    }

    public GroundNetwork network() {
        return network;
    }

    public boolean isDense() {
        return dense;
    }

    GroundMln grounding() {
        return grounding;
    }

    synchronized Occurrences occurrences() {
        if (occurrences == null) {
            occurrences = new Occurrences(network);
        }
        return occurrences;
    }

    synchronized Slices slices(double[] costs) {
        if (slices == null || !slices.areFor(costs)) {
            slices = new Slices(network, costs);
        }
        return slices;
    }

    /** The graph of each relation that may form clusters. */
    synchronized List<Links> links() {
        if (links == null) {
            links = grounding.clustered().stream()
                    .map(relation -> new Links(this, relation))
                    .toList();
        }
        return links;
    }

    /** By slot: the two objects of its atom, side by side, if {@link Triangles} counts that. The array must not be changed. */
    synchronized int[] objects() {
        if (objects == null) {
            Atoms.Part part = grounding.dense().triangles().get(0).part();
            objects = new int[2 * network.slots()];
            for (int slot = 0; slot < network.slots(); slot++) {
                int row = atomOn(slot) - part.first();
                // Any other slot has one object twice, as an atom has that is in no triangle.
                if (row >= 0 && row < part.atoms().size()) {
                    objects[2 * slot] = part.atoms().get(row, 0);
                    objects[2 * slot + 1] = part.atoms().get(row, 1);
                }
            }
        }
        return objects;
    }

    synchronized Exclusions exclusions(BitSet tight) {
        if (exclusions == null || !excluding.equals(tight)) {
            exclusions = new Exclusions(this, tight);
            excluding = tight;
        }
        return exclusions;
    }

    /** The atom that is true on a slot, or -1. */
    int atomOn(int slot) {
        return grounding.variables().atomOf(network.origin(slot));
    }

    /** The atoms, outside blocks, that labels make true. */
    IntStream settledTruths() {
        return ruledOut.stream()
                .filter(slot -> grounding.variables().atomOf(slot) < 0)
                .map(slot -> grounding.variables().atomOf(slot + 1));
    }

    /** The cost of each term, and then that of each dense clause. */
    public double[] costs(double[] costByRow) {
        double[] costs = network.costs(costByRow);
        List<DenseClauses.Dense> counted = dense ? grounding.dense().clauses() : List.of();
        double[] all = dense ? Arrays.copyOf(costs, costs.length + counted.size()) : costs;
        for (int i = 0; i < counted.size(); i++) {
            all[costs.length + i] = counted.get(i).weight().isHard()
                    ? HARD
                    : costByRow[counted.get(i).row()];
        }
        return all;
    }

    /** About how many nanoseconds a sweep takes. */
    public double effort() {
        double effort = (dense ? DENSE_VARIABLE : VARIABLE) * network.variables();
        List<Atoms.Part> parts = grounding.variables().atoms.parts();
        for (int part = 0; dense && part < parts.size(); part++) {
            effort += parts.get(part).atoms().size()
                    * grounding.dense().roles(part).effort();
        }
        return effort;
    }

    /** The most groundings of dense clauses that one atom can be in. */
    double denseBound() {
        return IntStream.range(0, grounding.variables().atoms.parts().size())
                .mapToDouble(part -> grounding.dense().roles(part).bound())
                .sum();
    }

    /** Where the formula is whose clauses, of two or more unknown atoms, weigh most in all. */
    Optional<Place> strongestFormula(double[] costs) {
        double[] loads = new double[grounding.weights().size()];
        for (int term = network.slots(); term < costs.length; term++) {
            DenseClauses.Dense counted =
                    term < network.terms() ? null : grounding.dense().clauses().get(term - network.terms());
            double load = Math.min(HARD, Math.abs(costs[term]))
                    * (counted == null ? 1 : counted.plan().bound());
            grounding
                    .rows()
                    .visit(
                            counted == null ? network.row(term) : counted.row(),
                            (weight, times) -> loads[weight] += load);
        }
        return IntStream.range(0, loads.length)
                .filter(weight -> loads[weight] > 0)
                .boxed()
                .max(Comparator.comparingDouble(weight -> loads[weight]))
                .map(weight -> grounding.weights().get(weight).place());
    }

    public Satisfier satisfier(double[] costs) {
        return new Satisfier(grounding, network, costs);
    }

    /** A possible world that is near a random one, in which an atom by itself is true with the given probability. */
    int[] randomWorld(double[] costs, double density, SplittableRandom random) {
        int[] world = network.firstValues();
        for (int variable = 0; variable < world.length; variable++) {
            int values = network.values(variable);
            world[variable] += values != 2 ? random.nextInt(values) : random.nextDouble() < density ? 1 : 0;
        }
        return satisfier(costs).near(world);
    }

    /**
     * A possible world near one in which the atoms with the best evidence are true: a share of its distinct levels. Dense
     * clauses shift the odds of all atoms, so the order of their own costs says more than the signs do.
     */
    int[] rankedWorld(double[] costs, double share) {
        int[] world = network.firstValues();
        double[] own = new double[world.length];
        Arrays.setAll(own, v -> network.values(v) == 2 ? costs[world[v] + 1] - costs[world[v]] : Double.NaN);
        double[] levels = Arrays.stream(own).filter(Double::isFinite).sorted().toArray();
        int distinct = 0;
        for (double level : levels) {
            if (distinct == 0 || level > levels[distinct - 1]) {
                levels[distinct++] = level;
            }
        }
        double bar = distinct == 0 ? 0 : levels[(int) (share * distinct)];
        Arrays.setAll(world, v -> world[v] + (own[v] < bar ? 1 : 0));
        return satisfier(costs).near(world);
    }

    /** A possible world near one in which each variable follows its own evidence alone, the more so the sharper. */
    int[] evidentWorld(double[] costs, double sharpness, SplittableRandom random) {
        int[] world = network.firstValues();
        for (int variable = 0; variable < world.length; variable++) {
            double least = Double.POSITIVE_INFINITY;
            for (int slot = network.firstSlot(variable); slot < network.firstSlot(variable + 1); slot++) {
                double perturbed = sharpness * costs[slot] + Math.log(random.nextExponential()); // the Gumbel trick
                world[variable] = perturbed < least ? slot : world[variable];
                least = Math.min(least, perturbed);
            }
        }
        return satisfier(costs).near(world);
    }
}
