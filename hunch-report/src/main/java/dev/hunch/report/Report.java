package dev.hunch.report;

import dev.hunch.Comparison;
import dev.hunch.Discovery;
import dev.hunch.Matching;
import dev.hunch.Model;
import dev.hunch.Study;
import dev.hunch.Suggestion;
import dev.hunch.World;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.DocumentType;
import org.jsoup.nodes.Element;

/** Writes a page that holds all that it needs, and so works offline. Whatever a user named is added as text, never as markup. */
public final class Report {
    private static final String NO_NETWORK =
            "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'";

    private Report() {}

    /** The models are those that were compared. */
    public static String of(Comparison comparison, List<Model> models) {
        return page(comparison, Optional.empty(), models);
    }

    public static String of(Study study, List<Model> models) {
        return page(study.whole(), Optional.of(study), models);
    }

    /** The rules that were found, in order of gain. */
    public static String of(Discovery discovery) {
        return list("Rules found", discovery.rules().stream().map(Discovery.Rule::text));
    }

    /** The edits to try on the model that they were suggested for. */
    public static String of(List<Suggestion> suggestions, Model model) {
        return list("Edits to try on " + model.name(), suggestions.stream().map(Suggestion::rule));
    }

    /** The clusters, with their weakest links. */
    public static String of(Matching matching) {
        return list("Matched records", weakest(matching));
    }

    /** The same, with the figures against a table of every true link. */
    public static String of(Matching matching, World truth) {
        return list(
                "Matched records",
                Stream.concat(matching.score(truth).entrySet().stream().map(Object::toString), weakest(matching)));
    }

    private static Stream<String> weakest(Matching matching) {
        return matching.links().stream()
                .sorted(Comparator.comparingDouble(Matching.Link::probability))
                .limit(20)
                .map(Object::toString);
    }

    private static String list(String title, Stream<String> items) {
        Document page = shell(title);
        Element list =
                Html.section(page.body().appendElement("main"), title, "").appendElement("ol");
        items.forEach(item -> list.appendElement("li").text(item));
        return page.outerHtml() + "\n";
    }

    private static Document shell(String title) {
        Document page = Document.createShell("");
        page.outputSettings().prettyPrint(false);
        page.prependChild(new DocumentType("html", "", ""));
        page.expectFirst("html").attr("lang", "en");
        Element head = page.head();
        head.appendElement("meta").attr("charset", "utf-8");
        head.appendElement("meta").attr("name", "viewport").attr("content", "width=device-width, initial-scale=1");
        head.appendElement("meta").attr("http-equiv", "Content-Security-Policy").attr("content", NO_NETWORK);
        page.title(title);
        head.appendElement("style").appendChild(new DataNode(resource("report.css")));
        return page;
    }

    private static String page(Comparison comparison, Optional<Study> study, List<Model> models) {
        Document page = shell("Predicting " + comparison.target());
        Element main = page.body().appendElement("main");
        var sections = new ComparisonSections(comparison, main);
        sections.summary(models);
        study.ifPresent(own -> new StudySections(own, main).add());
        sections.metrics();
        if (comparison.isNumeric()) {
            var numeric = new NumericSections(comparison, main);
            numeric.plots();
            sections.numbers();
            numeric.mistakes();
        } else {
            sections.decisions();
            sections.plots();
            sections.numbers();
            sections.mistakes();
        }
        sections.origin(models);

        page.body()
                .appendElement("script")
                .appendChild(new DataNode("/*\n" + resource("NOTICE") + "*/\n" + resource("echarts.common.min.js")));
        page.body().appendElement("script").appendChild(new DataNode(resource("report.js")));
        return page.outerHtml() + "\n";
    }

    private static String resource(String name) {
        try (InputStream file = Objects.requireNonNull(Report.class.getResourceAsStream(name), name)) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
