package dev.hunch.report;

import dev.hunch.Model;
import dev.hunch.Suggestion;
import dev.hunch.common.Figure;
import dev.hunch.common.Metric;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;

/** The edits to try on a model, best first. */
record SuggestionsPage(List<Suggestion> suggestions, Model model, Commands commands) {
    private static final List<Map.Entry<String, String>> TERMS = List.of(
            Map.entry("Held-out gain", "the rise in log-likelihood on examples that had no part in proposing the edit"),
            Map.entry("Log-likelihood", Figure.of(Metric.LOG_LIKELIHOOD).meaning()),
            Map.entry("Interval", "the 95% interval after a gain, widened for the number of edits that were tried"),
            Map.entry("Before, after", "the probability that the example is true, without the edit and with it"));

    String html() {
        var page = new Page(
                "Edits to try on " + Html.fileName(model.name()),
                "Each was proposed from training examples, and judged on held-out ones");
        page.answer(answer(), List.of());
        if (!suggestions.isEmpty()) {
            Element section = page.section(
                    "edits",
                    "The edits, best first",
                    "Each gain is for that edit alone. Make one, and then ask again, since two may mend the same mistakes.");
            IntStream.range(0, suggestions.size())
                    .forEach(index -> card(section.appendElement("article").addClass("card edit"), index));
            Html.terms(section, TERMS);
        }
        Html.model(
                page.section("model", "The model as it stands", "No edit has been made to it."),
                model.name(),
                model.text());
        return page.html();
    }

    private List<String> answer() {
        if (suggestions.isEmpty()) {
            return List.of(
                    "No edit gains anything on held-out examples.",
                    "To do better, the model needs more examples, or facts of another kind.");
        }
        List<Suggestion> clear =
                suggestions.stream().filter(SuggestionsPage::isClear).toList();
        Suggestion best = clear.isEmpty() ? suggestions.get(0) : clear.get(0);
        return List.of(
                clear.isEmpty()
                        ? "No edit gains more than chance explains."
                        : Numbers.count(clear.size(), "edit") + (clear.size() == 1 ? " gains" : " gain")
                                + " more than chance explains.",
                (clear.isEmpty() ? "The most promising" : "The one to try first") + " is to " + deed(best) + ": "
                        + best.rule());
    }

    private static boolean isClear(Suggestion suggestion) {
        return suggestion.gain().low() > 0;
    }

    private static String deed(Suggestion suggestion) {
        return suggestion.edit().name().toLowerCase(Locale.ROOT).replace("_", " a ");
    }

    private void card(Element card, int index) {
        Suggestion edit = suggestions.get(index);
        String deed = deed(edit);
        card.appendElement("h3")
                .text(index + 1 + ". " + deed.substring(0, 1).toUpperCase(Locale.ROOT) + deed.substring(1)
                        + (deed.endsWith("condition") ? ", so that the rule reads" : ""));
        card.appendElement("p").addClass("sentence").appendElement("code").text(edit.rule());
        Element gain = Html.stat(
                Html.stats(card),
                "Held-out gain",
                Numbers.signed(edit.gain().value(), 4),
                Numbers.bounds(edit.gain(), 4) + (isClear(edit) ? "" : ", which could be chance"));
        Html.bar(
                gain.addClass("gain"),
                edit.gain().value() / suggestions.get(0).gain().value());
        if (!edit.mends().isEmpty()) {
            var table = new Table(card, 1, "It mends", "Before", "After");
            for (Suggestion.Mend mend : edit.mends()) {
                table.line(mend.atom() + ", which is " + mend.label());
                table.cell(Numbers.brief(mend.before()));
                table.cell(Numbers.brief(mend.after()));
            }
        }
        String file = Html.stem(model.name()) + "-edit" + (index + 1) + (model.isDirected() ? ".foci" : ".mln");
        Element how = Html.folded(card, "Make this edit");
        Html.command(
                how,
                commands.script(List.of(
                        List.of("suggest", model.name(), "--apply", Integer.toString(index + 1), "--out", file))));
        Html.model(how, "The edited model", edit.model().text());
    }
}
