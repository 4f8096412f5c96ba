package dev.hunch.task;

import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.data.Evidence;
import dev.hunch.discover.Sketch;
import dev.hunch.evaluate.BaseRate;
import dev.hunch.evaluate.CrossValidation;
import dev.hunch.evaluate.Fold;
import dev.hunch.evaluate.SampledNegatives;
import dev.hunch.evaluate.Scores;
import dev.hunch.evaluate.Scoring;
import dev.hunch.evaluate.Subsample;
import dev.hunch.evaluate.Warnings;
import dev.hunch.family.Family;
import dev.hunch.family.ParsedModel;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Rule;
import dev.hunch.run.Once;
import dev.hunch.run.Progress;
import dev.hunch.run.Recipe;
import dev.hunch.source.WorldSource;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Scores rows on held-out examples. It holds the rows, examples and folds of one comparison, so that a study can run them again. */
public final class Compare {
    /**
     * The scores of the rows, and what a reader must know to judge them.
     *
     * @param comparison what gave it, and can run its rows again
     * @param listed whether only the atoms that the data lists were candidates
     * @param baseRate its scores, whether or not it is a row
     */
    public record Result(
            Compare comparison,
            String target,
            boolean givenLabels,
            boolean listed,
            Optional<LocalDate> splitTime,
            List<Scores> rows,
            Scores baseRate,
            Optional<SampledNegatives> sample,
            double blockingRecall,
            List<Note> warnings,
            List<String> provenance) {}

    private final Settings settings;
    private final Listener listener;
    private final List<Contender> contenders;
    private final List<ParsedModel<?>> models;
    private final List<WorldSource> sources;

    /** By model. */
    private final List<Problem> problems;

    private final List<List<Examples>> examples;
    private final List<Fold> folds;
    private final Scoring scoring;
    private final Trials trials;

    /** Whether candidates that no row can tell apart may be held as one, and what must then not divide a group. */
    public enum Grouping {
        NONE,
        BY_FOLD,
        BY_FOLD_AND_SHARE
    }

    public Compare(
            List<ParsedModel<?>> models,
            List<WorldSource> training,
            List<WorldSource> tests,
            Grouping grouping,
            Settings settings,
            Listener listener,
            Spread spread) {
        if (models.isEmpty()) {
            throw new UsageException("at least one model is needed");
        }
        this.models = models;
        this.settings = settings;
        this.listener = new Once(listener);
        contenders = Contender.chosen(models, settings, this.listener);
        noteSettings(models);
        Optional<WorldSource> test = TestSets.choose(training, tests, settings);
        List<WorldSource> worlds =
                Stream.concat(training.stream(), test.stream()).toList();
        sources = worlds;
        Problem first = Problem.split(models.get(0), worlds, settings, this.listener);
        problems = Stream.concat(
                        Stream.of(first), models.stream().skip(1).map(model -> first.with(model, worlds, settings)))
                .toList();
        var folding = new Folding(problems, settings, this.listener);
        examples = folding.examples(contenders, grouping);
        folds = settings.splitTime()
                .map(date -> folding.byTime(date, examples, models))
                .orElseGet(() -> folding.byData(examples.get(0), test.isPresent()));
        scoring = new Scoring(examples.get(0), settings.threshold());
        trials = new Trials(
                this,
                spread.suiting(models, this.listener).workers(),
                copy(models, training, tests, grouping, spread.settings()));
    }

    /** How a worker makes the same comparison. Its notes have been given. */
    private static Recipe<Compare> copy(
            List<ParsedModel<?>> models,
            List<WorldSource> training,
            List<WorldSource> tests,
            Grouping grouping,
            Recipe<Settings> settings) {
        List<Recipe<ParsedModel<?>>> texts =
                models.stream().map(ParsedModel::portable).toList();
        return () -> new Compare(
                texts.stream().<ParsedModel<?>>map(Recipe::get).toList(),
                training,
                tests,
                grouping,
                settings.get(),
                new Listener() {},
                Spread.overThreads(settings.get()));
    }

    public Result run(Progress progress) {
        Optional<SampledNegatives> sample = SampledNegatives.in(examples.get(0), folds);
        List<Note> warnings = new ArrayList<>(doubts());
        sample.map(SampledNegatives::warning).ifPresent(warnings::add);
        Scores baseRate = new Scores(
                contenders.get(0).name(),
                validation(contenders.get(0).model(), OptionalDouble.empty()).run(new BaseRate(), Progress.none()),
                scoring);
        trials.foresee(
                IntStream.range(0, contenders.size()).mapToObj(Trial::whole).toList());
        List<Scores> rows = new ArrayList<>();
        for (Contender contender : contenders) {
            noteCaveat(contender);
            Scores row = trials.score(Trial.whole(rows.size()), progress.part(1.0 / contenders.size()));
            new RowNotes(listener).remarkOn(row, contender);
            if (!contender.isBaseRate()) {
                Warnings.noBetter(row, baseRate).ifPresent(warnings::add);
            }
            rows.add(row);
        }
        progress.accept(1);
        warnings.forEach(listener::note);
        return new Result(
                this,
                String.join(", ", problems.get(0).labelledNames()),
                settings.givenLabels(),
                settings.listed()
                        || problems.get(0).worlds().stream()
                                .anyMatch(world ->
                                        world.isListedOnly(problems.get(0).targetNames())),
                settings.splitTime(),
                rows,
                baseRate,
                sample,
                Warnings.blockingRecall(examples.get(0)),
                warnings,
                Provenance.withReading(
                        Provenance.ofComparison(
                                settings, examples.get(0), rows.get(0).runs().size()),
                        sources));
    }

