package dev.hunch.task;

import dev.hunch.common.InputException;
import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.data.Facts;
import dev.hunch.discover.Advice;
import dev.hunch.discover.Deadline;
import dev.hunch.discover.Declarations;
import dev.hunch.discover.Edit;
import dev.hunch.discover.Editor;
import dev.hunch.discover.Labelled;
import dev.hunch.discover.Site;
import dev.hunch.discover.Sketch;
import dev.hunch.evaluate.CrossValidation;
import dev.hunch.evaluate.Fold;
import dev.hunch.evaluate.HeldOut;
import dev.hunch.evaluate.Jackknife;
import dev.hunch.evaluate.Scores;
import dev.hunch.family.ParsedModel;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Labels;
import dev.hunch.learn.Learner;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Predictor;
import dev.hunch.learn.Training;
import dev.hunch.run.Parallel;
import dev.hunch.run.Progress;
import dev.hunch.source.WorldSource;
import dev.hunch.syntax.Preambles;
import dev.hunch.text.Source;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * Ranks edits of a model. Each fold's training labels propose some, and the edited model is then learned on those labels and
 * scored on the fold. A fold that did not propose an edit counts as no gain, so no label both proposes an edit and judges it.
 */
public final class Suggest {
    /** Each edit costs a cross-validation, so only so many that drop something are tried. */
    private static final int MOST_DROPS = 30;

    private static final int MENDS = 3;

    /** A gain below this may be an optimiser's rounding. */
    private static final double LEAST_GAIN = 1e-6;

    /** A held-out example, and the probability of its being true before and after an edit. */
    public record Mend(Examples.Candidate example, boolean label, double before, double after) {}

    /** The gain is in the mean log-likelihood of a held-out example. */
    public record Judged(Edit edit, ParsedModel<?> model, Jackknife.Result gain, List<Mend> mends) {}

    private final Settings settings;
    private final Listener listener;
    private final ParsedModel<?> model;
    private final CrossValidation validation;
    private final Compare comparison;
    private final Problem problem;
    private final Finder finder;
    private final Editor editor;
    private final Deadline deadline;

    public Suggest(ParsedModel<?> model, List<WorldSource> worlds, Settings settings, Listener listener) {
        new Unsuited(settings, model, listener).refuseForLearning();
        model.requireEditable("suggest");
        this.settings = settings;
        this.listener = listener;
        this.model = model;
        deadline = new Deadline(settings.time());
        comparison = new Compare(
                List.of(model),
                worlds,
                List.of(),
                Compare.Grouping.NONE,
                settings,
                listener,
                Spread.overThreads(settings));
        problem = comparison.problem();
        validation = comparison.validation(0, OptionalDouble.empty());
        boolean directed = model.family().extension().equals(".foci");
        if (directed && problem.model().rules().isEmpty()) {
            throw new UsageException(model.name() + " has no statement to improve on; discover finds the first rules");
        }
        if (directed && problem.targets().get(0).predicate().isBlock()) {
            throw new UsageException(
                    "for a target with several values, suggest takes Markov logic; translate gives that");
        }
        Map<String, String> undeclared = new LinkedHashMap<>();
        Declarations.of(
                        Facts.vocabulary(problem.worlds()),
                        problem.model().schema().predicates())
                .forEach(line -> undeclared.put(line.substring(0, line.indexOf('(')), line));
        settings.splitBy().ifPresent(undeclared::remove);
        ParsedModel<?> wider = parse(model.source().text() + "\n" + String.join("\n", undeclared.values()) + "\n");
        Problem all = problem.rewritten(wider, settings);
        finder = Finder.of(
                wider, new Problem(all.model(), problem.targets(), all.hidden(), all.worlds(), listener), settings);
        editor = Editor.of(model.source(), directed, finder.terrain(), undeclared);
        Discover.requireBothClasses(finder, validation.worlds());
    }

    private ParsedModel<?> parse(String text) {
        return ParsedModel.of(model.family(), new Source(model.name(), text));
    }

    /** The edits that gain something, best first. */
    public List<Judged> run(Progress progress) {
        Learner<?> learner = problem.model().learner();
        var before = new Scores(model.name(), validation.run(learner, progress.part(0.05)), comparison.scoring());
        Map<String, Map<String, Edit>> proposals = proposals(learner, progress.part(0.45));
        List<Map<String, Edit>> all = List.copyOf(proposals.values());
        List<Optional<Judged>> judged = Parallel.map(all.size(), i -> {
            Optional<Judged> one =
                    i > 0 && deadline.hasSpent(1) ? Optional.empty() : judge(all.get(i), before, all.size());
            progress.part(0.5 / all.size()).accept(1);
            return one;
        });
        if (deadline.hasSpent(1)) {
            listener.note(new Note(Note.Kind.LEARNING, "the time ran out, so some edits may not have been tried"));
        }
        judged.stream()
                .flatMap(Optional::stream)
                .filter(each -> each.edit.isLeak())
                .limit(1)
                .forEach(each -> listener.note(finder.leak(each.edit.rule())));
        progress.accept(1);
        return judged.stream()
                .flatMap(Optional::stream)
                .sorted(Comparator.comparingDouble(each -> -each.gain.value()))
                .limit(settings.top().orElse(Integer.MAX_VALUE))
                .toList();
    }

