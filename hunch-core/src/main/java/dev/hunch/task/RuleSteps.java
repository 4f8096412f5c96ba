package dev.hunch.task;

import dev.hunch.evaluate.Scores;
import dev.hunch.learn.Rule;
import dev.hunch.run.Progress;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One row of a comparison, with some of its rules left out. The two sides of a step differ by one rule, and by nothing else. */
final class RuleSteps {
    private final Compare comparison;
    private final int index;
    private final Contender row;
    private final SkippedSteps skipped;
    private final Progress progress;
    private final List<Rule> rules;

    /** The rules that may be left out. Hard ones, and those with no target, always stay. */
    private final BitSet varied = new BitSet();

    /** By the rules that are left out. */
    private final Map<BitSet, Scores> scores = new HashMap<>();

    RuleSteps(Compare comparison, Compare.Result whole, int index, SkippedSteps skipped, Progress progress) {
        this.comparison = comparison;
        this.index = index;
        this.skipped = skipped;
        this.progress = progress;
        row = comparison.contenders().get(index);
        rules = row.isBaseRate() || row.isDiscovered() ? List.of() : comparison.rules(row.model());
        IntStream.range(0, rules.size())
                .filter(rule ->
                        !rules.get(rule).reaches().isEmpty() && !rules.get(rule).hard())
                .forEach(varied::set);
        scores.put(new BitSet(), whole.rows().get(index));
    }

    IntStream varied() {
        return varied.stream();
    }

    /** Those that dropping and adding every rule will take. */
    Stream<Trial> trials() {
        return varied().boxed()
                .flatMap(rule -> Stream.of(between(rule, rule + 1), between(rule, rules.size())))
                .map(dropped -> Trial.without(index, dropped));
    }

    Optional<StudyStep> drop(int rule) {
        return step(StudyStep.Change.DROP, rule, between(rule, rule + 1), new BitSet());
    }

    Optional<StudyStep> add(int rule) {
        return step(StudyStep.Change.ADD, rule, between(rule + 1, rules.size()), between(rule, rules.size()));
    }

    private BitSet between(int from, int to) {
        var some = new BitSet();
        some.set(from, to);
        some.and(varied);
        return some;
    }

    private Optional<StudyStep> step(StudyStep.Change change, int rule, BitSet outAfter, BitSet outBefore) {
        String label = rules.get(rule).place().toString().replaceFirst("^.*[/\\\\]", "");
        String name = (change == StudyStep.Change.DROP ? "Dropping " : "Adding ") + label;
        return without(outBefore, name)
                .flatMap(before -> without(outAfter, name)
                        .map(after ->
                                new StudyStep(change, label, rules.get(rule).text(), after, before)));
    }

    /** A model that cannot be learned is tried again for the other step that needs it, so that each is told with its reason. */
    private Optional<Scores> without(BitSet dropped, String step) {
        return skipped.attempt(step, row.name(), () -> scores.computeIfAbsent(dropped, this::score));
    }

    private Scores score(BitSet dropped) {
        Progress part = progress.part(0.5 / varied.cardinality());
        return comparison.trials().score(Trial.without(index, dropped), part);
    }
}
