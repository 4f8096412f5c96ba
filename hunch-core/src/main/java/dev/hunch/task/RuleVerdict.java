package dev.hunch.task;

import dev.hunch.common.Figure;
import dev.hunch.evaluate.Jackknife;
import dev.hunch.evaluate.Scores;
import dev.hunch.evaluate.Verdict;
import dev.hunch.logic.Lists;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Says which rules matter to the best row that has any, by what it loses without each. One rule in twenty would seem to matter by chance,
 * so the tests allow for the number of rules.
 */
record RuleVerdict(Compare.Result whole, List<StudyStep> steps) {
    /** A sentence names at most this many rules. */
    private static final int NAMED = 5;

    private record Judged(String label, Jackknife.Result effect) {
        String withSize() {
            return label + " (" + Verdict.digits(Math.abs(effect.value())) + ")";
        }
    }

    List<String> sentences() {
        List<StudyStep> drops = steps.stream()
                .filter(step -> step.change() == StudyStep.Change.DROP)
                .toList();
        if (drops.isEmpty()) {
            return List.of("No row has a rule that could be dropped.");
        }
        Figure figure = whole.baseRate().scoring().logScore();
        List<Scores> rows = drops.stream().map(StudyStep::before).distinct().toList();
        Scores best = rows.get(Scores.best(rows, figure));
        Optional<String> obstacle = best.counted()
                .tooFewFor(figure)
                .or(() -> Optional.of("no row has a finite " + Verdict.name(figure))
                        .filter(text -> !Double.isFinite(best.get(figure))));
        if (obstacle.isPresent()) {
            return List.of("The study cannot say which rules matter: " + obstacle.get() + ".");
        }
        List<StudyStep> own =
                drops.stream().filter(step -> step.before().equals(best)).toList();
        List<Judged> all = own.stream()
                .map(step -> new Judged(step.label(), step.effect().among(own.size())))
                .sorted(Comparator.comparingDouble(
                        rule -> -Math.abs(rule.effect().value())))
                .toList();
        return sentences(best.name(), Verdict.name(figure), all);
    }

    private static List<String> sentences(String row, String figure, List<Judged> all) {
        List<String> helpful = clear(all, -1);
        List<String> harmful = clear(all, 1);
        List<String> unclear = all.stream()
                .filter(rule -> !rule.effect().differsFromZero())
                .map(Judged::label)
                .toList();
        List<String> sentences = new ArrayList<>();
        sentences.add(
                helpful.isEmpty()
                        ? "No single rule clearly matters to " + row + "."
                        : mattering(helpful.size(), all.size()) + " to " + row + ", which loses " + figure + " without "
                                + named(helpful) + ".");
        if (!harmful.isEmpty()) {
            sentences.add("It gains " + figure + " without " + named(harmful) + "; confirm that on other data.");
        }
        if (!unclear.isEmpty()) {
            sentences.add("The data cannot tell whether it needs " + named(unclear)
                    + (all.size() > 1 ? ", allowing for the " + all.size() + " rules tried." : ".")
                    + (unclear.size() > 1
                            ? " Rules that overlap can stand in for each other, so drop them one at a time."
                            : ""));
        }
        return sentences;
    }

    private static String mattering(int some, int all) {
        if (some == all) {
            return all == 1 ? "The rule matters" : "Every rule matters";
        }
        return some + " of the " + all + (some == 1 ? " rules matters" : " rules matter");
    }

    /** Those without which the figure clearly moves in one direction. */
    private static List<String> clear(List<Judged> all, int direction) {
        return all.stream()
                .filter(rule -> rule.effect().differsFromZero()
                        && direction * rule.effect().value() > 0)
                .map(Judged::withSize)
                .toList();
    }

    private static String named(List<String> rules) {
        return Words.list(
                rules.size() <= NAMED
                        ? rules
                        : Lists.append(rules.subList(0, NAMED), Words.count(rules.size() - (long) NAMED, "other")),
                "or");
    }
}
