package dev.hunch.markov;

import dev.hunch.common.Note;
import dev.hunch.common.Settings;
import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.family.Account;
import dev.hunch.family.Family;
import dev.hunch.family.Options;
import dev.hunch.learn.CandidateSet;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Fit;
import dev.hunch.learn.Grounded;
import dev.hunch.learn.Learner;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Predictor;
import dev.hunch.learn.Rule;
import dev.hunch.learn.Scaling;
import dev.hunch.learn.Solving;
import dev.hunch.learn.Training;
import dev.hunch.logic.Compatibility;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.MlnProgram;
import dev.hunch.logic.Notation;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Prelude;
import dev.hunch.logic.Query;
import dev.hunch.logic.Schema;
import dev.hunch.logic.SizeRange;
import dev.hunch.logic.StatedProbability;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.markov.clausal.ClauseForm;
import dev.hunch.markov.clausal.ScaledFormulas;
import dev.hunch.markov.clausal.WeightValues;
import dev.hunch.markov.ground.FormulaRules;
import dev.hunch.markov.ground.Grounder;
import dev.hunch.markov.ground.NetworkText;
import dev.hunch.markov.infer.InferenceMethod;
import dev.hunch.markov.lifted.Lifting;
import dev.hunch.markov.lifted.LiftingLearner;
import dev.hunch.markov.scale.AdaptiveLearner;
import dev.hunch.markov.scale.TrainingSizes;
import dev.hunch.markov.stated.Inference;
import dev.hunch.markov.stated.Update;
import dev.hunch.markov.train.WeightLearner;
import dev.hunch.run.Progress;
import dev.hunch.run.Shares;
import dev.hunch.syntax.MlnWriter;
import dev.hunch.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A checked Markov logic network under some options.
 *
 * @param learners how a network with these formulas, or some of them, is learned
 * @param compatibility whose form a learned file has
 */
