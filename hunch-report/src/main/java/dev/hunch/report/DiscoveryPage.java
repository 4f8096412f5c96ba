package dev.hunch.report;

import dev.hunch.Discovery;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Element;

/** The rules that a search found, in order of gain. */
record DiscoveryPage(Discovery discovery) {
    private static final List<Map.Entry<String, String>> TERMS = List.of(
            Map.entry("Gain", "the log-likelihood, over all examples, that the model loses without the rule"),
            Map.entry("Weight", "what a value of 1 adds to the log-odds; +0.7 doubles the odds, and −0.7 halves them"),
            Map.entry("Support", "the examples on which the rule's value is above 0"),
            Map.entry("Precision", "the share of those that are true"),
            Map.entry(
                    "A rule's value",
                    "1 if its facts all hold for some objects and else 0, unless it is a count, a share or another number"),
            Map.entry(
                    "count{…}, share{…}",
                    "in how many ways the facts in braces hold, or in what share of them the first does"),
            Map.entry("exists{…}", "the facts in braces hold in some way or, after a '!', in none"));

    String html() {
        List<Discovery.Rule> rules = discovery.rules();
        var page = new Page(
                "Rules for " + discovery.target(),
                "Found in the data, with a mean log-likelihood of " + Numbers.fixed(discovery.logLikelihood(), 4)
                        + " on it, where 0 is best");
        page.answer(answer(rules), doubts(rules));
        if (!rules.isEmpty()) {
            Element section = page.section(
                    "rules",
                    "The rules, in order of gain",
                    "Each adds to the log-odds of an example, and the sum gives its probability.");
            rules.forEach(rule -> card(
                    section.appendElement("article").addClass("card rule"),
                    rule,
                    rules.get(0).gain()));
            Html.terms(section, TERMS);
        }
        Element next = page.section(
                "next",
                "What to do next",
                "Strike out any rule that makes no sense, or whose facts you will not have when you predict. For a fair score, a comparison"
                        + " with the row 'discovered' searches again inside each fold.");
        Html.model(next, "The model, with its numbers", discovery.model().text());
        return page.html();
    }

    private List<String> answer(List<Discovery.Rule> rules) {
        if (rules.isEmpty()) {
            return List.of("No rule was found that predicts " + discovery.target() + " better than chance explains.");
        }
        return List.of(
                Numbers.count(rules.size(), "rule") + (rules.size() == 1 ? " predicts " : " predict ")
                        + discovery.target() + " better than chance explains.",
                (rules.size() == 1 ? "It makes " : "The strongest makes ") + discovery.target() + " "
                        + claim(rules.get(0)) + rules.get(0).text() + ".");
    }

    private String claim(Discovery.Rule rule) {
        return (rule.weight() > 0 ? "more" : "less") + " likely with ";
    }

    private List<String> doubts(List<Discovery.Rule> rules) {
        List<String> doubts = new ArrayList<>(
                List.of("These figures are from the data that the rules were chosen on, so they flatter them."));
        rules.stream()
                .filter(Discovery.Rule::isLikelyLeak)
                .forEach(rule -> doubts.add("The rule " + rule.text()
                        + " all but equals the label. If its facts were made from the labels, it is of no use."));
        if (discovery.wasCutShort()) {
            doubts.add("The time ran out, so a longer search may find more.");
        }
        return doubts;
    }

    private void card(Element card, Discovery.Rule rule, double most) {
        card.appendElement("p")
                .addClass("sentence")
                .text(discovery.target() + " is " + claim(rule))
                .appendElement("code")
                .text(rule.text());
        Element stats = Html.stats(card);
        Html.bar(Html.stat(stats, "Gain", Numbers.fixed(rule.gain(), 1), "").addClass("gain"), rule.gain() / most);
        Html.stat(
                stats,
                "Weight",
                Numbers.briefSigned(rule.weight()),
                "odds × " + Numbers.brief(Math.exp(rule.weight())));
        Html.stat(stats, "Support", Numbers.whole(rule.support()), "examples");
        Html.stat(stats, "Precision", Numbers.fixed(rule.precision(), 2), "");
    }
}
