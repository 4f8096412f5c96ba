package dev.hunch.network;

import dev.hunch.common.InputException;
import dev.hunch.common.Settings;
import dev.hunch.data.Evidence;
import dev.hunch.learn.Labels;
import dev.hunch.learn.Marginals;
import dev.hunch.run.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * One run of inference on one world, in either family. The family splits the unknown variables into independent
 * {@linkplain Piece pieces}. Each is solved on a junction tree if it has one, and otherwise by Markov chains. Several
 * threads may solve pieces at once.
 */
public final class Solver {
    /** What is wanted of each variable. */
    public enum Goal {
        MARGINAL,
        MOST_PROBABLE,
        DRAW
    }

    /** A tree whose first slots are those of a piece, and the cost of each of its terms. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Exact(Tractable tree, double[] costs) {}

    /** Variables that depend on each other and on no other unknown one. Their slots are numbered from 0. */
    public interface Piece extends Estimate.Starts {
        /** The number that each slot has in the whole world. */
        int[] slots();

        /** Empty if the piece is to be sampled. It throws if that is not allowed. */
        Optional<Exact> exact();

        /** The error for a piece in which no world is possible. */
        InputException contradiction();

        /** How many sweeps all its chains take together. */
        int sweeps();

        /** Whether its chains share nothing that they change, and so may run at once. */
        boolean chainsAreApart();

        SplittableRandom random();

        /** Chains that cross between modes at a higher price, if there are any that so many sweeps can afford. */
        default Optional<Estimate.Starts> tempered(int sweeps) {
            return Optional.empty();
        }

        /** What the last chains did beyond their sampler's own moves, as phrases that can follow "with". */
        default List<String> aids() {
            return List.of();
        }

        /** What holds chains in their modes, as a phrase that can follow "held apart by". */
        default Optional<String> barrier() {
            return Optional.empty();
        }

        /** Each variable's slot after some sweeps of one chain or, if the goal is the most probable world, a search. */
        int[] roughWorld(int sweeps);
    }

    private final Goal goal;
    private final boolean mayStop;
    private final Diagnostics diagnostics;
    private final Scratch.Pool scratches = new Scratch.Pool();

    /** @param mayStop whether a quarter of the sweeps will do, if they are as precise as that many independent draws */
    public Solver(Goal goal, boolean mayStop, Variables variables, Evidence world, Labels given) {
        this.goal = goal;
        this.mayStop = mayStop;
        diagnostics = new Diagnostics(variables, world, given);
    }

    /** An array that starts with the probability of each slot. Where the goal is one world, they are 0 and 1. */
    public double[] solve(Piece piece, Progress progress) {
        Optional<Exact> exact = piece.exact();
        if (exact.isPresent()) {
            return scratches.lend(scratch -> solveExactly(piece, exact.get(), scratch));
        }
        int[] slots = piece.slots();
        int sweeps = piece.sweeps();
        if (goal != Goal.MARGINAL) {
            diagnostics.add(slots, 0, true);
            return certain(piece.roughWorld(Math.max(1, sweeps / Estimate.CHAINS)), slots.length);
        }
        SplittableRandom random = piece.random();
        var estimate = new Estimate(
                slots.length, piece, piece.chainsAreApart(), mayStop ? sweeps / 4 : sweeps, random, progress);
        if (mayStop && !estimate.isAsPreciseAs(sweeps)) {
            estimate = new Estimate(slots.length, piece, piece.chainsAreApart(), sweeps, random, progress);
        }
        List<String> aids = new ArrayList<>(piece.aids());
        Optional<Estimate.Starts> tempered = estimate.disagreements() > 0 ? piece.tempered(sweeps) : Optional.empty();
        if (tempered.isPresent()) {
            estimate =
                    new Estimate(slots.length, tempered.get(), piece.chainsAreApart(), sweeps, random, Progress.none());
            aids.add("parallel tempering, since the first chains disagreed");
        }
        diagnostics.add(slots, estimate, aids);
        if (estimate.isFrozen()) {
            diagnostics.frozen(piece.barrier());
        }
        return estimate.probabilities();
    }

    private double[] solveExactly(Piece piece, Exact exact, Scratch scratch) {
        if (goal != Goal.MARGINAL) {
            Optional<int[]> world = goal == Goal.DRAW
                    ? exact.tree.draw(exact.costs, piece.random(), scratch)
                    : exact.tree.mostProbable(exact.costs, scratch);
            return certain(world.orElseThrow(piece::contradiction), exact.costs.length);
        }
        double[] probabilities = new double[exact.costs.length];
        if (exact.tree.marginals(exact.costs, Double.POSITIVE_INFINITY, probabilities, scratch)
                == Double.NEGATIVE_INFINITY) {
            throw piece.contradiction();
        }
        return probabilities;
    }

    private static double[] certain(int[] world, int slots) {
        double[] probabilities = new double[slots];
        Arrays.stream(world).forEach(slot -> probabilities[slot] = 1);
        return probabilities;
    }

    /** Takes note of slots that the family solved by belief propagation, and of how far each is from other fixed points. */
    public void propagated(int[] slots, int rounds, boolean converged, double[] gaps) {
        diagnostics.add(slots, rounds, converged);
        diagnostics.compare(slots, gaps);
    }

    public double standardError(int atom) {
        return diagnostics.standardError(atom);
    }

    /** Says how the pieces were solved. The method, and its name in a sentence, are for those that were not exact. */
    public Marginals.Report report(Settings.Method method, String title) {
        return switch (goal) {
            case MOST_PROBABLE ->
                diagnostics.report(Settings.Method.MAP, "MaxWalkSAT, which may miss the most probable world");
            case DRAW -> diagnostics.report(method, "one run of " + title + ", which may not have mixed");
            case MARGINAL ->
                method == Settings.Method.BP || method == Settings.Method.LIFTED_BP
                        ? diagnostics.iterationReport(method, title)
                        : diagnostics.samplingReport(method, title);
        };
    }
}
