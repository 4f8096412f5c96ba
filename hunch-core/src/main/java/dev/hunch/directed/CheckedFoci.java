package dev.hunch.directed;

import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.directed.account.StatementAccount;
import dev.hunch.directed.account.TableNumbers;
import dev.hunch.directed.combine.CombiningRules;
import dev.hunch.directed.combine.OuterRule;
import dev.hunch.directed.ground.GraphText;
import dev.hunch.directed.ground.GroundModel;
import dev.hunch.directed.ground.StatementRules;
import dev.hunch.directed.infer.DirectedModel;
import dev.hunch.directed.infer.StatementReasons;
import dev.hunch.directed.numeric.NumericLearner;
import dev.hunch.directed.numeric.NumericModel;
import dev.hunch.directed.numeric.NumericReasons;
import dev.hunch.directed.train.Cutting;
import dev.hunch.directed.train.CuttingLearner;
import dev.hunch.directed.train.DirectedLearner;
import dev.hunch.directed.train.ExactLearning;
import dev.hunch.directed.train.HiddenTarget;
import dev.hunch.family.Account;
import dev.hunch.family.Family;
import dev.hunch.family.Options;
import dev.hunch.learn.CandidateSet;
import dev.hunch.learn.Coupling;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Fit;
import dev.hunch.learn.Grounded;
import dev.hunch.learn.Labels;
import dev.hunch.learn.Learner;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Parameter;
import dev.hunch.learn.Predictor;
import dev.hunch.learn.Reason;
import dev.hunch.learn.Rule;
import dev.hunch.learn.Training;
import dev.hunch.logic.Attribute;
import dev.hunch.logic.Directives;
import dev.hunch.logic.Distribution;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.FociProgram;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Notation;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Prelude;
import dev.hunch.logic.Query;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Statement;
import dev.hunch.logic.Target;
import dev.hunch.logic.Vocabulary;
import dev.hunch.network.Estimate;
import dev.hunch.run.Progress;
import dev.hunch.run.Shares;
import dev.hunch.syntax.FociWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A checked FOCI model under some options.
 *
 * @param chosen the outer rule of the blocks that name none, if a row of a comparison has set it
 * @param data what it was checked against, from which a translation's templates get their constants
 */
