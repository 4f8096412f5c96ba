package dev.hunch.report;

import dev.hunch.Interval;
import dev.hunch.Score;
import java.util.List;
import java.util.Locale;
import org.jsoup.nodes.Element;

/** The pieces that the sections are made of. */
final class Html {
    private Html() {}

    static Element section(Element main, String title, String lead) {
        Element section = main.appendElement("section");
        section.appendElement("h2").text(title);
        section.appendElement("p").addClass("lead").text(lead);
        return section;
    }

    /** Returns the body. A table that is wider than the screen scrolls by itself. */
    static Element table(Element parent, List<String> headings) {
        Element table = parent.appendElement("div").addClass("scroll").appendElement("table");
        Element row = table.appendElement("thead").appendElement("tr");
        headings.forEach(heading -> row.appendElement("th").attr("scope", "col").text(heading));
        return table.appendElement("tbody");
    }

    static Element row(Element body, String name) {
        Element row = body.appendElement("tr");
        row.appendElement("th").attr("scope", "row").text(name);
        return row;
    }

    /** A figure, with a smaller line under it. */
    static Element cell(Element row, String figure, String detail) {
        Element cell = row.appendElement("td").text(figure);
        if (!detail.isEmpty()) {
            cell.appendElement("small").text(detail);
        }
        return cell;
    }

    /** A difference that chance could explain is greyed. */
    static void difference(Element row, Interval gap, int decimals) {
        cell(
                        row,
                        (gap.value() > 0 ? "+" : "") + number(gap.value(), decimals),
                        Double.isNaN(gap.pValue())
                                ? ""
                                : gap.pValue() < 0.001 ? "p < 0.001" : "p = " + number(gap.pValue(), 3))
                .addClass(gap.differsFromZero() ? "clear" : "unclear");
    }

    static Element folded(Element parent, String summary, boolean open) {
        Element details = parent.appendElement("details").attr("open", open);
        details.appendElement("summary").text(summary);
        return details;
    }

    static String number(double value, int decimals) {
        return Double.isNaN(value)
                ? "n/a"
                : String.format(Locale.ROOT, "%." + decimals + "f", value)
                        .replace("Infinity", "∞")
                        .replace('-', '−');
    }

    static String whole(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    static String range(double low, double high, int decimals) {
        return Double.isNaN(low) ? "" : number(low, decimals) + " to " + number(high, decimals);
    }

    static String marks(Score score) {
        return (score.converged() ? "" : " *") + (score.inferenceConverged() ? "" : " ?");
    }
}
