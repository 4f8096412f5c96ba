package dev.hunch.report;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** The small pieces that sections are made of. */
final class Html {
    private static final Pattern ATOM = Pattern.compile("\\w++\\((?:\"[^\"]*+\"|[^()\"]++)*+\\)");

    /** A model's text is cut off past so many characters, since a learned template may have millions. */
    private static final int LONGEST_MODEL = 100_000;

    private Html() {}

    /** Adds a text, with its atoms set as code. */
    static Element prose(Element parent, String text) {
        Matcher atom = ATOM.matcher(text);
        int done = 0;
        while (atom.find()) {
            parent.appendText(text.substring(done, atom.start()))
                    .appendElement("code")
                    .text(atom.group());
            done = atom.end();
        }
        return parent.appendText(text.substring(done));
    }

    static Element div(Element parent, String style) {
        return parent.appendElement("div").addClass(style);
    }

    static Element note(Element parent, String text) {
        return parent.appendElement("p").addClass("note").text(text);
    }

    static Element folded(Element parent, String summary) {
        Element details = parent.appendElement("details");
        details.appendElement("summary").text(summary);
        return details;
    }

    static void model(Element parent, String name, String text) {
        folded(parent, name).appendElement("pre").text(shortened(text, LONGEST_MODEL));
    }

    /** Each term with its meaning in one line. */
    static void terms(Element parent, List<Map.Entry<String, String>> terms) {
        Element list = parent.appendElement("dl").addClass("terms");
        for (Map.Entry<String, String> term : terms) {
            Element line = list.appendElement("div");
            line.appendElement("dt").text(term.getKey());
            line.appendText(" ").appendElement("dd").text(term.getValue());
        }
    }

    /** Adds a figure with its name to a list of them, and a smaller line after it. */
    static Element stat(Element list, String name, String figure, String detail) {
        Element own = list.appendElement("div");
        own.appendElement("dt").text(name);
        Element value = own.appendElement("dd").text(figure);
        if (!detail.isEmpty()) {
            value.appendText(" ").appendElement("small").text(detail);
        }
        return value;
    }

    static Element stats(Element parent) {
        return parent.appendElement("dl").addClass("stats");
    }

    /** A bar whose length is a share from −1 to 1. The number always stands beside it, so it is decoration. */
    static void bar(Element parent, double share) {
        div(parent, "bar")
                .addClass(share < 0 ? "down" : "up")
                .attr("aria-hidden", "true")
                .attr(
                        "style",
                        "--share:" + Numbers.fixed(Double.isFinite(share) ? Math.min(1, Math.abs(share)) : 1, 2));
    }

    static void command(Element parent, Optional<String> script) {
        script.ifPresent(text -> parent.appendElement("pre").addClass("command").text(text));
    }

    /** A longer text is cut to so many characters, of which the last is an ellipsis. */
    static String shortened(String text, int longest) {
        return text.codePointCount(0, text.length()) > longest
                ? text.substring(0, text.offsetByCodePoints(0, longest - 1)) + "…"
                : text;
    }

    /** The last part of a path. */
    static String fileName(String path) {
        return path.replaceFirst("^.*[/\\\\]", "");
    }

    /** That part without its extension. */
    static String stem(String path) {
        return fileName(path).replaceFirst("\\.[^.]*$", "");
    }

    /** The summary of a folded example or pair: its name, what was predicted of it, and a detail in small print. */
    static void summary(Element details, String name, String predicted, String detail) {
        Element summary = details.appendElement("summary");
        summary.appendElement("code").text(name);
        summary.appendText(" ").appendElement("span").addClass("predicted").text(predicted);
        summary.appendText(" ").appendElement("small").text(detail);
    }
}