    /** The same, for a study. A row that searches for its own rules has none to vary, and would search again at every step. */
    Result runForStudy(Progress progress) {
        contenders.forEach(Contender::refuseSearch);
        return run(progress);
    }

    /** The warnings that need no learning. */
    private List<Note> doubts() {
        List<Note> warnings = new ArrayList<>();
        Warnings.blocking(examples.get(0)).ifPresent(warnings::add);
        for (int model = 0; model < problems.size(); model++) {
            Family.Checked checked = problems.get(model).model();
            warnings.addAll(checked.prelude().timeline().warnings());
            warnings.addAll(Warnings.leaks(rules(model), checked.schema(), examples.get(model)));
        }
        warnings.addAll(foundOnTheseLabels());
        return warnings;
    }

    private void noteCaveat(Contender row) {
        List<Evidence> worlds =
                examples.get(row.model()).stream().map(Examples::world).toList();
        row.variant()
                .flatMap(variant -> variant.caveat(model(row), worlds))
                .ifPresent(caveat -> listener.note(new Note(Note.Kind.MODEL, row.name() + " " + caveat)));
    }

    Discovering discovering() {
        Finder finder = Finder.of(models.get(0), problems.get(0), settings);
        Discover.requireBothClasses(finder, examples.get(0));
        return new Discovering(
                finder, examples.get(0).stream().map(Examples::world).toList());
    }

    /** A warning for each model that is scored on labels which its rules were chosen on. */
    private List<Note> foundOnTheseLabels() {
        List<ParsedModel<?>> found = contenders.stream()
                .filter(row -> !row.isDiscovered() && !row.isBaseRate())
                .<ParsedModel<?>>map(row -> models.get(row.model()))
                .filter(model -> Sketch.isIn(model.source().text()))
                .distinct()
                .toList();
        if (found.isEmpty()) {
            return List.of();
        }
        List<Examples> worlds = examples.get(0);
        Set<String> all = worlds.stream()
                .flatMap(world -> Sketch.hashes(world, world.labels()))
                .collect(Collectors.toSet());
        Set<String> scored = folds.stream()
                .flatMap(fold -> Sketch.hashes(worlds.get(fold.world()), fold.heldOut()))
                .collect(Collectors.toSet());
        return found.stream()
                .filter(model -> Sketch.saw(model.source().text(), all, scored))
                .map(model -> new Note(
                        Note.Kind.WARNING,
                        model.name(),
                        "its rules were chosen on labels that are held out here, so its figures are too good;"
                                + " --as discovered searches again inside each fold"))
                .toList();
    }

    Trials trials() {
        return trials;
    }

    CrossValidation validation(int model, OptionalDouble share) {
        Optional<Subsample> some = share.stream()
                .mapToObj(own -> new Subsample(examples.get(0), own, settings.seed()))
                .findAny();
        return new CrossValidation(examples.get(model), folds, settings.givenLabels(), some);
    }

    /** That of the first model. */
    Problem problem() {
        return problems.get(0);
    }

    Scoring scoring() {
        return scoring;
    }

    /** The name of the model whose rules a row uses. */
    public String modelOf(int row) {
        return models.get(contenders.get(row).model()).name();
    }

    public Optional<String> variantOf(int row) {
        return Optional.of(contenders.get(row))
                .filter(own -> !own.isFile())
                .map(own -> own.kind().name());
    }

    List<Contender> contenders() {
        return contenders;
    }

    int threads() {
        return settings.threads();
    }

    Listener listener() {
        return listener;
    }

    List<Examples> examples(Contender row) {
        return examples.get(row.model());
    }

    Family.Checked model(Contender row) {
        return problems.get(row.model()).model();
    }

    List<Rule> rules(int model) {
        return problems.get(model)
                .model()
                .rules(examples.get(model).get(0).world(), problems.get(model).targetNames());
    }

    private void noteSettings(List<ParsedModel<?>> models) {
        if (contenders.stream().allMatch(Contender::isFile)
                && models.stream()
                        .allMatch(model -> new Unsuited(settings, model, listener)
                                .inLearning()
                                .isPresent())) {
            listener.note(new Note(
                    Note.Kind.SETTINGS,
                    new Unsuited(settings, models.get(0), listener).inLearning().orElseThrow()
                            + ", and there is none here"));
        }
        if (settings.givenLabels()) {
            listener.note(new Note(
                    Note.Kind.SETTINGS,
                    "each example is scored with the true labels of the others, which is optimistic"));
        }
    }
}