public record CheckedFoci(FociModel model, Optional<OuterRule> chosen, Options options, Vocabulary data)
        implements Family.Checked {
    CheckedFoci combinedBy(OuterRule rule) {
        return new CheckedFoci(model, Optional.of(rule), options, data);
    }

    /** The outer rule of the blocks that name none. */
    public OuterRule openRule() {
        requireStatements();
        return chosen.orElseGet(() -> CombiningRules.choose(model.program(), options.combine()));
    }

    private void requireStatements() {
        FociProgram program = model.program();
        if (!program.hasRules()) {
            throw program.place()
                    .error(
                            "the model has no statement"
                                    + program.targets().stream()
                                            .limit(1)
                                            .map(name -> " for its target '" + name + "'")
                                            .collect(Collectors.joining()),
                            "Write one, as in: If {} then amount(L) Qinf bad(L).");
        }
    }

    /** Refuses a model that lacks some of its numbers. */
    public DirectedModel stated() {
        return new DirectedModel(model, openRule(), options.solving());
    }

    private NumericModel statedNumbers() {
        openRule(); // which refuses any other rule, and weights that do not suit
        return new NumericModel(model);
    }

    @Override
    public Schema schema() {
        return model.schema();
    }

    @Override
    public List<Target> targets() {
        return SymmetricLines.marked(
                model.program(),
                model.program().hasRules()
                        ? ProgramTargets.of(model)
                        : model.program().targets().stream()
                                .map(name -> Target.all(
                                        model.schema().predicate(name).keys()))
                                .toList());
    }

    @Override
    public Directives directives() {
        return model.program().directives();
    }

    @Override
    public Set<String> certain() {
        return model.certain();
    }

    @Override
    public Prelude prelude() {
        return model.prelude();
    }

    @Override
    public List<Rule> rules() {
        return StatementRules.of(model);
    }

    @Override
    public Family.Checked only(IntPredicate keep) {
        return new CheckedFoci(StatementRules.only(model, keep), chosen, options, data);
    }

    @Override
    public Optional<List<Query>> questions(Evidence world, Set<String> targets) {
        return isNumeric() ? Optional.empty() : GroundModel.questions(model, world);
    }

    @Override
    public Learner<?> learner() {
        if (isNumeric()) {
            return numbers();
        }
        return model.openBinnings().isEmpty() ? tables(model) : new CuttingLearner(model, this::tables);
    }

    private boolean isNumeric() {
        return model.program().hasNumericTarget();
    }

    private NumericLearner numbers() {
        return new NumericLearner(model, options.fitting());
    }

    private DirectedLearner tables(FociModel cut) {
        return new DirectedLearner(cut, openRule(), options.fitting(), options.solving());
    }

    /** The cuts that the examples give the model's numbers. */
    public Cutting cut(List<Examples> examples) {
        var learner = new CuttingLearner(model, this::tables);
        return learner.cut(model.openBinnings().isEmpty() ? List.of() : learner.groundAll(examples, Progress.none()));
    }

    @Override
    public Family.LearnedModel learn(
            Shares<Family.Lesson> shares, Function<Fit, List<String>> provenance, Progress progress) {
        if (isNumeric()) {
            List<Examples> examples = shares.whole("learning a numeric target").examples();
            NumericLearner.Learned learned =
                    numbers().learn(numbers().groundAll(examples, progress.part(0.5)), progress.part(0.5));
            return written(learned.model().model(), learned.parameters(), learned.fit(), provenance);
        }
        if (model.openBinnings().isEmpty()) {
            Shares<Grounded<DirectedLearner, GroundModel>> worlds = shares.then(
                    (own, part) -> ((CheckedFoci) own.model()).ground(own.examples(), part), progress.part(0.5));
            DirectedLearner.Learned learned = tables(model).learn(worlds, progress.part(0.5));
            return written(learned.model().model(), learned.parameters(), learned.fit(), provenance);
        }
        List<Examples> examples =
                shares.whole("the search for the cuts of numbers").examples();
        Cutting cutting = cut(examples);
        DirectedLearner learner = tables(cutting.model());
        DirectedLearner.Learned learned = learner.learn(
                learner.groundAll(examples.stream().map(cutting::derive).toList(), progress.part(0.5)),
                progress.part(0.5));
        return written(learned.model().model(), learned.parameters(), cutting.with(learned.fit()), provenance);
    }

    private Grounded<DirectedLearner, GroundModel> ground(List<Examples> examples, Progress progress) {
        DirectedLearner learner = tables(model);
        List<Training<GroundModel>> worlds = learner.groundAll(examples, progress);
        if (model.isAcyclic()) {
            worlds.forEach(ExactLearning::requireLabels);
        }
        return new Grounded<>(learner, worlds);
    }

    private static Family.LearnedModel written(
            FociModel filled, List<Parameter> parameters, Fit fit, Function<Fit, List<String>> provenance) {
        return new Family.LearnedModel(FociWriter.write(filled, provenance.apply(fit)), parameters, fit);
    }

    @Override
    public String constant(Function<Attribute, Distribution> rates, List<String> provenance) {
        return FociWriter.write(ConstantTables.of(model, rates), provenance);
    }

    @Override
    public Optional<Family.Revealed> learnHidden(
            Examples world, Coupling coupling, Function<Fit, List<String>> provenance, Progress progress) {
        requireStatements();
        HiddenTarget.requireSuited(model, openRule());
        GroundModel ground = tables(model).ground(world.world(), world.atoms(), progress.part(0.5));
        HiddenTarget.Result result = new HiddenTarget(ground, world.labels(), coupling).run();
        var learned = new DirectedModel(result.model(), openRule(), options.solving());
        return Optional.of(new Family.Revealed(
                written(result.model(), learned.parameters(), result.fit(), provenance),
                learned.predict(ground, Labels.none(), progress.part(0.5))));
    }

    @Override
    public String ownOptions() {
        double width = options.fitting().priors().gaussian();
        boolean hasTerms = model.program().statements().stream().anyMatch(Statement::hasTerms);
        return "--combine " + openRule().name() + " "
                + (hasTerms && Double.isFinite(width)
                        ? "--prior " + options.fitting().priors().ofWeights() + " "
                        : "");
    }

    @Override
    public Marginals infer(CandidateSet candidates, Atoms unknown, boolean draw, Progress progress) {
        if (isNumeric()) {
            Evidence world = candidates.listedExamples().world();
            Relation keys = unknown.parts().get(0).atoms();
            return draw
                    ? statedNumbers().draw(world, keys, options.solving().seed())
                    : statedNumbers().predict(world, keys);
        }
        DirectedModel directed = stated();
        Examples world = candidates.listedExamples();
        GroundModel ground = directed.ground(world.world(), world.atoms(), progress.part(0.5));
        directed.inferenceTime(ground)
                .times(world.unlabelledShare() / (draw ? Estimate.CHAINS : 1))
                .warning("inference")
                .ifPresent(progress::note);
        if (model.isAcyclic()) {
            directed.requirePossible(ground, world.labels());
        }
        Marginals all = draw
                ? directed.draw(ground, world.labels())
                : directed.predict(ground, world.labels(), progress.part(0.5));
        return world.labels().isEmpty()
                ? all
                : all.select(IntStream.range(0, world.atoms().size())
                        .filter(atom -> !world.labels().has(atom))
                        .toArray());
    }

    @Override
    public Family.Reasons reasons(Evidence with, Evidence without, Predicate target, Relation atom) {
        if (isNumeric()) {
            return new Family.Reasons(NumericReasons.of(statedNumbers(), without, atom), false);
        }
        var found = new StatementReasons(stated(), without, target, atom);
        var start = new Reason("Where no statement applies", "", found.start(), List.of());
        return new Family.Reasons(Lists.concat(List.of(start), found.reasons()), false);
    }

    @Override
    public Optional<Account> account() {
        return Optional.of(new StatementAccount(model, new TableNumbers(model, this)));
    }

    @Override
    public Optional<Account> account(Predictor<?> learned) {
        if (learned instanceof CuttingLearner.Cut<?> cut) {
            return account(cut.predictor());
        }
        FociModel filled = learned instanceof NumericLearner.Learned numbers
                ? numbers.model().model()
                : ((DirectedLearner.Learned) learned).model().model();
        return new CheckedFoci(filled, chosen, options, data).account();
    }

    @Override
    public List<String> plan(Evidence world, Atoms atoms) {
        return new GraphText(new GroundModel(model, world, atoms, Progress.none())).plan();
    }

    @Override
    public List<String> network(Evidence world, Atoms atoms) {
        return new GraphText(new GroundModel(model, world, atoms, Progress.none())).network();
    }

    @Override
    public List<String> clauses() {
        List<String> lines = new ArrayList<>();
        for (Influence influence : model.influences()) {
            for (int row = 0; row < influence.rows(); row++) {
                for (Query instances : influence.instances(row)) {
                    lines.add(influence.place() + "  row " + influence.rowName(row) + " of "
                            + Notation.plain().literal(influence.statement().resultant()) + ": "
                            + Notation.plain().literals(instances.body(), " ^ "));
                }
            }
        }
        return lines;
    }
}
