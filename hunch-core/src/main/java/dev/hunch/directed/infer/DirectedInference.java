package dev.hunch.directed.infer;

import com.carrotsearch.hppc.IntArrayList;
import dev.hunch.common.InputException;
import dev.hunch.common.Note;
import dev.hunch.common.Settings;
import dev.hunch.directed.ground.Graph;
import dev.hunch.directed.ground.GroundModel;
import dev.hunch.directed.ground.Instances;
import dev.hunch.learn.Labels;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Solving;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Attribute;
import dev.hunch.network.Draw;
import dev.hunch.network.Estimate;
import dev.hunch.network.JunctionTree;
import dev.hunch.network.Solver;
import dev.hunch.network.Variables;
import dev.hunch.network.Walk;
import dev.hunch.run.Progress;
import dev.hunch.text.Place;
import dev.hunch.text.Words;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Splits the unknown variables of a directed model into clusters for the {@link Solver}, and keeps what it finds. */
final class DirectedInference {
    private static final int[] NO_CHILDREN = {};

    private final DirectedModel model;
    private final GroundModel ground;
    private final Variables variables;
    private final Graph graph;
    private final Solving solving;
    private final int[] levels;
    private final BitSet barred;
    private final Assignment assignment;
    private final SplittableRandom random;
    private final Solver.Goal goal;
    private final Solver solver;
    private final Set<Note> warnings = new HashSet<>();

    /** By variable. Variables that are alike share an array, and a labelled one has none. */
    private final double[] @Nullable [] beliefs;

    DirectedInference(DirectedModel model, GroundModel ground, Labels given, Solving solving, Solver.Goal goal) {
        this.goal = goal;
        this.model = model;
        this.ground = ground;
        this.solving = solving;
        variables = ground.variables;
        graph = ground.graph();
        levels = ground.levels(given);
        barred = ground.barred(given);
        assignment = new Assignment(model, ground, levels, barred);
        random = new SplittableRandom(solving.seed());
        beliefs = new double[levels.length][];
        solver = new Solver(goal, false, variables, ground.world, given);
    }

    Marginals marginals(Progress progress) {
        if (ground.isFlat()) {
            solveFlat();
        } else {
            List<Cluster> clusters = clusters();
            IntStream.range(0, clusters.size())
                    .forEach(i -> solve(clusters.get(i), progress.part(1.0 / clusters.size())));
        }
        return result(graph.isCyclic() ? "Gibbs sampling of the dependency network" : "Gibbs sampling");
    }

    /** One world from the distribution, with each atom at 0 or 1. */
    Marginals draw() {
        for (Cluster cluster : ground.isFlat() ? List.of(unknown(variable -> true)) : clusters()) {
            draw(cluster);
            cluster.members().stream().forEach(variable -> levels[variable] = assignment.level(variable));
        }
        return result("Gibbs sampling");
    }

    /** Each variable given the labels of all the others, if all those that matter have one. */
    Optional<Marginals> conditionals() {
        if (!ground.isFlat() && Arrays.stream(levels).anyMatch(level -> level == Variables.UNKNOWN)) {
            return Optional.empty();
        }
        barred.clear(); // a variable's own label must not restrict it
        for (int variable = 0; variable < levels.length; variable++) {
            beliefs[variable] = assignment
                    .given(variable, graph.isCyclic() ? NO_CHILDREN : graph.children(variable))
                    .clone();
        }
        return Optional.of(result(""));
    }

    void requirePossible() {
        for (int variable = 0; variable < levels.length; variable++) {
            if (levels[variable] != Variables.UNKNOWN
                    && Arrays.stream(graph.parents(variable)).allMatch(parent -> levels[parent] != Variables.UNKNOWN)
                    && assignment.givenParents(variable)[levels[variable]] == 0) {
                throw impossible(variable);
            }
        }
    }

    private void solveFlat() {
        for (Instances instances :
                graph.instances.stream().flatMap(Optional::stream).toList()) {
            double[][] byRow = new double[instances.kinds()][];
            for (int variable = instances.range().first;
                    variable < instances.range().end();
                    variable++) {
                int row = instances.kind(variable);
                if (levels[variable] == Variables.UNKNOWN && assignment.isRestricted(variable)) {
                    solveAlone(variable);
                } else if (levels[variable] == Variables.UNKNOWN) {
                    byRow[row] = byRow[row] == null
                            ? assignment.givenParents(variable).clone()
                            : byRow[row];
                    beliefs[variable] = byRow[row];
                }
            }
        }
    }

