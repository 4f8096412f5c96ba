package dev.hunch.report;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.DocumentType;
import org.jsoup.nodes.Element;

/** What every page has: a title, the answer in words, reasons for doubt, and sections with links to them. */
final class Page {
    private static final String NO_NETWORK =
            "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'";
    private static final List<String> STYLES =
            List.of("theme.css", "layout.css", "tables.css", "figures.css", "print.css");
    private static final List<String> CHART_SCRIPTS = List.of("charts.js", "tooltips.js", "threshold.js");

    private final Document document = Document.createShell("");
    private final Element main;
    private final Element header;
    private final Element links = new Element("nav").attr("aria-label", "Sections");

    Page(String title, String summary) {
        document.outputSettings().prettyPrint(false);
        document.prependChild(new DocumentType("html", "", ""));
        document.expectFirst("html").attr("lang", "en");
        Element head = document.head();
        head.appendElement("meta").attr("charset", "utf-8");
        head.appendElement("meta").attr("name", "viewport").attr("content", "width=device-width, initial-scale=1");
        head.appendElement("meta").attr("http-equiv", "Content-Security-Policy").attr("content", NO_NETWORK);
        document.title(title);
        STYLES.forEach(name -> head.appendElement("style").appendChild(new DataNode(resource(name))));
        main = document.body().appendElement("main");
        header = main.appendElement("header");
        header.appendElement("h1").text(title);
        header.appendElement("p").addClass("lead").text(summary);
    }

    /** The first sentence stands out. */
    void answer(List<String> sentences, List<String> doubts) {
        Element answer = header.appendElement("div").addClass("answer");
        sentences.forEach(sentence -> Html.prose(answer.appendElement("p"), sentence));
        if (!doubts.isEmpty()) {
            Element list = header.appendElement("ul").addClass("doubts").attr("aria-label", "Reasons for doubt");
            doubts.forEach(doubt -> list.appendElement("li").text(doubt));
        }
    }

    Element section(String id, String title, String lead) {
        links.appendElement("a").attr("href", "#" + id).text(title);
        Element section = main.appendElement("section").id(id);
        section.appendElement("h2").attr("tabindex", "-1").text(title);
        section.appendElement("p").addClass("lead").text(lead);
        return section;
    }

    String html() {
        if (links.childrenSize() > 2) {
            header.appendChild(links);
        }
        if (main.selectFirst(".chart") != null) {
            script("/*\n" + resource("NOTICE") + "*/\n" + resource("echarts.common.min.js"));
            CHART_SCRIPTS.forEach(name -> script(resource(name)));
        }
        script(resource("page.js"));
        return document.outerHtml() + "\n";
    }

    private void script(String code) {
        document.body().appendElement("script").appendChild(new DataNode(code));
    }

    private static String resource(String name) {
        try (InputStream file = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
