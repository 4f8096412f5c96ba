package dev.hunch.report;

import dev.hunch.Comparison;
import dev.hunch.Interval;
import dev.hunch.LearnedRule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Each rule as a sentence, with its numbers, its support, its held-out gain and the effects of its numeric influents. */
record RulesSection(Comparison comparison, Subject subject) {
    /** A page shows no more of one row's rules, of one table's lines or of one plot's curves. */
    private static final int MOST_RULES = 40;

    private static final int MOST_LINES = 24;
    private static final int MOST_CURVES = 10;

    /** By the API's word for a unit: its name, and what it means. */
    private static final Map<String, Map.Entry<String, String>> UNITS = Map.of(
            "probability",
                    Map.entry("Probability", "what the rule says by itself, before it is combined with the others"),
            "log-odds",
                    Map.entry(
                            "Log-odds",
                            "what each case adds; 0 changes nothing, +0.7 doubles the odds, and −0.7 halves them"),
            "mean", Map.entry("Mean", "the number that the rule expects"),
            "sd", Map.entry("SD", "the standard deviation: how far true numbers usually lie from that mean"),
            "shift", Map.entry("Shift", "what is added to the mean"),
            "weight", Map.entry("Weight", "how much the rule counts when the rules are combined"));

    void addTo(Page page) {
        Element section = page.section(
                "rules",
                "Why: the rules",
                "These are the rules of " + subject.row().name()
                        + ". A number is the mean over the folds, with its range under it."
                        + " Plots are the first fold's, and so are cuts and rules that differ between folds.");
        Set<String> units = new TreeSet<>(cards(section, subject));
        List<Subject> others = comparison.rows().stream()
                .filter(row -> !row.equals(subject.row()))
                .map(row -> new Subject(row, row.rules(), List.of(), subject.measure()))
                .filter(other -> !other.rules().isEmpty())
                .toList();
        others.forEach(other -> units.addAll(
                cards(Html.folded(section, "The rules of " + other.row().name()), other)));
        Html.terms(section, terms(units));
    }

    private List<Map.Entry<String, String>> terms(Set<String> units) {
        List<Map.Entry<String, String>> terms =
                new ArrayList<>(units.stream().map(RulesSection::unit).toList());
        terms.add(Map.entry(
                "Support",
                "the held-out examples that a rule or a line bears on; one example may be on several lines"));
        terms.add(Map.entry(
                "Held-out gain",
                subject.drops().isEmpty()
                        ? "what a model loses when it is learned without a rule; it was not measured here"
                        : "the " + subject.measure().name().toLowerCase(Locale.ROOT)
                                + " that is lost when the model is learned without the rule"));
        return terms;
    }

    private static Map.Entry<String, String> unit(String word) {
        return Objects.requireNonNull(UNITS.get(word), word);
    }

    /** Returns the units that it used. */
    private static List<String> cards(Element parent, Subject row) {
        List<LearnedRule> shown = row.rules().stream().limit(MOST_RULES).toList();
        shown.forEach(rule -> card(parent.appendElement("article").addClass("card rule"), rule, row));
        if (shown.size() < row.rules().size()) {
            Html.note(
                    parent,
                    "These are the first " + MOST_RULES + " of "
                            + Numbers.count(row.rules().size(), "rule") + ".");
        }
        return shown.stream()
                .flatMap(rule -> rule.tables().stream())
                .flatMap(table -> table.units().stream())
                .toList();
    }

