package dev.hunch.directed.train;

import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.directed.combine.CombiningRules;
import dev.hunch.directed.combine.OuterRule;
import dev.hunch.directed.combine.Rounding;
import dev.hunch.directed.combine.Structure;
import dev.hunch.directed.ground.GroundModel;
import dev.hunch.directed.ground.Instances;
import dev.hunch.directed.ground.Uncertainty;
import dev.hunch.directed.infer.DirectedModel;
import dev.hunch.directed.infer.SweepTime;
import dev.hunch.learn.Cost;
import dev.hunch.learn.Fit;
import dev.hunch.learn.Fitting;
import dev.hunch.learn.Forecast;
import dev.hunch.learn.Grounded;
import dev.hunch.learn.Labels;
import dev.hunch.learn.Learner;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Parameter;
import dev.hunch.learn.Predictor;
import dev.hunch.learn.PriorScale;
import dev.hunch.learn.Solving;
import dev.hunch.learn.Training;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Dependency;
import dev.hunch.logic.Distribution;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Query;
import dev.hunch.logic.Statement;
import dev.hunch.network.Variables;
import dev.hunch.run.Progress;
import dev.hunch.run.Shares;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Learns a FOCI model. Each target is fitted to its own examples, and reads the other targets' labels from the data. */
public final class DirectedLearner implements Learner<GroundModel> {
    public record Learned(DirectedModel model, Fit fit) implements Predictor<GroundModel> {
        @Override
        public Marginals predict(GroundModel grounding, Labels given, Progress progress) {
            return model.predict(grounding, given, progress);
        }

        @Override
        public List<Parameter> parameters() {
            return model.parameters();
        }

        @Override
        public Optional<Marginals> conditionals(GroundModel grounding, Labels labels) {
            return model.conditionals(grounding, labels);
        }
    }

    /** A world's examples depend on the other worlds only through the rates of missing values and the templates' constants. */
    private record Key(Training<GroundModel> world, Map<String, Distribution> missing) {}

    private final FociModel model;
    private final OuterRule open;
    private final Fitting fitting;
    private final Solving solving;

    /** Most worlds have the same labels in every fold. */
    private final Map<Key, List<TrainingRows>> counted = new ConcurrentHashMap<>();

    /** The rule is for the targets whose blocks name none. */
    public DirectedLearner(FociModel model, OuterRule open, Fitting fitting, Solving solving) {
        this.model = model;
        this.open = open;
        this.fitting = fitting;
        this.solving = solving;
    }

    @Override
    public GroundModel ground(Evidence world, Atoms atoms, Progress progress) {
        return new GroundModel(model, world, atoms, progress);
    }

    @Override
    public Optional<List<Query>> questions(Evidence world, Set<String> targets) {
        return GroundModel.questions(model, world);
    }

    @Override
    public Cost cost(GroundModel grounding) {
        return grounding.cost(solving);
    }

    @Override
    public Forecast inferenceTime(GroundModel grounding) {
        return SweepTime.of(grounding, solving);
    }

    @Override
    public Learned learn(List<Training<GroundModel>> worlds, Progress progress) {
        return learn(Shares.of(new Grounded<>(this, worlds)), progress);
    }

    /** Each share counts its own examples, and the counts add. */
    public Learned learn(Shares<Grounded<DirectedLearner, GroundModel>> shares, Progress progress) {
        if (fitting.priors().auto()
                && Double.isFinite(fitting.priors().gaussian())
                && model.program().statements().stream().anyMatch(Statement::hasTerms)) {
            List<Training<GroundModel>> worlds = shares.whole(PriorScale.METHOD).worlds();
            PriorScale.Chosen chosen = PriorScale.choose(
                    fitting, worlds, grounding -> grounding.variables.atoms, this::with, progress.part(0.8));
            Learned learned = with(chosen.fitting()).learn(worlds, progress.part(0.2));
            return new Learned(learned.model(), learned.fit().noting(chosen.note()));
        }
        ExactLearning.refuseAuxiliary(model);
        Census census = Census.of(shares);
        List<TrainingRows> rows = rows(shares, census);
        List<Dependency> dependencies = new ArrayList<>(model.dependencies());
        List<Fit> fits = new ArrayList<>();
        for (int target = 0; target < dependencies.size(); target++) {
            if (!dependencies.get(target).isFixed()) {
                TableSearch.Result result = search(rows.get(target), progress.part(1.0 / rows.size()));
                dependencies.set(target, result.dependency());
                fits.add(result.fit());
            }
        }
        FociModel learned = model.withNumbers(dependencies, census.missing(model));
        return new Learned(
                new DirectedModel(learned, open, solving), fits.isEmpty() ? Fit.closedForm() : Fit.together(fits));
    }

