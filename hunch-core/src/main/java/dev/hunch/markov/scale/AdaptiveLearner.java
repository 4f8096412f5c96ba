package dev.hunch.markov.scale;

import static dev.hunch.common.Settings.SizeFunction.INVERSE;
import static dev.hunch.common.Settings.SizeFunction.LINEAR;
import static dev.hunch.common.Settings.SizeFunction.LOG;

import dev.hunch.common.InputException;
import dev.hunch.common.Note;
import dev.hunch.common.Settings.SizeFunction;
import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.learn.Cost;
import dev.hunch.learn.Fit;
import dev.hunch.learn.Forecast;
import dev.hunch.learn.Labels;
import dev.hunch.learn.Learner;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Parameter;
import dev.hunch.learn.Predictor;
import dev.hunch.learn.Scaling;
import dev.hunch.learn.Training;
import dev.hunch.logic.Lists;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.NumericTerm;
import dev.hunch.logic.Query;
import dev.hunch.markov.clausal.ScaledFormulas;
import dev.hunch.markov.clausal.WeightValues;
import dev.hunch.markov.lifted.LiftingLearner;
import dev.hunch.markov.train.WeightLearner;
import dev.hunch.optimize.Logistic;
import dev.hunch.run.Lazy;
import dev.hunch.run.Parallel;
import dev.hunch.run.Progress;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Learns each weight as a function of the sizes of the domains, from all the worlds at once.
 *
 * <p>Which types take part, and perhaps the basis, follow from the training worlds. So the formulas are not known until learning starts,
 * and a world is grounded only then.
 */
public final class AdaptiveLearner implements Learner<AdaptiveLearner.World> {
    /** The bases that held-out worlds choose among. A tie goes to the earlier. */
    private static final List<List<SizeFunction>> CHOICES =
            List.of(List.of(LOG), List.of(INVERSE), List.of(LINEAR), List.of(LOG, INVERSE), List.of(LINEAR, LOG));

    /** The model with its unit clauses. */
    private final MarkovModel model;

    private final Function<MarkovModel, LiftingLearner> learners;
    private final LiftingLearner plain;
    private final List<SizeFunction> basis;
    private final List<String> types;

    /** A world, and its grounding under plain weights, which says what it costs. */
    public record World(Evidence evidence, Atoms atoms, Lazy<LiftingLearner.World> plain) {
        private LiftingLearner.World groundedBy(LiftingLearner learner) {
            return learner.ground(evidence, atoms, Progress.none());
        }
    }

