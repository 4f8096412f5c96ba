package dev.hunch.markov.infer;

import dev.hunch.common.InputException;
import dev.hunch.common.Settings;
import dev.hunch.learn.Labels;
import dev.hunch.learn.Marginals;
import dev.hunch.markov.ground.GroundMln;
import dev.hunch.network.CostNetwork;
import dev.hunch.network.Estimate;
import dev.hunch.network.GroundNetwork;
import dev.hunch.network.Propagation;
import dev.hunch.network.Solver;
import dev.hunch.network.Solver.Goal;
import dev.hunch.network.Subnetwork;
import dev.hunch.network.Variables;
import dev.hunch.network.Walk;
import dev.hunch.optimize.Logistic;
import dev.hunch.run.Parallel;
import dev.hunch.run.Progress;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Splits a Markov network into components for the {@link Solver}, and turns what it finds into log-odds. */
final class MarkovInference {
    private static final int DEFAULT_ROUNDS = 1000;

    private final InferenceMethod inference;
    private final Goal goal;
    private final GroundMln grounding;
    private final double[] costByRow;

    private final SplittableRandom random;
    private final Solver solver;
    private final BitSet ruledOut;

    /** By slot of the whole network. */
    private final double[] logOdds;

    MarkovInference(InferenceMethod inference, Goal goal, GroundMln grounding, double[] weights, Labels given) {
        this.inference = inference;
        this.goal = goal;
        this.grounding = grounding;
        costByRow = grounding.rows().costs(weights);
        random = new SplittableRandom(inference.seed());
        ruledOut = grounding.ruledOut(given);
        solver = new Solver(goal, inference.mayStop(), grounding.variables(), grounding.world(), given);
        logOdds = new double[grounding.network().slots()];
    }

    Marginals solve(Progress progress) {
        GroundNetwork labelled = ruledOut.isEmpty()
                ? grounding.network()
                : grounding.condition(grounding.network(), ruledOut, costByRow).rest();
        GroundNetwork network = propagated(labelled);
        if (!ruledOut.isEmpty() || network.slots() < logOdds.length) {
            Arrays.setAll(logOdds, slot -> ruledOut.get(slot) ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY);
        }
        BitSet coupled = grounding.coupled(network);
        for (int variable = coupled.nextClearBit(0);
                variable < network.variables();
                variable = coupled.nextClearBit(variable + 1)) {
            solveAlone(network, variable);
        }
        List<Component> components = Component.of(grounding, network, coupled, ruledOut);
        if (!grounding.dense().clauses().isEmpty() && components.stream().noneMatch(Component::isDense)) {
            DenseState.of(Component.settled(grounding, ruledOut), new int[0])
                    .requirePossible(
                            "the data and the other hard formulas break this one",
                            "Mend the data, or give the formula a weight in place of its full stop.");
        }
        List<SplittableRandom> streams =
                Stream.generate(random::split).limit(components.size()).toList();
        // The method exact may give one component the whole heap.
        Parallel.map(components.size(), inference.method() == Settings.Method.EXACT ? 1 : Parallel.threads(), i -> {
            Progress part = progress.part(1.0 / components.size());
            solve(components.get(i), streams.get(i), part);
            part.accept(1);
            return i;
        });
        return result();
    }

    /** Each variable's distribution given the labels of all the others, which must all have one. */
    Marginals solveEachGivenTheRest() {
        GroundNetwork network = grounding.network();
        BitSet coupled = grounding.coupled(network);
        IntStream.range(0, network.variables())
                .filter(variable -> !coupled.get(variable))
                .forEach(variable -> solveAlone(network, variable));
        for (Component component : Component.of(grounding, network, coupled, new BitSet())) {
            GroundNetwork part = component.network();
            grounding.condition(part, ruledOut, costByRow);
            int[] world = IntStream.range(0, part.slots())
                    .filter(slot -> !ruledOut.get(part.origin(slot)))
                    .toArray();
            var state = new State(component, component.costs(costByRow), world, null);
            store(part, slot -> state.blocks(slot) > 0 ? Double.POSITIVE_INFINITY : state.unit() * state.field(slot));
        }
        return result();
    }

    private Marginals result() {
        Variables variables = grounding.variables();
        Sampler sampler = inference.sampler();
        Marginals.Report report = goal == Goal.MARGINAL && inference.propagatesBeliefs()
                ? solver.report(
                        inference.method(),
                        (inference.method() == Settings.Method.BP ? "" : "lifted ")
                                + "belief propagation, which is approximate where clauses form loops")
                : solver.report(sampler.method(), sampler.title());
        return Marginals.of(
                variables.asked,
                atom -> variables.slotOf(atom) == Variables.FALSE
                        ? Double.NEGATIVE_INFINITY
                        : logOdds[variables.slotOf(atom)],
                solver::standardError,
                report);
    }

