package dev.hunch.task;

import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.common.Settings;
import dev.hunch.data.Evidence;
import dev.hunch.data.Facts;
import dev.hunch.data.Truth;
import dev.hunch.derive.Derivations;
import dev.hunch.evaluate.Agreement;
import dev.hunch.evaluate.Warnings;
import dev.hunch.family.Family;
import dev.hunch.family.ParsedModel;
import dev.hunch.learn.CandidateSet;
import dev.hunch.learn.Cost;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Forecast;
import dev.hunch.learn.Learner;
import dev.hunch.learn.Rule;
import dev.hunch.learn.Training;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Schema;
import dev.hunch.run.Progress;
import dev.hunch.source.WorldSource;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Checks a model, and counts what it would have to learn from. */
public record Check(Settings settings, Listener listener) {
    /** How many candidates a rule touches, and how many it fires on. */
    public record Reach(Rule rule, long touches, long fires) {}

    /** The costs are by the name of the row. */
    public record Result(List<Examples> worlds, List<Reach> rules, Map<String, Cost> costs, List<Note> warnings) {}

    public Result run(ParsedModel<?> model, List<WorldSource> data) {
        List<WorldSource> worlds = model.orOwnWorld(data);
        model.remarks().forEach(listener::note);
        if (worlds.isEmpty()) {
            Family.Checked alone = Problem.check(model, List.of(), settings, listener);
            return new Result(
                    List.of(),
                    alone.rules().stream().map(rule -> new Reach(rule, 0, 0)).toList(),
                    Map.of(),
                    Lists.concat(warnings(model), alone.prelude().timeline().warnings()));
        }
        if (!model.program().hasRules()
                && model.program().targets().isEmpty()
                && settings.target().isEmpty()) {
            return withoutTarget(model, worlds);
        }
        var given = Problem.unnoted(model, worlds, settings, listener);
        Optional<String> unlabelled = whyNoLearning(given);
        Problem problem = (unlabelled.isPresent() ? given.forInference(model) : given).withNotesOnData();
        List<Contender> rows = Contender.chosen(List.of(model), settings, listener).stream()
                .filter(row -> !row.isBaseRate()
                        && model.program().hasRules()
                        && !problem.model().statesProbabilities())
                .toList();
        Problem.Questions questions = Contender.questions(rows, problem.model());
        List<Examples> examples = unlabelled
                .map(why -> asForInference(problem, questions, why))
                .orElseGet(() -> problem.examples(settings, questions));
        List<Rule> rules = problem.model().rules(examples.get(0).world(), problem.targetNames());
        List<Note> warnings = new ArrayList<>(warnings(model));
        warnings.addAll(problem.model().prelude().timeline().warnings());
        // Where rules read unknown atoms, one that does not fire on the labels alone may well fire in inference.
        boolean settled = unlabelled.isEmpty()
                || problem.model()
                        .questions(examples.get(0).world(), problem.targetNames())
                        .isPresent();
        List<Reach> reaches = reaches(problem, rules, examples, settled, warnings);
        withoutFacts(problem, examples)
                .forEach(name -> warnings.add(new Note(
                        Note.Kind.WARNING, "'" + Predicate.written(name) + "' has no true fact in any world")));
        warnings.addAll(Warnings.leaks(rules, problem.model().schema(), examples));
        Map<String, Cost> costs = new LinkedHashMap<>();
        rows.forEach(row -> costs.put(
                row.name(), cost(row.name(), row.learner(problem.model()), examples, unlabelled.isEmpty(), warnings)));
        return new Result(examples, reaches, costs, warnings);
    }

    /** The other notes on how it was read have gone to the listener. */
    private static List<Note> warnings(ParsedModel<?> model) {
        return model.warnings().stream()
                .filter(note -> note.kind() == Note.Kind.WARNING)
                .toList();
    }

    /** A model that only describes its data can still be wrong about it. */
    private Result withoutTarget(ParsedModel<?> model, List<WorldSource> worlds) {
        List<Facts> facts = Problem.read(model, worlds, Optional.empty());
        Family.Checked checked = Problem.check(model, facts, settings, listener);
        var problem = new Problem(checked, List.of(), Set.of(), facts, listener);
        facts.forEach(world -> problem.typed(world, checked.schema()));
        listener.note(new Note(
                Note.Kind.MODEL,
                model.name(),
                "there is no target yet, so only the declarations were checked against the data"));
        return new Result(List.of(), List.of(), Map.of(), warnings(model));
    }

