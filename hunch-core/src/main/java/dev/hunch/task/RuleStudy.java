package dev.hunch.task;

import dev.hunch.run.Parallel;
import dev.hunch.run.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs a comparison again without each rule, and with the rules added one at a time. */
public record RuleStudy(Compare comparison, Progress progress) {
    public Studied run() {
        Compare.Result whole = comparison.runForStudy(progress.part(0.1));
        var skipped = new SkippedSteps();
        List<StudyStep> steps = new ArrayList<>();
        List<RuleSteps> rows = IntStream.range(0, whole.rows().size())
                .mapToObj(row -> new RuleSteps(
                        comparison,
                        whole,
                        row,
                        skipped,
                        progress.part(0.9 / whole.rows().size())))
                .toList();
        comparison.trials().foresee(rows.stream().flatMap(RuleSteps::trials).toList());
        for (RuleSteps own : rows) {
            own.varied().forEach(rule -> own.drop(rule).ifPresent(steps::add));
            own.varied().forEach(rule -> own.add(rule).ifPresent(steps::add));
        }
        progress.accept(1);
        return new Studied(
                whole, steps, skipped.tell(comparison.listener()), new RuleVerdict(whole, steps).sentences());
    }

    /** The steps that drop a rule from one row of a finished comparison. Each is run only when the stream comes to it. */
    public static Stream<StudyStep> drops(Compare.Result whole, int row) {
        Compare comparison = whole.comparison();
        var steps = new RuleSteps(comparison, whole, row, new SkippedSteps(), Progress.none());
        return steps.varied()
                .mapToObj(rule -> Parallel.run(comparison.threads(), () -> steps.drop(rule)))
                .flatMap(Optional::stream);
    }
}
