package dev.hunch.task;

import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.data.DataNotes;
import dev.hunch.data.Evidence;
import dev.hunch.data.Facts;
import dev.hunch.data.Listing;
import dev.hunch.data.Split;
import dev.hunch.data.Truth;
import dev.hunch.data.TypedWorld;
import dev.hunch.derive.Derivations;
import dev.hunch.family.Family;
import dev.hunch.family.Options;
import dev.hunch.family.ParsedModel;
import dev.hunch.learn.CandidateSet;
import dev.hunch.learn.Examples;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Clause;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Query;
import dev.hunch.logic.Schema;
import dev.hunch.logic.StatedProbability;
import dev.hunch.logic.Target;
import dev.hunch.logic.Vocabulary;
import dev.hunch.query.Engine;
import dev.hunch.run.Parallel;
import dev.hunch.run.Progress;
import dev.hunch.source.WorldSource;
import dev.hunch.text.Spelling;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A model that has been checked against the worlds that it is to be used on.
 *
 * @param hidden the predicates whose unlisted atoms are unknown
 */
public record Problem(
        Family.Checked model, List<Target> targets, Set<String> hidden, List<Facts> worlds, Listener listener) {
    /** For inference. */
    public static Problem of(ParsedModel<?> model, List<WorldSource> worlds, Settings settings, Listener listener) {
        return unnoted(model, worlds, Optional.empty(), asked(model, settings), settings, listener)
                .forInference(model)
                .withNotesOnData();
    }

    /** The same for learning, in which the settings may cut each world into several. */
    static Problem split(ParsedModel<?> model, List<WorldSource> worlds, Settings settings, Listener listener) {
        return unnoted(model, worlds, settings, listener).withNotesOnData();
    }

    /** The same without the {@linkplain #withNotesOnData notes on the data}, which depend on whether it is for inference. */
    static Problem unnoted(ParsedModel<?> model, List<WorldSource> worlds, Settings settings, Listener listener) {
        return unnoted(model, worlds, settings.splitBy(), asked(model, settings), settings, listener);
    }

    private static BiFunction<Family.Checked, Vocabulary, List<Target>> asked(ParsedModel<?> model, Settings settings) {
        return (checked, data) -> Targets.of(model, checked, data, settings);
    }

    /** The targets of another model that is to predict what this one does. */
    private List<Target> targetsOf(Family.Checked other) {
        for (Target target : Lists.concat(targets, other.targets())) {
            if (target.auxiliary()) {
                throw target.predicate()
                        .error(
                                "this is a random step that has no label, so its model cannot share examples with another",
                                "Compare each model by itself, with the same seed.");
            }
        }
        return Targets.like(
                targetNames().stream().map(model.schema()::predicate).toList(), other);
    }

    /** The problem of this model's translation, which has all its unit clauses already. The notes on the data were given once. */
    Problem translated(ParsedModel<?> file, List<WorldSource> sameWorlds, Settings settings) {
        Problem other = heardBy(new Listener() {}).with(file, sameWorlds, settings);
        Family.Checked checked = other.checked(file, Stages.options(settings).withoutUnitClauses());
        return new Problem(checked, other.targets, other.hidden, other.worlds, other.listener);
    }

    /** Quietly checks a model against these worlds, for these targets. */
    private Family.Checked checked(ParsedModel<?> other, Options options) {
        Vocabulary data = Facts.vocabulary(worlds);
        return other.predicting(targetNames(), data, options)
                .orElseGet(() -> other.check(data, options, new Listener() {}));
    }

    /** Another model's problem, with the targets of this one. */
    Problem with(ParsedModel<?> other, List<WorldSource> sameWorlds, Settings settings) {
        return unnoted(other, sameWorlds, settings.splitBy(), (checked, data) -> targetsOf(checked), settings, listener)
                .withNotesOnData();
    }

    /** The same with the model's own targets, where the settings' target is the column that the model was written for. */
    static Problem stated(ParsedModel<?> model, List<WorldSource> worlds, Settings settings, Listener listener) {
        return unnoted(model, worlds, settings.splitBy(), (checked, data) -> checked.targets(), settings, listener)
                .withNotesOnData();
    }

    /** The problem of a model that reads the same facts as this one, and has its targets. */
    Problem rewritten(ParsedModel<?> other, Settings settings) {
        Family.Checked checked = checked(other, Stages.options(settings));
        return new Problem(
                checked, targetsOf(checked), Set.copyOf(other.program().hidden()), worlds, new Listener() {});
    }

    static List<Facts> read(ParsedModel<?> model, List<WorldSource> worlds, Optional<String> grouping) {
        return worlds.stream().map(world -> model.factsOf(world, grouping)).toList();
    }

    static Family.Checked check(ParsedModel<?> model, List<Facts> worlds, Settings settings, Listener listener) {
        noteReading(worlds, listener);
        return model.check(Facts.vocabulary(worlds), Stages.options(settings), listener);
    }

    static void noteReading(List<Facts> worlds, Listener listener) {
        Facts.notes(worlds).forEach(text -> listener.note(new Note(Note.Kind.DATA, text)));
    }

    /** For a task that reads the data only for its declarations, and so has no other note on it. */
    static Family.Checked checkAlone(ParsedModel<?> model, List<Facts> worlds, Settings settings, Listener listener) {
        Family.Checked checked = check(model, worlds, settings, listener);
        DataNotes.reportSkipped(checked.schema(), worlds, listener);
        return checked;
    }

    private static Problem unnoted(
            ParsedModel<?> model,
            List<WorldSource> worlds,
            Optional<String> grouping,
            BiFunction<Family.Checked, Vocabulary, List<Target>> targets,
            Settings settings,
            Listener listener) {
        if (worlds.isEmpty()) {
            throw new UsageException("at least one world is needed");
        }
        TestSets.noteUnused(worlds, listener);
        List<Facts> facts = read(model, worlds, grouping);
        noteReading(facts, listener);
        return withoutWorlds(model, Facts.vocabulary(facts), targets, settings, listener)
                .on(facts, grouping);
    }

    /** A model that is checked against what all the worlds know together, and can then take any of them. */
    static Problem withoutWorlds(ParsedModel<?> model, Vocabulary data, Settings settings, Listener listener) {
        return withoutWorlds(model, data, asked(model, settings), settings, listener);
    }

    private static Problem withoutWorlds(
            ParsedModel<?> model,
            Vocabulary data,
            BiFunction<Family.Checked, Vocabulary, List<Target>> targets,
            Settings settings,
            Listener listener) {
        Family.Checked first = model.check(data, Stages.options(settings), listener);
        List<Target> asked = targets.apply(first, data);
        Family.Checked checked = model.predicting(
                        asked.stream().map(target -> target.predicate().name()).collect(Collectors.toSet()),
                        data,
                        Stages.options(settings))
                .orElse(first);
        Set<String> hidden = Set.copyOf(model.program().hidden());
        return new Problem(checked, targets.apply(checked, data), hidden, List.of(), listener);
    }

    Problem on(List<Facts> facts, Optional<String> grouping) {
        var whole = new Problem(model, targets, hidden, facts, listener);
        return grouping.map(whole::splitBy).orElse(whole);
    }

    Problem withNotesOnData() {
        checkMissingValues();
        noteOnAll(Facts.vocabulary(worlds));
        noteOnEach();
        return this;
    }

    /** Some dialects leave open, in inference, predicates that are closed in a world that is learned from. */
    Problem forInference(ParsedModel<?> written) {
        Set<String> soft = softEvidence().stream()
                .flatMap(fact -> Clause.atoms(fact.formula().literals().toList()).stream())
                .map(Atom::predicate)
                .collect(Collectors.toSet());
        Set<String> unknown =
                new HashSet<>(written.program().open(Facts.vocabulary(worlds).predicates(), soft));
        unknown.removeAll(model.certain());
        unknown.addAll(hidden);
        return new Problem(model, targets, unknown, worlds, listener);
    }

    List<StatedProbability> softEvidence() {
        return worlds.stream().flatMap(world -> world.softEvidence().stream()).toList();
    }

    /** Whether the model or the data gives something a probability. */
    private boolean hasProbabilities() {
        return model.statesProbabilities() || !softEvidence().isEmpty();
    }

    /** The model to infer with in the one world, which meets those probabilities. */
    Family.Checked modelFor(CandidateSet candidates) {
        return hasProbabilities() ? model.meeting(candidates, softEvidence(), Progress.of(listener, "Fitting")) : model;
    }

    Problem heardBy(Listener other) {
        return new Problem(model, targets, hidden, worlds, other);
    }

    void noteOnAll(Vocabulary data) {
        Set<String> factless = new HashSet<>(hidden);
        factless.addAll(targetNames());
        factless.addAll(model.prelude().derived());
        factless.addAll(model.directives().auxiliaryNames());
        DataNotes.reportOnAll(model.schema(), factless, data, listener);
    }

    void noteOnEach() {
        DataNotes.reportOnEach(model.schema(), worlds, listener);
    }

    private Problem splitBy(String grouping) {
        refuseSoftEvidence();
        return new Problem(
                model,
                targets,
                hidden,
                worlds.stream()
                        .flatMap(world ->
                                new Split(world, grouping, model.schema()).worlds(targetNames(), listener).stream())
                        .toList(),
                listener);
    }

    Set<String> targetNames() {
        return targets.stream()
                .map(target -> target.predicate().name())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** Those of the targets that are not auxiliary. */
    Set<String> labelledNames() {
        Set<String> names = targetNames();
        names.removeAll(model.directives().auxiliaryNames());
        return names;
    }

    void checkMissingValues() {
        for (Facts world : worlds) {
            for (String predicate : new TreeSet<>(model.certain())) {
                world.first(predicate, Set.of(Truth.UNKNOWN)).ifPresent(place -> {
                    throw place.error(
                            "'" + predicate + "' is part of a condition or a definition, so it cannot be unknown",
                            "Only an influent can be. Remove the '?' if the atom is true, or the whole line if it is false.");
                });
            }
        }
    }

    /** The world under the model's types, with all that the model derives from it. */
    TypedWorld typed(Facts world, Schema schema) {
        TypedWorld typed = TypedWorld.of(world, schema, targetNames(), hidden, listener);
        return typed.with(Derivations.apply(model.schema(), model.prelude(), typed.evidence(), listener));
    }

    /** A translation's hard formulas would take a true label outside the candidates for a fault. */
    TypedWorld withoutIgnoredLabels(TypedWorld world) {
        Map<String, Listing> listings = new HashMap<>(world.listings());
        for (Target target : targets) {
            Listing listing = world.listing(target.predicate());
            listings.put(
                    target.predicate().name(),
                    listing.only(new Engine(world.evidence(), model.schema()).candidates(target, listing.atoms())));
        }
        return new TypedWorld(world.evidence(), listings);
    }

    /** Gives a model's {@linkplain Learner#questions questions} on a world. */
    public interface Questions {
        Questions NONE = (world, targets) -> Optional.empty();

        Optional<List<Query>> on(Evidence world, Set<String> targets);
    }

    boolean isNumeric() {
        return model.schema().predicate(targets.get(0).predicate().name()).isNumeric();
    }

    CandidateSet candidates(Facts world, Settings settings, Questions questions) {
        return candidates(world, settings.listed(), questions);
    }

    private CandidateSet candidates(Facts world, boolean listed, Questions questions) {
        TypedWorld typed = typed(world, model.schema());
        boolean many = !hasProbabilities()
                && targets.stream()
                        .anyMatch(target -> typed.evidence().atomCount(target.predicate()) >= Engine.WORTH_GROUPING);
        boolean listedOnly = listed || world.isListedOnly(labelledNames());
        // An atom that is no candidate is false, and in an acyclic model that would change the others' probabilities.
        boolean open = listedOnly && model.directives().acyclic();
        return new CandidateSet(
                typed,
                model.schema(),
                open ? targets.stream().map(Target::asAuxiliary).toList() : targets,
                listedOnly,
                many ? questions.on(typed.evidence(), targetNames()) : Optional.empty(),
                listener);
    }

    /** The examples of each world, among this model's own candidates. A sample of negatives must not depend on the questions. A
     * numeric target has no default label, so only its listed atoms matter. */
    public List<Examples> examples(Settings settings, Questions questions) {
        List<Examples> examples = candidateExamples(settings, questions);
        requireLabels(Facts.vocabulary(worlds));
        return noted(examples);
    }

    List<Examples> candidateExamples(Settings settings, Questions questions) {
        if (isNumeric() && Double.isFinite(settings.negatives())) {
            throw new UsageException("--negatives samples false examples, and a numeric target has none");
        }
        refuseSoftEvidence();
        Questions asked = Double.isFinite(settings.negatives()) ? (world, names) -> Optional.of(List.of()) : questions;
        return Parallel.map(
                worlds.size(),
                listener,
                (index, own) -> heardBy(own)
                        .candidates(worlds.get(index), settings.listed() || isNumeric(), asked)
                        .examples(settings.negatives(), settings.seed()));
    }

    /** Passes the examples on, with the notes on their labels. */
    List<Examples> noted(List<Examples> examples) {
        worlds.forEach(world -> DataNotes.reportLabelOnly(model.schema(), targetNames(), world, listener));
        for (Examples world : examples) {
            int positives = world.labels().positives();
            if (!isNumeric() && (positives == 0 || positives == world.labels().size())) {
                listener.note(new Note(
                        Note.Kind.DATA,
                        world.world().name(),
                        "no example of '" + String.join("' or '", labelledNames()) + "' is " + (positives == 0)));
            }
        }
        return examples;
    }

    private void refuseSoftEvidence() {
        softEvidence().stream().findFirst().ifPresent(fact -> {
            throw fact.error(
                    "a world with soft evidence cannot be learned from or scored",
                    "Give the atom as true or false, or mark it '?'. Only infer, sample and explain take probabilities.");
        });
    }

    /** Unlisted candidates are false, so data that never mentions the target would teach that it is never true. */
    void requireLabels(Vocabulary data) {
        Set<String> listed = data.predicates();
        for (Target own : targets) {
            Predicate target = own.predicate();
            if (!own.auxiliary() && !listed.contains(target.name())) {
                throw target.error(
                        "the data has no examples to learn from: it never mentions the target '" + target.name() + "'",
                        Spelling.suggest(target.name(), listed, "List the target's true atoms in the data."));
            }
        }
    }

    /** Another model's examples, under this model's types. A constant that only they have joins its type. */
    List<Examples> adopt(List<Examples> others) {
        return IntStream.range(0, worlds.size())
                .mapToObj(w -> adopt(others.get(w), worlds.get(w)))
                .toList();
    }

    Examples adopt(Examples other, Facts world) {
        return new Adoption(this, other, world).of(other);
    }
}