    private static void card(Element card, LearnedRule rule, Subject row) {
        Html.prose(card.appendElement("p").addClass("sentence"), rule.sentence());
        Element stats = Html.stats(card);
        row.loss(rule).ifPresent(loss -> gain(stats, loss, row.measure().decimals()));
        rule.support()
                .ifPresent(support ->
                        Html.stat(stats, "Support", Numbers.whole(support), support == 1 ? "example" : "examples"));
        int folds = row.row().folds().size();
        for (LearnedRule.Table table : rule.tables()) {
            if (table.headings().isEmpty()) {
                IntStream.range(0, table.units().size()).forEach(column -> {
                    List<Double> values = table.lines().get(0).byFold(column);
                    Html.stat(
                            stats,
                            heading(table, column),
                            mean(values, table.units().get(column)),
                            spread(values, folds));
                });
            } else {
                table(card, table, folds);
            }
        }
        if (stats.childrenSize() == 0) {
            stats.remove();
        }
        if (!rule.effects().isEmpty()) {
            Element plots = Html.div(card, "effects");
            rule.effects().forEach(effect -> plot(plots, effect));
        }
        if (!rule.text().isEmpty()) {
            card.appendElement("pre")
                    .addClass("source")
                    .text(Stream.concat(Stream.of(rule.text()), rule.definitions().stream())
                            .collect(Collectors.joining("\n")))
                    .prependElement("small")
                    .text(Html.fileName(rule.place()));
        }
    }

    private static void gain(Element stats, Interval loss, int decimals) {
        String bounds = Double.isNaN(loss.low())
                ? "no interval"
                : Numbers.fixed(-loss.high(), decimals) + " to " + Numbers.fixed(-loss.low(), decimals)
                        + (loss.differsFromZero() ? "" : ", which could be chance");
        Html.stat(stats, "Held-out gain", Numbers.signed(0 - loss.value(), decimals), bounds)
                .addClass("gain");
    }

    private static void table(Element card, LearnedRule.Table numbers, int folds) {
        List<LearnedRule.Line> lines = numbers.lines();
        List<String> headings = new ArrayList<>(numbers.headings());
        IntStream.range(0, numbers.units().size()).forEach(column -> headings.add(heading(numbers, column)));
        lines.get(0).support().ifPresent(support -> headings.add("Support"));
        var table = new Table(card, numbers.headings().size(), headings);
        for (LearnedRule.Line line : lines.subList(0, Math.min(MOST_LINES, lines.size()))) {
            line.cells().forEach(table::cell);
            for (int column = 0; column < numbers.units().size(); column++) {
                table.cell(mean(line.byFold(column), numbers.units().get(column)), spread(line.byFold(column), folds));
            }
            line.support().ifPresent(support -> table.cell(Numbers.whole(support)));
        }
        if (lines.size() > MOST_LINES) {
            Html.note(card, "These are the first " + MOST_LINES + " of " + Numbers.count(lines.size(), "line") + ".");
        }
    }

    private static String heading(LearnedRule.Table table, int column) {
        String value = table.values().get(column);
        return unit(table.units().get(column)).getKey() + (value.isEmpty() ? "" : " of " + value);
    }

    private static String mean(List<Double> values, String unit) {
        double mean = values.stream().mapToDouble(value -> value).average().orElseThrow();
        return unit.equals("log-odds") || unit.equals("shift") ? Numbers.briefSigned(mean) : Numbers.brief(mean);
    }

    private static String spread(List<Double> values, int folds) {
        String low = Numbers.brief(Collections.min(values));
        String high = Numbers.brief(Collections.max(values));
        return Stream.of(
                        low.equals(high) ? "" : low + " to " + high,
                        values.size() < folds ? "in " + values.size() + " of " + folds + " folds" : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }

    private static void plot(Element parent, LearnedRule.Effect effect) {
        var chart = new Chart("effect", "Its value", unit(effect.unit()).getKey());
        List<String> names =
                effect.curves().keySet().stream().limit(MOST_CURVES).toList();
        // The first style is grey, for the base rate.
        names.forEach(name -> chart.add(
                name,
                1 + names.indexOf(name),
                Objects.requireNonNull(effect.curves().get(name)).stream()));
        chart.appendTo(
                parent,
                "The effect of " + effect.number(),
                names.size() < effect.curves().size() ? "The first " + MOST_CURVES + " curves." : "");
    }
}