    private void solveAlone(int variable) {
        double[] prior = assignment.givenParents(variable);
        if (IntStream.range(0, prior.length)
                .allMatch(level -> prior[level] == 0 || assignment.isBarred(variable, level))) {
            throw impossible(variable);
        }
        beliefs[variable] = assignment.given(variable, NO_CHILDREN).clone();
    }

    private Cluster unknown(IntPredicate keep) {
        var cluster = new Cluster();
        IntStream.range(0, levels.length)
                .filter(v -> levels[v] == Variables.UNKNOWN && keep.test(v))
                .forEach(cluster.members()::add);
        return cluster;
    }

    /** In a dependency network, all that have an unknown parent or child are one cluster. */
    private List<Cluster> clusters() {
        if (!graph.isCyclic()) {
            return List.copyOf(Cluster.of(graph, levels));
        }
        IntPredicate tied = v -> graph.dense != null
                || IntStream.concat(Arrays.stream(graph.parents(v)), Arrays.stream(graph.children(v)))
                        .anyMatch(other -> levels[other] == Variables.UNKNOWN);
        Stream<Cluster> alone = unknown(tied.negate()).members().stream()
                .mapToObj(v -> new Cluster(IntArrayList.from(v), new IntArrayList()));
        return Stream.concat(
                        alone,
                        Stream.of(unknown(tied))
                                .filter(cluster -> !cluster.members().isEmpty()))
                .toList();
    }

    /** Whether the model is a program with rules that always or never hold, across which a sampler may not move. */
    private boolean isBrittle() {
        return ground.model.isAcyclic()
                && ground.model.influences().stream()
                        .flatMap(influence -> influence.table().values().stream())
                        .anyMatch(entry -> entry.probabilities().contains(0.0));
    }

    private static boolean isAlone(Cluster cluster) {
        return cluster.members().size() == 1 && cluster.witnesses().isEmpty();
    }

    private void solve(Cluster cluster, Progress progress) {
        if (isAlone(cluster)) {
            solveAlone(cluster.members().get(0));
            return;
        }
        double[] probabilities = solver.solve(new ClusterPiece(cluster), progress);
        for (int i = 0, slot = 0; i < cluster.members().size(); i++) {
            int count = variables.rangeOf(cluster.members().get(i)).levels;
            beliefs[cluster.members().get(i)] = Arrays.copyOfRange(probabilities, slot, slot + count);
            slot += count;
        }
    }

    private void draw(Cluster cluster) {
        boolean free =
                cluster.witnesses().isEmpty() && cluster.members().stream().noneMatch(assignment::isRestricted);
        if (ground.isFlat() || isAlone(cluster) || (free && !graph.isCyclic())) {
            cluster.members().stream().forEach(variable -> {
                double[] probabilities = assignment.given(variable, NO_CHILDREN);
                assignment.set(variable, Draw.from(probabilities, 0, probabilities.length, random));
            });
            return;
        }
        solve(cluster, Progress.none());
        cluster.members().stream().forEach(variable -> {
            double[] belief = Objects.requireNonNull(beliefs[variable]);
            assignment.set(
                    variable,
                    IntStream.range(0, belief.length)
                            .filter(level -> belief[level] > 0)
                            .sum());
        });
    }

    private final class ClusterPiece implements Solver.Piece {
        private final Cluster cluster;

        ClusterPiece(Cluster cluster) {
            this.cluster = cluster;
        }

        @Override
        public int[] slots() {
            return cluster.slots(variables);
        }

