package dev.hunch.report;

import dev.hunch.Interval;
import java.util.List;
import org.jsoup.nodes.Element;

/** A table that is filled cell by cell. Each cell carries its heading, so that on a narrow screen a line can become a card. */
final class Table {
    /** With more columns than these, the lines are cards on a phone, and then on any screen. */
    private static final int FITS_A_PHONE = 3;

    private static final int FITS_A_PAGE = 10;

    private final List<String> headings;
    private final int words;
    private final Element head;
    private final Element body;

    /** The first few columns have words, and the rest figures. */
    Table(Element parent, int words, List<String> headings) {
        this.headings = headings;
        this.words = words;
        Element table = parent.appendElement("table");
        if (headings.size() > FITS_A_PHONE) {
            table.addClass(headings.size() > FITS_A_PAGE ? "cards" : "wide");
        }
        head = table.appendElement("thead").appendElement("tr");
        headings.forEach(heading -> Html.prose(aligned(head, "th").attr("scope", "col"), heading));
        body = table.appendElement("tbody");
    }

    Table(Element parent, int words, String... headings) {
        this(parent, words, List.of(headings));
    }

    private Element aligned(Element line, String tag) {
        boolean isWords = line.childrenSize() < words;
        Element cell = line.appendElement(tag);
        return isWords ? cell.addClass("words") : cell;
    }

    Element heading(int column) {
        return head.child(column);
    }

    /** Starts a line with its name. */
    Element line(String name) {
        return Html.prose(aligned(body.appendElement("tr"), "th").attr("scope", "row"), name);
    }

    /** Adds a cell, and a smaller line under its text. A full line is followed by a new one. */
    Element cell(String text, String detail) {
        Element last = body.lastElementChild();
        Element line = last == null || last.childrenSize() == headings.size() ? body.appendElement("tr") : last;
        String heading = headings.get(line.childrenSize());
        Element cell = Html.prose(aligned(line, "td").attr("data-heading", heading), text);
        if (!detail.isEmpty()) {
            cell.appendElement("small").text(detail);
        }
        return cell;
    }

    Element cell(String text) {
        return cell(text, "");
    }

    /** A difference that chance could explain is greyed. */
    void difference(Interval gap, int decimals) {
        cell(Numbers.signed(gap.value(), decimals), Numbers.test(gap))
                .addClass(gap.differsFromZero() ? "clear" : "unclear");
    }
}
