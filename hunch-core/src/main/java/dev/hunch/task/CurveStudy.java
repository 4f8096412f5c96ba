package dev.hunch.task;

import dev.hunch.evaluate.Scores;
import dev.hunch.run.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** Runs a comparison again on shares of its training data. */
public record CurveStudy(Compare comparison, Progress progress) {
    /** The curve learns from one part in so many of the training data. */
    static final List<Integer> PARTS = List.of(16, 8, 4, 2, 1);

    /** The whole runs first, so that it is not the smallest share that pays for warming up the JVM. */
    public Studied run() {
        Compare.Result whole = comparison.runForStudy(progress.part(0.3));
        var skipped = new SkippedSteps();
        List<StudyStep> steps = new ArrayList<>();
        List<Integer> usable = PARTS.stream()
                .filter(parts -> parts == 1
                        || comparison
                                .validation(0, OptionalDouble.of(1.0 / parts))
                                .hasExamples())
                .toList();
        comparison
                .trials()
                .foresee(IntStream.range(0, whole.rows().size())
                        .boxed()
                        .flatMap(row -> usable.stream().map(parts -> Trial.onShare(row, parts)))
                        .toList());
        for (int parts : PARTS) {
            steps.addAll(steps(parts, usable.contains(parts), whole.rows(), skipped));
        }
        progress.accept(1);
        return new Studied(
                whole, steps, skipped.tell(comparison.listener()), new CurveVerdict(whole, steps).sentences());
    }

    private List<StudyStep> steps(int parts, boolean hasExamples, List<Scores> whole, SkippedSteps skipped) {
        String label = parts == 1 ? "all" : "1/" + parts;
        String name = "Learning from " + label + " of the data";
        if (!hasExamples) {
            skipped.add(name, "every row", "it leaves some fold no true example to learn from");
            return List.of();
        }
        List<StudyStep> steps = new ArrayList<>();
        for (int index = 0; index < whole.size(); index++) {
            Contender row = comparison.contenders().get(index);
            Trial trial = Trial.onShare(index, parts);
            Scores all = whole.get(index);
            Progress part = progress.part(0.14 / whole.size());
            skipped.attempt(name, row.name(), () -> comparison.trials().score(trial, part))
                    .ifPresent(scores -> steps.add(new StudyStep(StudyStep.Change.SHARE, label, "", scores, all)));
        }
        return steps;
    }
}
