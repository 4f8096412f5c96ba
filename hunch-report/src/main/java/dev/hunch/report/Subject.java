package dev.hunch.report;

import dev.hunch.Comparison;
import dev.hunch.Interval;
import dev.hunch.LearnedRule;
import dev.hunch.Study;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The row whose rules and mistakes a page goes into: the best of those that have rules.
 *
 * @param drops the row without each of its rules, where that is known
 */
record Subject(Comparison.Row row, List<LearnedRule> rules, List<Study.Step> drops, Measure measure) {
    /** A rule's gain takes learning again without it. Past this much in all, that is left to a study. */
    private static final Duration MOST_RELEARNING = Duration.ofSeconds(30);

    static Optional<Subject> of(Comparison comparison, Optional<Study> study) {
        Measure measure = Measure.logScore(comparison);
        List<Comparison.Row> ranked = comparison.rows().stream()
                .sorted(Comparator.comparingDouble(row -> -row.pooled().figure(measure.figure())))
                .toList();
        for (Comparison.Row row : ranked) {
            List<LearnedRule> rules = row.rules();
            if (!rules.isEmpty()) {
                return Optional.of(new Subject(row, rules, drops(row, rules.size(), study), measure));
            }
        }
        return Optional.empty();
    }

    private static List<Study.Step> drops(Comparison.Row row, int rules, Optional<Study> study) {
        List<Study.Step> known = study.stream()
                .flatMap(own -> own.steps().stream())
                .filter(step -> step.change() == Study.Change.DROP
                        && step.score().name().equals(row.name()))
                .toList();
        boolean quick = row.pooled().isExact()
                && row.pooled().learningTime().multipliedBy(rules).compareTo(MOST_RELEARNING) <= 0;
        return known.isEmpty() && quick ? row.withoutEachRule().toList() : known;
    }

    /** What the held-out score does without the rule. Its gain is the opposite. */
    Optional<Interval> loss(LearnedRule rule) {
        return drops.stream()
                .filter(step -> step.rule().equals(rule.text()) && rule.place().endsWith(step.label()))
                .findFirst()
                .map(step -> step.effectOn(measure.figure()));
    }

    /** The places of the rules that were tested, and gain no more than chance explains. */
    List<String> idleRules() {
        return rules.stream()
                .filter(rule -> loss(rule)
                        .filter(loss -> !Double.isNaN(loss.pValue()) && !isClear(loss))
                        .isPresent())
                .map(rule -> Html.fileName(rule.place()))
                .toList();
    }

    private static boolean isClear(Interval loss) {
        return loss.value() < 0 && loss.differsFromZero();
    }

    /** A sentence on the rule that gains most, if there are several and its gain is more than chance. */
    Optional<String> strongestRule() {
        return rules.stream()
                .filter(rule ->
                        drops.size() > 1 && loss(rule).filter(Subject::isClear).isPresent())
                .min(Comparator.comparingDouble(rule -> loss(rule).orElseThrow().value()))
                .map(rule -> row.name() + " owes most to the rule at " + Html.fileName(rule.place()) + ". "
                        + rule.sentence());
    }
}