    /** Takes out what the hard clauses decide. If they contradict each other, a later step says how. */
    private GroundNetwork propagated(GroundNetwork network) {
        if (network.clauses() == 0 || Arrays.stream(costByRow).allMatch(Double::isFinite)) {
            return network;
        }
        BitSet out = Propagation.ruledOut(network, network.costs(costByRow)).orElseGet(BitSet::new);
        out.stream().map(network::origin).forEach(ruledOut::set);
        return out.isEmpty()
                ? network
                : Subnetwork.condition(network, slot -> !out.get(slot)).rest();
    }

    /** Every method is exact on a variable that is in no clause. */
    private void solveAlone(GroundNetwork network, int variable) {
        int first = network.firstSlot(variable);
        double[] costs = new double[network.values(variable)];
        int best = 0;
        for (int value = 0; value < costs.length; value++) {
            costs[value] = costByRow[network.row(first + value)]
                    + (goal == Goal.DRAW ? Math.log(random.nextExponential()) : 0);
            best = costs[value] < costs[best] ? value : best;
        }
        if (costs[best] == Double.POSITIVE_INFINITY) {
            throw grounding.contradiction(network, network.slotRange(variable).toArray());
        }
        for (int value = 0; goal != Goal.MARGINAL && value < costs.length; value++) {
            costs[value] = value == best ? 0 : Double.POSITIVE_INFINITY;
        }
        store(network, variable, costs);
    }

    private void solve(Component component, SplittableRandom stream, Progress progress) {
        GroundNetwork network = component.network();
        double[] costs = component.costs(costByRow);
        if (inference.propagatesBeliefs()) {
            component.satisfier(costs).near(network.firstValues()); // beliefs would hide a contradiction
            var beliefs = new Beliefs(
                    network,
                    costs,
                    inference.method() == Settings.Method.LIFTED_BP,
                    inference.samples().orElse(DEFAULT_ROUNDS),
                    progress);
            solver.propagated(network.origins(), beliefs.rounds(), beliefs.converged(), beliefs.gaps());
            store(network, beliefs::cost);
        } else {
            double[] probabilities = solver.solve(new ComponentPiece(component, costs, stream), progress);
            store(network, slot -> -Math.log(probabilities[slot]));
        }
    }

    private final class ComponentPiece implements Solver.Piece {
        private final Component component;
        private final double[] costs;
        private final SplittableRandom stream;
        private final BurnIn chains;

        ComponentPiece(Component component, double[] costs, SplittableRandom stream) {
            this.component = component;
            this.costs = costs;
            this.stream = stream;
            chains = new BurnIn(component, inference.sampler(), costs);
        }

        @Override
        public int[] slots() {
            return component.network().origins();
        }

        @Override
        public Optional<Solver.Exact> exact() {
            Optional<Solver.Exact> exact = exact(component.network(), costs)
                    .or(() -> CostNetwork.chained(component.network(), costs)
                            .flatMap(chained -> exact(chained.network(), chained.costs())));
            if (exact.isEmpty()) {
                inference.requireInexact(component);
            }
            return exact;
        }

        private Optional<Solver.Exact> exact(GroundNetwork form, double[] own) {
            return inference.tree(component, form).map(tree -> new Solver.Exact(tree, own));
        }

        @Override
        public InputException contradiction() {
            return component.satisfier(costs).contradiction();
        }

        @Override
        public int sweeps() {
            return inference.samples().orElse(Estimate.defaultSweeps(component.effort()));
        }

        @Override
        public boolean chainsAreApart() {
            return true;
        }

        @Override
        public SplittableRandom random() {
            return stream;
        }

        @Override
        public Walk start(int index, SplittableRandom own) {
            return chains.start(index, own);
        }

        @Override
        public Estimate.Starts burntIn(int sweeps, int width, List<SplittableRandom> streams) {
            return chains.burntIn(sweeps, width, streams);
        }

        @Override
        public List<String> aids() {
            return chains.aids();
        }

        @Override
        public Optional<Estimate.Starts> tempered(int sweeps) {
            return Tempering.of(component, costs, sweeps, stream);
        }

        @Override
        public Optional<String> barrier() {
            return component.strongestFormula(costs).map(place -> "the formula at " + place);
        }

        @Override
        public int[] roughWorld(int sweeps) {
            if (goal == Goal.MOST_PROBABLE) {
                return MaxWalkSat.search(component, costs, stream);
            }
            var chain = new Chain(
                    component, inference.sampler(), costs, component.evidentWorld(costs, 1, stream), stream, null);
            Walk.after(chain, sweeps);
            chain.state().requirePossible();
            return chain.world();
        }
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
