package dev.hunch.task;

import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.common.Settings;
import dev.hunch.evaluate.Fold;
import dev.hunch.evaluate.ObjectFolds;
import dev.hunch.evaluate.Subsample;
import dev.hunch.family.ParsedModel;
import dev.hunch.learn.Examples;
import dev.hunch.text.Words;
import java.time.LocalDate;
import java.util.List;

/**
 * Chooses the examples that the rows of a comparison share, and the folds in which they are held out.
 *
 * @param problems by model
 */
record Folding(List<Problem> problems, Settings settings, Listener listener) {
    private static final int DEFAULT_FOLDS = 5;
    private static final int MANY_FOLDS = 20;

    /** By model and world. A date would cut through groups, and many folds within a world would leave few candidates in each. */
    List<List<Examples>> examples(List<Contender> rows, Compare.Grouping grouping) {
        var shared = new SharedExamples(problems, rows, settings);
        boolean within = problems.get(0).worlds().size() == 1;
        int count = settings.folds().orElse(DEFAULT_FOLDS);
        if (grouping == Compare.Grouping.NONE || settings.splitTime().isPresent() || (within && count > MANY_FOLDS)) {
            return shared.listed();
        }
        return shared.grouped(worlds -> {
            List<Examples> aligned =
                    within ? List.of(new ObjectFolds(count, settings.seed()).align(worlds.get(0))) : worlds;
            for (int parts : grouping == Compare.Grouping.BY_FOLD_AND_SHARE ? CurveStudy.PARTS : List.<Integer>of()) {
                aligned = new Subsample(aligned, 1.0 / parts, settings.seed()).aligned();
            }
            return aligned;
        });
    }

    /** The future, which must be the future by every model's own dates. The examples are by model and world. */
    List<Fold> byTime(LocalDate date, List<List<Examples>> examples, List<ParsedModel<?>> models) {
        List<Fold> folds =
                new TimeSplit(date, problems.get(0).model().prelude().timeline(), listener).folds(examples.get(0));
        for (int model = 1; model < problems.size(); model++) {
            new TimeSplit(date, problems.get(model).model().prelude().timeline(), new Listener() {})
                    .requireKnown(folds, examples.get(model), models.get(model).name());
        }
        return folds;
    }

    /** Parts of a single world, or else whole worlds. A fixed test set is the last world. */
    List<Fold> byData(List<Examples> worlds, boolean fixedTest) {
        if (worlds.size() == 1) {
            return Fold.stratified(worlds.get(0), settings.folds().orElse(DEFAULT_FOLDS), settings.seed());
        }
        int count = settings.folds().orElse(worlds.size());
        if (count < worlds.size()) {
            return Fold.ofWorlds(worlds, count, settings.seed());
        }
        if (count > worlds.size()) {
            listener.note(new Note(
                    Note.Kind.SETTINGS,
                    "the number of folds is not used: with several worlds, each is held out in turn"));
        } else if (count > MANY_FOLDS && settings.folds().isEmpty() && !fixedTest) {
            listener.note(new Note(
                    Note.Kind.SETTINGS,
                    "each of " + Words.count(count, "world")
                            + " is held out in turn; --folds 10 groups them, and is quicker"));
        }
        List<Fold> each = Fold.byWorld(
                worlds,
                ShortNames.of(worlds.stream().map(world -> world.world().name()).toList(), "world"));
        return fixedTest ? List.of(each.get(each.size() - 1)) : each;
    }
}
