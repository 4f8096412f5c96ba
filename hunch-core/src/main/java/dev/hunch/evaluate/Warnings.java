package dev.hunch.evaluate;

import dev.hunch.common.Figure;
import dev.hunch.common.Note;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Rule;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Query;
import dev.hunch.logic.Schema;
import dev.hunch.text.Place;
import dev.hunch.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reasons to doubt a model, or the figures that it gets. */
public final class Warnings {
    private Warnings() {}

    /** One for each rule in which a test of the evidence all but equals the label. */
    public static List<Note> leaks(List<Rule> rules, Schema schema, List<Examples> worlds) {
        record Test(Rule rule, Predicate target, List<Query> queries) {}
        Map<Predicate, List<Test>> tests = rules.stream()
                .flatMap(rule -> rule.reaches().stream()
                        .flatMap(reach ->
                                reach.tests().stream().map(queries -> new Test(rule, reach.target(), queries))))
                .collect(Collectors.groupingBy(Test::target, LinkedHashMap::new, Collectors.toList()));
        List<Examples> labelled = worlds.stream().map(Examples::labelled).toList();
        Map<Place, Note> warnings = new LinkedHashMap<>();
        tests.forEach((target, own) -> {
            List<Agreement> agreements =
                    Agreement.of(own.stream().map(Test::queries).toList(), target, labelled, schema, Examples::world);
            for (int i = 0; i < own.size(); i++) {
                Test test = own.get(i);
                if (agreements.get(i).givesLabelAway()) {
                    warnings.putIfAbsent(
                            test.rule.place(),
                            test.rule.note(Note.Kind.WARNING, leak(test.queries, target, agreements.get(i))));
                }
            }
        });
        return List.copyOf(warnings.values());
    }

    private static String leak(List<Query> test, Predicate target, Agreement agreement) {
        List<String> evidence = Query.predicates(test).stream()
                .sorted()
                .map(name -> "'" + Predicate.written(name) + "'")
                .toList();
        return String.format(
                Locale.ROOT,
                "the evidence %s gives the label of '%s' away (correlation %.3f); if it was made from the labels, or will be unknown in use, the figures are too good",
                Words.list(evidence, "with"),
                target.name(),
                agreement.correlation());
    }

    /** The share of the true labels that are candidates. It is 1 if there is none. */
    public static double blockingRecall(List<Examples> worlds) {
        long missed = worlds.stream().mapToLong(Examples::missedTrues).sum();
        return missed == 0 ? 1 : (double) found(worlds) / (found(worlds) + missed);
    }

    private static long found(List<Examples> worlds) {
        return worlds.stream().mapToLong(world -> world.trues(world.labels())).sum();
    }

    public static Optional<Note> blocking(List<Examples> worlds) {
        long missed = worlds.stream().mapToLong(Examples::missedTrues).sum();
        return missed == 0
                ? Optional.empty()
                : Optional.of(new Note(
                        Note.Kind.WARNING,
                        String.format(
                                Locale.ROOT,
                                "the blocking recall is %.3f: the candidates miss %,d of the %,d true labels, and the figures leave those out; if they are to be found, widen the conditions on candidates",
                                blockingRecall(worlds),
                                missed,
                                found(worlds) + missed)));
    }

    /** A gain that is too thinly based for a test gets no warning, since the verdict says that. */
    public static Optional<Note> noBetter(Scores model, Scores baseRate) {
        Figure figure = model.scoring().logScore();
        Jackknife.Result gain = model.minus(baseRate, figure);
        if (gain.value() > 0 && (gain.differsFromZero() || Double.isNaN(gain.pValue()))) {
            return Optional.empty();
        }
        return Optional.of(new Note(
                Note.Kind.WARNING,
                String.format(
                                Locale.ROOT,
                                "%s does no better than the base rate%s (%s %.4f against %.4f)",
                                model.name(),
                                gain.value() > 0 ? ", as far as the data can tell" : "",
                                Verdict.name(figure),
                                model.get(figure),
                                baseRate.get(figure))
                        .replace("Infinity", "inf")));
    }
}