        @Override
        public Optional<Solver.Exact> exact() {
            boolean insist = solving.method() == Settings.Method.EXACT;
            boolean strive = insist || (!cluster.witnesses().isEmpty() && isBrittle());
            JunctionTree.Budget budget = strive ? JunctionTree.Budget.all() : JunctionTree.Budget.CHEAP;
            Optional<Solver.Exact> exact = graph.isCyclic() || solving.method() == Settings.Method.GIBBS
                    ? Optional.empty()
                    : Tabulation.of(cluster, ground, assignment, strive)
                            .flatMap(tables -> JunctionTree.of(tables.network(), budget)
                                    .map(tree -> new Solver.Exact(tree, tables.costs())));
            if (exact.isEmpty() && insist) {
                throw place(cluster.members().get(cluster.members().size() - 1))
                        .error(
                                "in " + ground.world.name() + ", "
                                        + Words.count(cluster.members().size(), "variable") + " depend on each other "
                                        + (graph.isCyclic()
                                                ? "in a cycle, which has no exact solution"
                                                : "too tightly for exact inference"),
                                "Use the method auto, which samples such parts and gives standard errors.");
            }
            if (exact.isEmpty() && strive) {
                warnings.add(new Note(
                        Note.Kind.WARNING,
                        ground.world.name(),
                        "atoms that bear on the evidence were sampled, and rules that are certain can keep a chain from"
                                + " some worlds; the results may be off by more than their standard errors"));
            }
            return exact;
        }

        @Override
        public InputException contradiction() {
            return impossible((cluster.witnesses().isEmpty() ? cluster.members() : cluster.witnesses()).get(0));
        }

        @Override
        public int sweeps() {
            double children = graph.isCyclic()
                    ? 0
                    : cluster.witnesses().stream()
                                    .mapToDouble(v -> graph.parents(v).length)
                                    .sum()
                            / cluster.members().size();
            return solving.samples().orElse(Estimate.defaultSweeps(graph.effort() * (1 + 2 * children)));
        }

        /** The chains of a small cluster take turns on one assignment, since making another takes a pass over the world. */
        @Override
        public boolean chainsAreApart() {
            return graph.isCyclic() || cluster.members().size() > levels.length / 16;
        }

        @Override
        public SplittableRandom random() {
            return goal == Solver.Goal.DRAW ? random : random.split();
        }

        @Override
        public Walk start(int index, SplittableRandom own) {
            Assignment state = chainsAreApart() ? new Assignment(model, ground, levels, barred) : assignment;
            return new ClusterWalk(cluster, ground, state, index / (Estimate.CHAINS - 1.0), own, this::refuse);
        }

        @Override
        public int[] roughWorld(int sweeps) {
            var walk = new ClusterWalk(cluster, ground, assignment, 0, random, this::refuse);
            IntStream.range(0, sweeps).forEach(sweep -> walk.sweep());
            walk.requirePossible();
            int[] world = cluster.members().toArray();
            for (int i = 0, slot = 0; i < world.length; i++) {
                int variable = world[i];
                world[i] = slot + assignment.level(variable);
                slot += variables.rangeOf(variable).levels;
            }
            return world;
        }

        private void refuse(int variable) {
            throw impossible(variable);
        }
    }

    private InputException impossible(int variable) {
        return place(variable)
                .error(
                        "in " + ground.world.name() + ", the model gives the probability 0 to what the data says of "
                                + variables.text(ground.world, variable) + " and the atoms around it",
                        place(variable).origin().isPresent()
                                ? "Mend the evidence, or give the atom another cause."
                                : "Mend the data, or replace a 0 or 1 in a table by a number close to it.");
    }

    private Place place(int variable) {
        Attribute attribute = variables.rangeOf(variable).attribute;
        return ground.model.influences().stream()
                .map(influence -> influence.statement().resultant())
                .filter(resultant -> resultant.predicate().equals(attribute.name()))
                .map(Atom::place)
                .findFirst()
                .orElse(attribute.predicate().place());
    }

    private Marginals result(String sampler) {
        return Marginals.of(
                variables.asked,
                atom -> mass(atom, true),
                atom -> Math.log(mass(atom, true)) - Math.log(mass(atom, false)),
                solver::standardError,
                solver.report(Settings.Method.GIBBS, sampler)
                        .plus(List.copyOf(warnings))
                        .plus(model.notesOnMissingValues(ground))
                        .plus(model.notesOnNewConstants(
                                ground, variable -> beliefs[variable] != null || goal == Solver.Goal.DRAW)));
    }

    /** The probability that an atom has a truth value. */
    private double mass(int atom, boolean truth) {
        int variable = variables.variableOf(atom);
        int own = variables.levelOf(atom);
        double[] belief = beliefs[variable];
        if (belief == null) {
            return (levels[variable] == own) == truth ? 1 : 0;
        }
        double mass = 0;
        for (int level = 0; level < belief.length; level++) {
            mass += (level == own) == truth ? belief[level] : 0;
        }
        return Math.min(1, mass);
    }
}
