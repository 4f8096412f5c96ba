package dev.hunch.report;

import dev.hunch.Comparison;
import dev.hunch.Explanation;
import dev.hunch.Score;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jsoup.nodes.Element;

/** The held-out examples that a row got most wrong. Each opens to the contributions and facts behind it. */
final class MistakesSection {
    /** Of each kind, for each target. */
    private static final int SHOWN = 5;

    private static final int MOST_CONTRIBUTIONS = 12;
    private static final int MOST_GROUNDINGS = 12;
    private static final int MOST_FACTS = 12;

    private final Comparison.Row row;
    private final List<String> targetNames;

    /** By heading. */
    private final Map<String, List<Score.Example>> kinds = new LinkedHashMap<>();

    MistakesSection(Comparison comparison, Comparison.Row row) {
        this.row = row;
        List<Score> targets = row.pooled().targets();
        targetNames = targets.stream().map(Score::name).toList();
        for (Score target : targets) {
            String suffix = targets.size() > 1 ? ": " + target.name() : "";
            if (comparison.isNumeric()) {
                Comparator<Score.Example> byError = Comparator.comparingDouble(MistakesSection::error);
                kinds.put(
                        "Predicted too low",
                        target.predictions()
                                .filter(own -> error(own) < 0)
                                .sorted(byError)
                                .limit(SHOWN)
                                .toList());
                kinds.put(
                        "Predicted too high",
                        target.predictions()
                                .filter(own -> error(own) > 0)
                                .sorted(byError.reversed())
                                .limit(SHOWN)
                                .toList());
            } else {
                kinds.put("True, but given the least chance" + suffix, target.worstMistakes(true, SHOWN));
                if (DecisionsSection.isTrueOrFalse(target)) {
                    kinds.put("False, but given the most chance" + suffix, target.worstMistakes(false, SHOWN));
                }
            }
        }
        kinds.values().removeIf(List::isEmpty);
    }

    private static double error(Score.Example example) {
        return NumericSection.mean(example) - example.value();
    }

    Optional<Score.Example> worst() {
        return kinds.values().stream().flatMap(List::stream).findFirst();
    }

    void addTo(Page page) {
        Element section = page.section(
                "mistakes",
                "Where it is wrong",
                "The held-out examples that " + row.name()
                        + " got most wrong. Open one to see what each rule added, and from which facts,"
                        + " in the model of the fold that held it out.");
        kinds.forEach((heading, examples) -> {
            section.appendElement("h3").text(heading);
            examples.forEach(example -> mistake(section.appendElement("details").addClass("mistake"), example));
        });
    }

    private void mistake(Element details, Score.Example example) {
        Html.summary(details, example.atom(), predicted(example), "fold " + example.fold());
        row.explain(example)
                .ifPresentOrElse(
                        explanation -> {
                            Element body = Html.div(details, "why");
                            contributions(body.appendElement("ul").addClass("contributions"), explanation, example);
                            new ObjectGraph(explanation).appendTo(body);
                            cautions(details, explanation, example);
                        },
                        () -> Html.note(details, "This row has no rules at hand to explain it by."));
    }

    private void cautions(Element parent, Explanation explanation, Score.Example example) {
        if (explanation.contributions().stream()
                .allMatch(part -> part.groundings().isEmpty())) {
            Html.note(parent, "No rule's conditions hold for this example, so the model has no fact to go on.");
        }
        if (explanation.inLogOdds() && example.best().isPresent()) {
            Html.note(parent, "What a rule adds is for this value, less what it adds for the likeliest other one.");
        }
        if (explanation.contributions().stream()
                .flatMap(part -> part.groundings().stream())
                .flatMap(groundings -> groundings.atoms().stream())
                .anyMatch(fact -> targetNames.contains(fact.predicate()))) {
            Html.note(
                    parent,
                    "An atom of a target among these facts is the model's best guess, unless its label was given to it.");
        }
    }

    private static String predicted(Score.Example example) {
        return example.number()
                .map(number -> "is " + Numbers.brief(example.value()) + ", predicted " + Numbers.brief(number.mean())
                        + " (" + Numbers.brief(number.low()) + " to " + Numbers.brief(number.high()) + ")")
                .orElse("probability " + Numbers.brief(example.probability())
                        + example.best()
                                .filter(best -> !best.label())
                                .map(best -> ", against " + Numbers.brief(best.probability()) + " for " + best.atom())
                                .orElse(""));
    }

    private static void contributions(Element list, Explanation explanation, Score.Example example) {
        List<Explanation.Contribution> all = explanation.contributions().stream()
                .sorted(Comparator.comparingDouble(part -> -Math.abs(part.amount())))
                .toList();
        double largest = all.stream()
                .mapToDouble(part -> Math.abs(part.amount()))
                .filter(size -> size > 0)
                .max()
                .orElse(1);
        for (Explanation.Contribution part : all.subList(0, Math.min(MOST_CONTRIBUTIONS, all.size()))) {
            Element told = item(list, Numbers.briefSigned(part.amount()), part.rule());
            Html.bar(told.firstElementSibling(), part.amount() / largest);
            part.groundings().stream().limit(MOST_GROUNDINGS).forEach(groundings -> groundings(told, groundings));
        }
        if (all.size() > MOST_CONTRIBUTIONS) {
            item(
                    list,
                    Numbers.briefSigned(all.stream()
                            .skip(MOST_CONTRIBUTIONS)
                            .mapToDouble(Explanation.Contribution::amount)
                            .sum()),
                    "The other rules together");
        }
        String scale = example.number().isPresent()
                ? "The predicted mean"
                : explanation.inLogOdds()
                        ? "The log-odds, which is a probability of " + Numbers.brief(example.probability())
                        : "The probability";
        item(list, Numbers.brief(explanation.total()), scale);
        list.child(list.childrenSize() - 1).addClass("total");
    }

    /** Returns the part that has the words. */
    private static Element item(Element list, String amount, String words) {
        Element item = list.appendElement("li");
        Html.div(item, "amount").text(amount);
        Element told = item.appendElement("div");
        Html.prose(told.appendElement("p"), words);
        return told;
    }

    private static void groundings(Element parent, Explanation.Groundings groundings) {
        Element line = Html.prose(
                parent.appendElement("p").addClass("grounds"),
                Numbers.count(groundings.count(), "case") + " " + groundings.description());
        if (!groundings.atoms().isEmpty()) {
            Element facts = line.appendElement("span").addClass("facts");
            groundings.atoms().stream()
                    .limit(MOST_FACTS)
                    .forEach(fact -> facts.appendText(" ").appendElement("code").text(fact.toString()));
        }
    }
}
