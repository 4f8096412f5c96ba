package dev.hunch.task;

import dev.hunch.common.InputException;
import dev.hunch.evaluate.CrossValidation;
import dev.hunch.evaluate.HeldOut;
import dev.hunch.evaluate.PackedRun;
import dev.hunch.evaluate.Scores;
import dev.hunch.run.Progress;
import dev.hunch.run.Recipe;
import dev.hunch.run.Workers;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs the trials of one comparison. Threads take one trial at a time, when its scores are asked for, and share out its folds. Workers
 * elsewhere take the folds of many trials at once, and each makes its own copy of the comparison from the paths and the models' texts.
 */
final class Trials {
    /** One trial with one fold held out. */
    private record Unit(Trial trial, int run) implements Serializable {}

    /** Some folds of one trial. A study goes on without a trial that fails, so the message of a fault is an answer too. */
    private record Answer(
            Trial trial, List<PackedRun> runs, @Nullable String fault) implements Serializable {}

    private final Compare comparison;
    private final Workers workers;
    private final Recipe<Compare> copy;
    private final Map<Trial, List<Answer>> answered = new ConcurrentHashMap<>();

    Trials(Compare comparison, Workers workers, Recipe<Compare> copy) {
        this.comparison = comparison;
        this.workers = workers;
        this.copy = copy;
    }

    /** Says which trials are to come, so that workers elsewhere can run them all now. */
    void foresee(List<Trial> trials) {
        if (!workers.areElsewhere()) {
            return;
        }
        List<Unit> units = new ArrayList<>();
        trials.stream()
                .distinct()
                .filter(trial -> !trial.contender(comparison).isBaseRate())
                .forEach(trial -> IntStream.range(
                                0, trial.validation(comparison).runs().size())
                        .forEach(run -> units.add(new Unit(trial, run))));
        if (!units.isEmpty()) {
            Recipe<Compare> recipe = copy;
            answered.putAll(workers
                    .deal(units, comparison.listener())
                    .then((own, progress) -> answer(recipe.get(), own, progress), Progress.none())
                    .gather(answers -> answers)
                    .stream()
                    .collect(Collectors.groupingBy(Answer::trial)));
        }
    }

    /** A share's folds of one trial follow each other, and use one grounding. */
    private static List<Answer> answer(Compare comparison, List<Unit> units, Progress progress) {
        List<Answer> answers = new ArrayList<>();
        units.stream()
                .collect(Collectors.groupingBy(Unit::trial, LinkedHashMap::new, Collectors.toList()))
                .forEach((trial, own) -> {
                    CrossValidation validation = trial.validation(comparison);
                    int first = own.get(0).run;
                    try {
                        List<PackedRun> runs =
                                validation
                                        .run(trial.learner(comparison), first, first + own.size(), progress.part(0))
                                        .stream()
                                        .map(parts -> PackedRun.of(parts, validation.worlds()))
                                        .toList();
                        answers.add(new Answer(trial, runs, null));
                    } catch (InputException e) {
                        answers.add(new Answer(trial, List.of(), String.valueOf(e.getMessage())));
                    }
                });
        return answers;
    }

    Scores score(Trial trial, Progress progress) {
        CrossValidation validation = trial.validation(comparison);
        List<Answer> answers = answered.get(trial);
        return new Scores(
                trial.contender(comparison).name(),
                answers == null ? validation.run(trial.learner(comparison), progress) : unpack(answers, validation),
                comparison.scoring());
    }

    private static List<HeldOut> unpack(List<Answer> answers, CrossValidation validation) {
        List<HeldOut> results = new ArrayList<>();
        var folds = validation.runs().iterator();
        for (Answer answer : answers) {
            if (answer.fault != null) {
                throw new InputException(answer.fault);
            }
            answer.runs.forEach(run -> results.addAll(run.unpack(folds.next(), validation.worlds())));
        }
        return results;
    }
}