public record CheckedMln(
        MlnProgram program,
        MarkovModel model,
        Function<MarkovModel, WeightLearner> learners,
        InferenceMethod inference,
        String ownOptions,
        Compatibility compatibility,
        Prelude prelude,
        Scaling scaling)
        implements Family.Checked {

    /** With {@code addUnitClauses}, learning gives one to each predicate that has none. */
    public static CheckedMln of(MlnProgram program, MarkovModel model, boolean addUnitClauses, Options options) {
        return new CheckedMln(
                program,
                model,
                own -> new WeightLearner(
                        new ClauseForm(own, addUnitClauses, 0, ClauseForm.Brackets.NOTHING),
                        options.fitting(),
                        options.solving()),
                InferenceMethod.of(options.solving()),
                options.clausal(),
                Compatibility.HUNCH,
                Prelude.NONE,
                options.scaling());
    }

    public CheckedMln inferredBy(InferenceMethod other) {
        return new CheckedMln(program, model, learners, other, ownOptions, compatibility, prelude, scaling);
    }

    public CheckedMln with(Prelude derived) {
        return new CheckedMln(program, model, learners, inference, ownOptions, compatibility, derived, scaling);
    }

    private CheckedMln over(MlnProgram written, MarkovModel formulas) {
        return new CheckedMln(written, formulas, learners, inference, ownOptions, compatibility, prelude, scaling);
    }

    CheckedMln scaled(Scaling other) {
        return new CheckedMln(program, model, learners, inference, ownOptions, compatibility, prelude, other);
    }

    @Override
    public Set<String> certain() {
        return prelude.certain(schema());
    }

    @Override
    public Schema schema() {
        return model.schema();
    }

    @Override
    public List<Rule> rules() {
        return model.formulas().stream()
                .map(formula -> new Rule(
                        formula.text(), formula.place(), formula.kind() == WeightedFormula.Kind.HARD, List.of()))
                .toList();
    }

    @Override
    public List<Rule> rules(Evidence world, Set<String> targets) {
        return FormulaRules.of(model, world, targets);
    }

    @Override
    public Family.Checked only(IntPredicate keep) {
        List<WeightedFormula> kept = IntStream.range(0, model.formulas().size())
                .filter(keep)
                .mapToObj(model.formulas()::get)
                .toList();
        return over(program, new MarkovModel(model.schema(), kept));
    }

    @Override
    public Optional<List<Query>> questions(Evidence world, Set<String> targets) {
        ClauseForm clauses = asWritten();
        return new Lifting(inference.method())
                .unlessCounted(clauses, world, () -> Grounder.questions(clauses, world, targets));
    }

    private ClauseForm asWritten() {
        return new ClauseForm(model, false, 0, ClauseForm.Brackets.NOTHING);
    }

    @Override
    public Learner<?> learner() {
        if (statesProbabilities()) {
            throw program.probabilities()
                    .get(0)
                    .error(
                            "a model that states a probability cannot be scored on held-out examples",
                            "Remove the line. Only infer, sample and explain meet it; learn keeps it for them.");
        }
        return scaling.scale() == Settings.Scale.ADAPTIVE ? adaptive() : learner(toLearn());
    }

    private LiftingLearner learner(MarkovModel formulas) {
        return new LiftingLearner(learners.apply(formulas));
    }

    private AdaptiveLearner adaptive() {
        return new AdaptiveLearner(model, this::learner, scaling.basis());
    }

    private MarkovModel toLearn() {
        return scaling.scale() == Settings.Scale.DOMAIN ? ScaledFormulas.byConnections(model) : model;
    }

    private WeightLearner.Learned fit(Shares<Family.Lesson> shares, Progress progress) {
        if (scaling.scale() == Settings.Scale.ADAPTIVE) {
            List<Examples> examples = shares.whole("learning adaptive weights").examples();
            AdaptiveLearner learner = adaptive();
            return learner.learn(ground(learner, examples, progress.part(0.25)).worlds(), progress.part(0.75))
                    .weights();
        }
        Shares<Grounded<LiftingLearner, LiftingLearner.World>> worlds = shares.then(
                (own, part) -> {
                    var copy = (CheckedMln) own.model();
                    return ground(copy.learner(copy.toLearn()), own.examples(), part);
                },
                progress.part(0.25));
        return learner(toLearn()).learn(worlds, progress.part(0.75)).ground();
    }

    private static <L extends Learner<G>, G> Grounded<L, G> ground(
            L learner, List<Examples> examples, Progress progress) {
        List<Training<G>> worlds = learner.groundAll(examples, progress);
        learner.learningTimeOfAll(worlds).warning("learning").ifPresent(progress::note);
        return new Grounded<>(learner, worlds);
    }

    @Override
    public Family.LearnedModel learn(
            Shares<Family.Lesson> shares, Function<Fit, List<String>> provenance, Progress progress) {
        ClauseForm.Listing listing =
                compatibility == Compatibility.ALCHEMY ? ClauseForm.Listing.ALL : ClauseForm.Listing.WEIGHTY;
        program.probabilities().stream()
                .limit(1)
                .forEach(
                        first -> progress.note(
                                first.note(
                                        Note.Kind.LEARNING,
                                        "the weights come from the data alone; the file keeps each stated probability, which inference meets")));
        WeightLearner.Learned learned = fit(shares, progress);
        boolean anySize = compatibility == Compatibility.ALCHEMY || scaling.scale() == Settings.Scale.DOMAIN;
        String text = MlnWriter.write(
                model.schema(),
                program.learnedOn(anySize ? List.of() : sizes(learned.model(), shares)),
                learned.model()
                        .learned(learned.weights(), listing)
                        .flatMap(formula -> prelude.written(formula).stream()),
                compatibility == Compatibility.ALCHEMY
                        ? List.of()
                        : unseen(learned.weights()).stream()
                                .map(prelude::written)
                                .toList(),
                provenance.apply(learned.fit()));
        return new Family.LearnedModel(text, learned.parameters(listing), learned.fit());
    }

    private static List<SizeRange> sizes(ClauseForm learned, Shares<Family.Lesson> shares) {
        Set<String> open = Set.copyOf(shares.gather(own -> TrainingSizes.open(own.examples())));
        return SizeRange.together(shares.here()
                .map(own -> TrainingSizes.of(learned, own.examples(), open))
                .orElseGet(() -> shares.gather(own -> {
                    var copy = (CheckedMln) own.model();
                    return TrainingSizes.of(copy.learners.apply(copy.toLearn()).model(), own.examples(), open);
                })));
    }

    /** Each template at the mean of its prior. */
    private List<WeightedFormula> unseen(WeightValues weights) {
        return Stream.concat(
                        program.unseen().stream(),
                        toLearn().formulas().stream()
                                .filter(formula -> !formula.perConstant().isEmpty()
                                        && formula.listed().isEmpty()))
                .map(formula -> formula.withWeight(
                        weights.mean(formula.kind(), formula.weight().orElse(0))))
                .toList();
    }

    @Override
    public boolean statesProbabilities() {
        return !program.probabilities().isEmpty();
    }

    @Override
    public Family.Checked meeting(CandidateSet candidates, List<StatedProbability> softFacts, Progress progress) {
        // The most probable world is that of the distribution which has the probabilities.
        InferenceMethod fitting = inference.method() == Settings.Method.MAP
                ? InferenceMethod.of(new Solving(Settings.Method.AUTO, inference.samples(), inference.seed()))
                : inference;
        Inference marginals = (own, world, unknown) ->
                marginals(fitting, ClauseForm.stated(own), world, unknown, unknown.size(), Progress.none());
        MarkovModel updated = new Update(program, candidates, marginals, progress).of(model, softFacts);
        return over(program.stating(List.of()), updated);
    }

    private static Marginals marginals(
            InferenceMethod method, ClauseForm clauses, Evidence world, Atoms unknown, long count, Progress progress) {
        return new Lifting(method.method())
                .stated(clauses, world, unknown)
                .orElseGet(() -> method.stated(clauses, world, unknown, count, progress));
    }

    @Override
    public Marginals infer(CandidateSet candidates, Atoms unknown, boolean draw, Progress progress) {
        if (statesProbabilities()) {
            throw new IllegalStateException("the stated probabilities have not been met");
        }
        ClauseForm clauses = ClauseForm.stated(model);
        Evidence world = candidates.labelledEvidence();
        TrainingSizes.warnings(program.sizes(), model, world).forEach(progress::note);
        return draw
                ? inference.draw(clauses, world, unknown, progress)
                : marginals(inference, clauses, world, unknown, candidates.queried(), progress);
    }

    @Override
    public Family.Reasons reasons(Evidence with, Evidence without, Predicate target, Relation atom) {
        return new Family.Reasons(FormulaRules.reasons(model, with, without, target, atom), true);
    }

    @Override
    public Optional<Account> account() {
        ClauseForm clauses = ClauseForm.stated(model);
        return Optional.of(new FormulaAccount(this, clauses, WeightValues.stated(clauses)));
    }

    @Override
    public Optional<Account> account(Predictor<?> learned) {
        return Optional.of(formulas(learned));
    }

    public FormulaAccount formulas(Predictor<?> learned) {
        WeightLearner.Learned own = learned instanceof AdaptiveLearner.Learned adaptive
                ? adaptive.weights()
                : ((LiftingLearner.Learned) learned).ground();
        return new FormulaAccount(this, own.model(), own.weights());
    }

    @Override
    public List<String> plan(Evidence world, Atoms atoms) {
        return Grounder.plan(asWritten(), inference.countsDenseClauses(), world, atoms);
    }

    @Override
    public List<String> network(Evidence world, Atoms atoms) {
        return new NetworkText(Grounder.ground(
                        asWritten(), weight -> true, inference.countsDenseClauses(), world, atoms, Progress.none()))
                .lines();
    }

    @Override
    public List<String> clauses() {
        ClauseForm clauses = asWritten();
        return clauses.learned(WeightValues.stated(clauses), ClauseForm.Listing.ALL)
                .flatMap(formula -> formula.lines().stream())
                .map(line -> line.place() + "  "
                        + (line.kind() == WeightedFormula.Kind.HARD
                                ? "hard"
                                : Words.number(line.weight().orElse(0))) + "  "
                        + Notation.plain().formula(line))
                .toList();
    }
}