    /** @param basis empty if held-out worlds are to choose it */
    public AdaptiveLearner(
            MarkovModel written, Function<MarkovModel, LiftingLearner> learners, List<SizeFunction> basis) {
        this.learners = learners;
        this.basis = basis;
        plain = learners.apply(written);
        model = new MarkovModel(
                written.schema(),
                Lists.concat(written.formulas(), plain.ground().model().addedUnitClauses()));
        types = model.formulas().stream()
                .flatMap(formula -> ScaledFormulas.adaptableTypes(formula).stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** Weights for the formulas of one basis. */
    public final class Learned implements Predictor<World> {
        private final LiftingLearner learner;
        private final LiftingLearner.Learned learned;
        private final Function<String, NumericTerm> typical;
        private final List<Note> notes;

        private Learned(
                LiftingLearner learner,
                LiftingLearner.Learned learned,
                Function<String, NumericTerm> typical,
                List<Note> notes) {
            this.typical = typical;
            this.learner = learner;
            this.learned = learned;
            this.notes = notes;
        }

        public WeightLearner.Learned weights() {
            WeightLearner.Learned own = learned.ground();
            return new WeightLearner.Learned(own.model(), own.weights(), fit(), own.inference());
        }

        @Override
        public Marginals predict(World world, Labels given, Progress progress) {
            return learned.predict(world.groundedBy(learner), given, progress);
        }

        @Override
        public Fit fit() {
            return learned.fit().noting(notes);
        }

        /**
         * Those of every basis that another fold might have, with 0 for a function that this one lacks. Their names say
         * {@code domSize(typical)} for the typical size, which differs from fold to fold.
         */
        @Override
        public List<Parameter> parameters() {
            Map<List<Object>, Parameter> own = Parameter.byName(learned.parameters());
            List<Parameter> all = Parameter.byName(allStated(typical)).entrySet().stream()
                    .map(each -> own.getOrDefault(each.getKey(), each.getValue()))
                    .toList();
            List<Parameter> names = allStated(type ->
                    new NumericTerm.Size("typical", model.formulas().get(0).place()));
            return IntStream.range(0, all.size())
                    .mapToObj(i -> new Parameter(
                            names.get(i).rule(), all.get(i).name(), all.get(i).value()))
                    .toList();
        }

        private List<Parameter> allStated(Function<String, NumericTerm> centres) {
            SortedMap<String, List<SizeFunction>> every = new TreeMap<>();
            types.forEach(type -> every.put(type, basis.isEmpty() ? List.of(SizeFunction.values()) : basis));
            WeightLearner learner = learners.apply(ScaledFormulas.adaptive(model, every, centres))
                    .ground();
            return new WeightLearner.Learned(
                            learner.model(), WeightValues.stated(learner.model()), fit(), learner.inference())
                    .parameters();
        }

        @Override
        public Optional<Marginals> conditionals(World world, Labels labels) {
            return learned.conditionals(world.groundedBy(learner), labels);
        }
    }

    @Override
    public World ground(Evidence world, Atoms atoms, Progress progress) {
        return new World(world, atoms, new Lazy<>(() -> plain.ground(world, atoms, Progress.none())));
    }

    @Override
    public Optional<List<Query>> questions(Evidence world, Set<String> targets) {
        return plain.questions(world, targets);
    }

    @Override
    public Cost cost(World world) {
        return plain.cost(world.plain.get());
    }

    @Override
    public Forecast inferenceTime(World world) {
        return plain.inferenceTime(world.plain.get());
    }

    @Override
    public Forecast learningTime(World world) {
        return plain.learningTime(world.plain.get()).times(basis.isEmpty() ? 1 + CHOICES.size() : 1);
    }

    @Override
    public Learned learn(List<Training<World>> worlds, Progress progress) {
        List<Note> notes = new ArrayList<>();
        List<SizeFunction> chosen = basis.isEmpty() ? choose(worlds, notes, progress.part(0.8)) : basis;
        SortedMap<String, List<SizeFunction>> byType = byType(chosen, worlds);
        if (byType.isEmpty()) {
            long most =
                    types.stream().mapToLong(type -> sizes(type, worlds)).max().orElse(1);
            throw new InputException("adaptive weights" + (basis.isEmpty() ? "" : " with " + Scaling.option(basis))
                    + " need training worlds of " + (1 + chosen.size()) + " sizes or more, and these have "
                    + Words.count(most, "size") + "; add worlds, or use --scale domain, for which one is enough");
        }
        types.stream()
                .filter(type -> sizes(type, worlds) > 1 && !byType.containsKey(type))
                .forEach(type -> notes.add(new Note(
                        Note.Kind.LEARNING,
                        "the type " + type + " has too few sizes for the basis, so no weight follows it")));
        return learn(byType, worlds, notes, progress.part(basis.isEmpty() ? 0.2 : 1));
    }

    private static long sizes(String type, List<Training<World>> worlds) {
        return worlds.stream()
                .map(world -> world.grounding().evidence.domain(type).size())
                .distinct()
                .count();
    }

    /** A type takes part if it has as many sizes as a weight has numbers to learn. */
    private SortedMap<String, List<SizeFunction>> byType(List<SizeFunction> functions, List<Training<World>> worlds) {
        SortedMap<String, List<SizeFunction>> byType = new TreeMap<>();
        types.stream()
                .filter(type -> sizes(type, worlds) > functions.size())
                .forEach(type -> byType.put(type, functions));
        return byType;
    }

    /** The geometric mean, as a whole number. */
    private static NumericTerm typicalSize(String type, List<Training<World>> worlds) {
        double mean = worlds.stream()
                .mapToDouble(world -> Math.log(
                        Math.max(1, world.grounding().evidence.domain(type).size())))
                .average()
                .orElseThrow();
        return new NumericTerm.Constant(Math.rint(Math.exp(mean)));
    }

    private Learned learn(
            SortedMap<String, List<SizeFunction>> byType,
            List<Training<World>> worlds,
            List<Note> notes,
            Progress progress) {
        Function<String, NumericTerm> typical = type -> typicalSize(type, worlds);
        LiftingLearner learner = learners.apply(ScaledFormulas.adaptive(model, byType, typical));
        List<Training<LiftingLearner.World>> grounded = Parallel.map(
                worlds.size(),
                i -> new Training<>(
                        worlds.get(i).grounding().groundedBy(learner),
                        worlds.get(i).labels()));
        return new Learned(learner, learner.learn(grounded, progress), typical, List.copyOf(notes));
    }

    private double volume(Training<World> world) {
        return types.stream()
                .mapToDouble(type ->
                        Math.log1p(world.grounding().evidence.domain(type).size()))
                .sum();
    }

    /** The weights are wanted beyond the training sizes, so each basis must predict the largest worlds from the others. */
    private List<SizeFunction> choose(List<Training<World>> worlds, List<Note> notes, Progress progress) {
        double largest = worlds.stream().mapToDouble(this::volume).max().orElseThrow();
        List<Training<World>> held =
                worlds.stream().filter(world -> volume(world) == largest).toList();
        List<Training<World>> rest =
                worlds.stream().filter(world -> volume(world) < largest).toList();
        List<List<SizeFunction>> choices = CHOICES.stream()
                .filter(choice -> !byType(choice, rest).isEmpty())
                .toList();
        if (choices.isEmpty()) {
            notes.add(new Note(
                    Note.Kind.LEARNING,
                    "the worlds have too few sizes to choose a basis by, so it is " + Scaling.option(CHOICES.get(0))));
            return CHOICES.get(0);
        }
        List<Double> losses = Parallel.map(choices.size(), i -> {
            Learned learned = learn(byType(choices.get(i), rest), rest, List.of(), progress.part(1.0 / choices.size()));
            return held.stream().mapToDouble(world -> loss(learned, world)).sum();
        });
        List<SizeFunction> best = choices.get(losses.indexOf(Collections.min(losses)));
        notes.add(
                new Note(Note.Kind.LEARNING, "holding out the largest training worlds chose " + Scaling.option(best)));
        return best;
    }

    /** The log loss of a world's labels, of which none is given. A many-valued variable counts by its true atom. */
    private static double loss(Learned learned, Training<World> world) {
        Marginals marginals = learned.predict(world.grounding(), Labels.none(), Progress.none());
        Labels labels = world.labels();
        return Arrays.stream(labels.atoms())
                .filter(atom -> labels.isTrue(atom)
                        || !world.grounding().atoms.partOf(atom).predicate().isBlock())
                .mapToDouble(atom -> (double) labels.copies(atom)
                        * Logistic.logSum(0, (labels.isTrue(atom) ? -1 : 1) * marginals.logOdds(atom)))
                .sum();
    }
}