    private static List<Reach> reaches(
            Problem problem, List<Rule> rules, List<Examples> examples, boolean settled, List<Note> warnings) {
        Schema schema = problem.model().schema();
        var labelled = new IdentityHashMap<Examples, Evidence>();
        for (Examples world : examples) {
            Evidence given = world.world().given(world.atoms().select(world.labels()::isTrue));
            labelled.put(world, Derivations.apply(schema, problem.model().prelude(), given, new Listener() {}));
        }

        List<Reach> reaches = new ArrayList<>();
        for (Rule rule : rules) {
            List<List<Agreement>> found = rule.reaches().stream()
                    .map(reach -> Agreement.of(
                            List.of(reach.touches(), reach.fires()),
                            reach.target(),
                            examples,
                            schema,
                            world -> Objects.requireNonNull(labelled.get(world))))
                    .toList();
            var reach = new Reach(
                    rule,
                    found.stream().mapToLong(own -> own.get(0).touched()).sum(),
                    found.stream().mapToLong(own -> own.get(1).touched()).sum());
            if ((settled ? reach.fires() : reach.touches()) == 0 && !rule.hard()) {
                warnings.add(rule.note(
                        Note.Kind.WARNING,
                        "this rule never fires, since "
                                + (rule.reaches().isEmpty()
                                        ? "it has no target"
                                        : reach.touches() == 0
                                                ? "it touches no candidate"
                                                : "its influents are never all true")));
            }
            reaches.add(reach);
        }
        return reaches;
    }

    private static Stream<String> withoutFacts(Problem problem, List<Examples> examples) {
        return problem.model().declarations().stream()
                .map(Predicate::name)
                .filter(name -> !problem.targetNames().contains(name)
                        && !problem.hidden().contains(name)
                        && !problem.model().directives().auxiliaryNames().contains(name)
                        && examples.stream()
                                .allMatch(world -> world.world().relation(name).size() == 0));
    }

    /** Data that has soft evidence, or gives a target no label, cannot be learned from, so it must be meant for inference. */
    private static Optional<String> whyNoLearning(Problem problem) {
        if (!problem.softEvidence().isEmpty()) {
            return Optional.of("the data has soft evidence");
        }
        return problem.labelledNames().stream()
                .filter(target -> problem.worlds().stream()
                        .allMatch(world -> world.first(target, Set.of(Truth.TRUE, Truth.FALSE))
                                .isEmpty()))
                .findFirst()
                .map(target -> "the data has no label of '" + target + "' to learn from");
    }

    private List<Examples> asForInference(Problem problem, Problem.Questions questions, String why) {
        List<Examples> worlds = new ArrayList<>();
        long unknown = 0;
        for (Facts world : problem.worlds()) {
            CandidateSet candidates = problem.candidates(world, settings, questions);
            candidates.queries(listener); // which says if there is nothing to infer
            unknown += candidates.queried();
            worlds.add(candidates.listedExamples());
        }
        listener.note(new Note(
                Note.Kind.DATA,
                why + ", so it is checked as for inference, with " + Words.count(unknown, "unknown candidate")));
        return worlds;
    }

    /** Also warns if learning the row, or inferring with it, would take long. */
    private static <G> Cost cost(
            String row, Learner<G> learner, List<Examples> examples, boolean forLearning, List<Note> warnings) {
        List<Training<G>> grounded = learner.groundAll(examples, Progress.none());
        List<Forecast> whole = new ArrayList<>();
        List<Forecast> asked = new ArrayList<>();
        for (int w = 0; w < grounded.size(); w++) {
            whole.add(learner.inferenceTime(grounded.get(w).grounding()).settled());
            asked.add(whole.get(w).times(forLearning ? 1 : examples.get(w).unlabelledShare()));
        }
        if (forLearning) {
            learner.learningTimeOfAll(grounded).warning("learning with " + row).ifPresent(warnings::add);
        }
        Forecast.sum(asked).warning("inference with " + row).ifPresent(warnings::add);
        return grounded.stream()
                .map(world -> learner.cost(world.grounding()))
                .reduce(Cost::plus)
                .orElseThrow()
                .withSeconds(Forecast.sum(whole).seconds());
    }
}
