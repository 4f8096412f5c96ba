package dev.hunch.markov.infer;

import dev.hunch.common.Settings;
import dev.hunch.learn.Labels;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Progress;
import dev.hunch.markov.ground.GroundNetwork;
import dev.hunch.markov.ground.Grounding;
import dev.hunch.markov.ground.Subnetwork;
import dev.hunch.markov.ground.Variables;
import dev.hunch.optimize.Logistic;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;

/** One run of inference on one world: it splits the network into components, and solves each by itself. */
final class Solver {
    private static final int DEFAULT_SWEEPS = 10_000;
    private static final int DEFAULT_ROUNDS = 1000;

    private final Inference inference;
    private final Grounding grounding;
    private final double[] costByRow;
    private final Scratch scratch = new Scratch();
    private final SplittableRandom random;
    private final Diagnostics diagnostics;

    /** By slot of the whole network. */
    private final double[] logOdds;

    Solver(Inference inference, Grounding grounding, double[] weights) {
        this.inference = inference;
        this.grounding = grounding;
        costByRow = grounding.rows().costs(weights);
        random = new SplittableRandom(inference.seed());
        diagnostics = new Diagnostics(grounding);
        logOdds = new double[grounding.network().slots()];
    }

    Marginals solve(Labels given, Progress progress) {
        GroundNetwork network = grounding.network();
        if (given.size() > 0) {
            BitSet ruledOut = grounding.ruledOut(given);
            Arrays.setAll(logOdds, slot -> ruledOut.get(slot) ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY);
            network = grounding.condition(network, ruledOut, costByRow).rest();
        }
        BitSet coupled = Subnetwork.coupled(network);
        for (int variable = coupled.nextClearBit(0);
                variable < network.variables();
                variable = coupled.nextClearBit(variable + 1)) {
            solveAlone(network, variable);
        }
        List<GroundNetwork> components = Subnetwork.components(network, coupled);
        for (int i = 0; i < components.size(); i++) {
            solve(new Component(grounding, components.get(i)), progress.part(i, components.size()));
            progress.part(i, components.size()).accept(1);
        }
        Variables variables = grounding.variables();
        return Marginals.of(
                variables.asked(),
                atom -> variables.slotOf(atom) == Variables.FALSE
                        ? Double.NEGATIVE_INFINITY
                        : logOdds[variables.slotOf(atom)],
                diagnostics::standardError,
                diagnostics.notes(inference));
    }

    /** Every method is exact on a variable that is in no clause. */
    private void solveAlone(GroundNetwork network, int variable) {
        int first = network.firstSlot(variable);
        double[] costs = new double[network.values(variable)];
        int best = 0;
        for (int value = 0; value < costs.length; value++) {
            costs[value] = costByRow[network.row(first + value)];
            best = costs[value] < costs[best] ? value : best;
        }
        if (costs[best] == Double.POSITIVE_INFINITY) {
            throw grounding.contradiction(network, network.slotRange(variable).toArray());
        }
        for (int value = 0; inference.method() == Settings.Method.MAP && value < costs.length; value++) {
            costs[value] = value == best ? 0 : Double.POSITIVE_INFINITY;
        }
        store(network, variable, costs);
    }

    private void solve(Component component, Progress progress) {
        GroundNetwork network = component.network();
        double[] costs = network.costs(costByRow);
        if (inference.method() == Settings.Method.BP) {
            component.satisfier(costs).near(network.firstValues()); // beliefs would hide a contradiction

            var beliefs =
                    new BeliefPropagation(network, costs, inference.samples().orElse(DEFAULT_ROUNDS), progress);
            diagnostics.add(network, beliefs);
            store(network, slot -> beliefs.fields()[slot]);
            return;
        }
        Optional<JunctionTree> tree = inference.tree(grounding, network);
        if (inference.method() == Settings.Method.MAP) {
            int[] world = mostProbable(component, tree, costs);
            store(network, slot -> world[network.variableOf(slot)] == slot ? 0 : Double.POSITIVE_INFINITY);
        } else if (tree.isPresent()) {
            double[] probabilities = new double[costs.length];
            if (tree.get().marginals(costs, Double.POSITIVE_INFINITY, probabilities, scratch)
                    == Double.NEGATIVE_INFINITY) {
                throw component.satisfier(costs).contradiction();
            }
            store(network, slot -> -Math.log(probabilities[slot]));
        } else {
            int sweeps = inference.samples().orElse(DEFAULT_SWEEPS);
            var estimate = new Estimate(component, inference.sampler(), costs, sweeps, random.split(), progress);
            diagnostics.add(network, estimate, Estimate.rounded(sweeps));
            store(network, slot -> -Math.log(estimate.probabilities()[slot]));
        }
    }

    private int[] mostProbable(Component component, Optional<JunctionTree> tree, double[] costs) {
        if (tree.isPresent()) {
            return tree.get()
                    .mostProbable(costs, scratch)
                    .orElseThrow(() -> component.satisfier(costs).contradiction());
        }
        diagnostics.add(component.network());
        return MaxWalkSat.search(component, costs, random.split());
    }

    private void store(GroundNetwork network, IntToDoubleFunction costOfSlot) {
        for (int variable = 0; variable < network.variables(); variable++) {
            store(
                    network,
                    variable,
                    network.slotRange(variable).mapToDouble(costOfSlot).toArray());
        }
    }

    /** Turns the costs of a variable's values, which are −log probabilities but for a constant, into log-odds. */
    private void store(GroundNetwork network, int variable, double[] costs) {
        int first = network.firstSlot(variable);
        double before = Double.NEGATIVE_INFINITY;
        for (int value = 0; value < costs.length; value++) {
            logOdds[network.origin(first + value)] = before;
            before = Logistic.logSum(before, -costs[value]);
        }
        double after = Double.NEGATIVE_INFINITY;
        for (int value = costs.length - 1; value >= 0; value--) {
            int slot = network.origin(first + value);
            logOdds[slot] = -costs[value] - Logistic.logSum(logOdds[slot], after);
            after = Logistic.logSum(after, -costs[value]);
        }
    }
}
