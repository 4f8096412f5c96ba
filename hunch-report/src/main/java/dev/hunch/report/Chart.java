package dev.hunch.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import tools.jackson.jr.ob.JSON;

/** A chart's data. It travels as JSON in an attribute, and {@code report.js} draws it. */
final class Chart {
    private final Map<String, Object> fields = new LinkedHashMap<>();
    private final List<Object> series = new ArrayList<>();

    /** The kind is one that the script knows. */
    Chart(String kind, String xLabel, String yLabel) {
        fields.put("kind", kind);
        fields.put("x", xLabel);
        fields.put("y", yLabel);
        fields.put("series", series);
    }

    /** A row has one colour throughout the page. Points that are not finite are left out. */
    void add(String name, int colour, Stream<List<Double>> points) {
        series.add(new TreeMap<>(Map.of(
                "name",
                name,
                "colour",
                colour,
                "points",
                points.filter(point -> point.stream().allMatch(Double::isFinite))
                        .toList())));
    }

    void appendTo(Element parent, String caption) {
        Element figure = parent.appendElement("figure");
        figure.appendElement("figcaption").text(caption);
        figure.appendElement("div")
                .addClass("chart")
                .attr("role", "img")
                .attr("aria-label", caption)
                .attr("data-chart", JSON.std.asString(fields));
    }
}