    private TableSearch.Result search(TrainingRows rows, Progress progress) {
        if (rows.examples().isEmpty()) {
            Atom resultant = rows.structure().influence(0).statement().resultant();
            throw resultant.error(
                    "the training data has no example of '" + resultant.predicate() + "'",
                    "Label some of its candidates, or use fewer folds.");
        }
        return new TableSearch(rows, fitting).run(progress);
    }

    private DirectedLearner with(Fitting other) {
        return new DirectedLearner(model, open, other, solving);
    }

    FociModel model() {
        return model;
    }

    private List<Structure> structures(Census census) {
        return model.dependencies().stream()
                .map(own -> new Structure(census.withConstants(own), CombiningRules.of(own, open)))
                .toList();
    }

    /** By target. */
    private List<TrainingRows> rows(Shares<Grounded<DirectedLearner, GroundModel>> shares, Census census) {
        List<TrainingRows> all =
                structures(census).stream().map(TrainingRows::new).toList();
        for (List<TrainingRows.Tally> tallies : shares.ask(own -> own.learner().rows(own.worlds(), census).stream()
                .map(TrainingRows::tally)
                .toList())) {
            IntStream.range(0, all.size()).forEach(target -> all.get(target).addAll(tallies.get(target)));
        }
        return all;
    }

    /** The same for the worlds of one share. */
    List<TrainingRows> rows(List<Training<GroundModel>> worlds, Census census) {
        List<Structure> structures = structures(census);
        Map<String, Distribution> missing = census.missing(model);
        boolean reusable = model.influences().stream()
                .allMatch(influence -> influence.template().isEmpty());
        List<TrainingRows> all = structures.stream().map(TrainingRows::new).toList();
        for (Training<GroundModel> world : worlds) {
            var key = new Key(world, missing);
            List<TrainingRows> own =
                    reusable ? counted.computeIfAbsent(key, absent -> count(key, structures)) : count(key, structures);
            IntStream.range(0, all.size())
                    .forEach(target -> all.get(target).addAll(own.get(target).tally()));
        }
        return all;
    }

    Instances instances(Dependency dependency, GroundModel ground, int[] levels) {
        return ground.instances(
                dependency, () -> new Uncertainty(model, ground.world, ground.variables, levels), Set.of());
    }

    private List<TrainingRows> count(Key key, List<Structure> structures) {
        GroundModel ground = key.world().grounding();
        int[] levels = ground.levels(key.world().labels());
        BitSet barred = ground.barred(key.world().labels());
        List<double[]> rates = ground.variables.ranges.stream()
                .map(range -> rate(range, levels, key.missing()))
                .toList();
        IntFunction<double[]> rateOf = variable -> {
            Variables.Range range = ground.variables.rangeOf(variable);
            double[] own = rates.get(ground.variables.indexOfRange(variable)).clone();
            Arrays.setAll(
                    own,
                    level -> barred.get(range.slot(variable, level)) ? 0 : Math.max(own[level], Double.MIN_NORMAL));
            return Rounding.shares(own).normalised();
        };
        List<TrainingRows> rows = new ArrayList<>();
        for (Structure structure : structures) {
            rows.add(new TrainingRows(structure));
            Instances instances = instances(structure.dependency(), ground, levels);
            rows.get(rows.size() - 1)
                    .add(
                            instances,
                            levels,
                            variable -> ground.copies(variable, key.world().labels()),
                            rateOf,
                            fitting.seed());
        }
        return rows;
    }

    /** A target that has no label follows the labels of its world, with one more of each value. */
    private static double[] rate(Variables.Range range, int[] levels, Map<String, Distribution> missing) {
        Distribution stated = missing.get(range.attribute.name());
        double[] counts = new double[range.levels];
        Arrays.fill(counts, 1);
        Arrays.stream(levels, range.first, range.end())
                .filter(level -> level != Variables.UNKNOWN)
                .forEach(level -> counts[level]++);
        return (stated != null ? stated : Rounding.shares(counts)).normalised();
    }
}