    /** By an edit's identity, and then by the name of a fold that proposes it. Those that few folds propose are left out. */
    private <G> Map<String, Map<String, Edit>> proposals(Learner<G> learner, Progress progress) {
        List<Training<G>> grounded = learner.groundAll(validation.worlds(), Progress.none());
        List<Site> sites = finder.rewritten(finder.model()).adopt(validation.worlds()).stream()
                .map(finder::site)
                .toList();
        List<Map.Entry<String, Map<Integer, Examples>>> folds =
                List.copyOf(validation.trainingSets().entrySet());
        List<List<Edit>> additions = Parallel.map(
                folds.size(),
                f -> additions(
                        learner,
                        grounded,
                        sites,
                        folds.get(f).getValue(),
                        folds.size(),
                        progress.part(1.0 / folds.size())));
        List<Edit> drops = editor.drops();
        if (drops.size() > MOST_DROPS) {
            listener.note(new Note(
                    Note.Kind.LEARNING,
                    "of " + Words.count(drops.size(), "way") + " to drop a rule or a condition, the first " + MOST_DROPS
                            + " are tried; 'study rules' tries the model without each rule"));
        }
        Map<String, Map<String, Edit>> proposals = new LinkedHashMap<>();
        for (boolean adding : new boolean[] {true, false}) {
            for (int f = 0; f < folds.size(); f++) {
                for (Edit edit : adding
                        ? additions.get(f)
                        : drops.stream().limit(MOST_DROPS).toList()) {
                    proposals
                            .computeIfAbsent(edit.identity(), key -> new LinkedHashMap<>())
                            .putIfAbsent(folds.get(f).getKey(), edit);
                }
            }
        }
        proposals.values().removeIf(byFold -> 3 * byFold.size() < folds.size());
        return proposals;
    }

    private <G> List<Edit> additions(
            Learner<G> learner,
            List<Training<G>> grounded,
            List<Site> sites,
            Map<Integer, Examples> training,
            int folds,
            Progress progress) {
        List<Training<G>> own = training.entrySet().stream()
                .map(world -> new Training<>(
                        grounded.get(world.getKey()).grounding(),
                        world.getValue().labels()))
                .toList();
        Predictor<G> learned = learner.learn(own, Progress.none());
        List<Labelled> worlds = new ArrayList<>();
        List<double[]> logOdds = new ArrayList<>();
        training.forEach((index, world) -> {
            G grounding = grounded.get(index).grounding();
            Marginals marginals = learned.predict(grounding, Labels.none(), Progress.none());
            worlds.add(new Labelled(sites.get(index), world.labels(), 1));
            logOdds.add(IntStream.range(0, world.atoms().size())
                    .mapToDouble(marginals::logOdds)
                    .toArray());
        });
        return Advice.additions(
                finder.brief(
                        List.of(),
                        !model.family().extension().equals(".foci"),
                        settings.time().map(time -> time.dividedBy(2L * folds))),
                worlds,
                logOdds,
                editor,
                progress);
    }

    /** Empty if it gains nothing, or if the edited model is refused, as when a condition that was dropped had bound a variable. */
    private Optional<Judged> judge(Map<String, Edit> byFold, Scores before, int edits) {
        var after = new IdentityHashMap<Fold, HeldOut>();
        for (Edit edit : byFold.values().stream().distinct().toList()) {
            List<Fold> folds = validation.folds().stream()
                    .filter(fold -> edit.equals(byFold.get(fold.name())))
                    .toList();
            try {
                Problem edited = finder.rewritten(parse(edit.model()));
                new CrossValidation(edited.adopt(validation.worlds()), folds, false, Optional.empty())
                        .run(edited.model().learner(), Progress.none())
                        .forEach(result -> after.put(result.fold(), result));
            } catch (InputException e) {
                listener.note(new Note(
                        Note.Kind.MODEL,
                        "could not try '" + edit.rule() + "': "
                                + String.valueOf(e.getMessage())
                                        .lines()
                                        .findFirst()
                                        .orElse("")));
                return Optional.empty();
            }
        }
        List<HeldOut> results = before.results().stream()
                .map(result -> after.getOrDefault(result.fold(), result))
                .toList();
        Jackknife.Result gain = new Scores(model.name(), results, comparison.scoring())
                .minus(before, comparison.scoring().logScore());
        Edit edit = byFold.values().iterator().next();
        return gain.value() > LEAST_GAIN
                ? Optional.of(new Judged(
                        edit,
                        parse(Preambles.noting(Sketch.of(validation.worlds()), edit.model())),
                        gain.among(edits),
                        mends(before.results(), results)))
                : Optional.empty();
    }

    /** The held-out examples whose labels gain the most probability. */
    private List<Mend> mends(List<HeldOut> before, List<HeldOut> after) {
        record Change(HeldOut before, HeldOut after, int atom) {
            double gain() {
                return after.right(atom) - before.right(atom);
            }
        }
        return IntStream.range(0, before.size())
                .boxed()
                .flatMap(f -> Arrays.stream(before.get(f).fold().heldOut().atoms())
                        .mapToObj(atom -> new Change(before.get(f), after.get(f), atom)))
                .filter(change -> change.gain() > 0)
                .sorted(Comparator.comparingDouble(Change::gain).reversed())
                .limit(MENDS)
                .map(change -> new Mend(
                        validation.worlds().get(change.before.fold().world()).candidate(change.atom),
                        change.before.fold().heldOut().isTrue(change.atom),
                        change.before.marginals().probability(change.atom),
                        change.after.marginals().probability(change.atom)))
                .toList();
    }
}
