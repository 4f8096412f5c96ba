package dev.hunch.report;

import dev.hunch.Comparison;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import tools.jackson.jr.ob.JSON;

/** A chart's data. It travels as JSON in an attribute, and {@code charts.js} draws it. */
final class Chart {
    private static final MathContext DIGITS = new MathContext(6);

    private final Map<String, Object> fields = new LinkedHashMap<>();
    private final List<Object> series = new ArrayList<>();
    private boolean hasLostPoints;

    /** The kind is one that the script knows. The labels are those of a point's numbers: x, y, and any that only the tooltip has. */
    Chart(String kind, String... labels) {
        fields.put("kind", kind);
        fields.put("labels", List.of(labels));
        fields.put("series", series);
    }

    /** The style picks a colour, a dash and a symbol, so a row that keeps its style looks the same throughout the page. */
    void add(String name, int style, Stream<List<Double>> points) {
        List<List<Object>> written = points.filter(point -> Double.isFinite(point.get(0)))
                .map(point -> point.stream().map(Chart::written).toList())
                .toList();
        hasLostPoints |= written.stream().anyMatch(point -> point.get(1) instanceof String);
        series.add(new TreeMap<>(Map.of("name", name, "style", style, "points", written)));
    }

    /** Adds the series of one row of a comparison, under its name and in the style that it has in every chart. */
    void add(Comparison comparison, int row, Stream<List<Double>> points) {
        add(comparison.rows().get(row).name(), Variants.style(comparison, row), points);
    }

    /** JSON has no infinity, so what is not finite goes as text. */
    private static Object written(double value) {
        if (!Double.isFinite(value)) {
            return Numbers.fixed(value, 0);
        }
        return value == Math.rint(value) ? BigDecimal.valueOf(value) : new BigDecimal(value, DIGITS);
    }

    /** The note says how to read it, and may be empty. */
    Element appendTo(Element parent, String caption, String note) {
        Element figure = parent.appendElement("figure");
        Element heading = Html.prose(figure.appendElement("figcaption"), caption);
        String told = note
                + (hasLostPoints ? " A cross at the foot marks a point that is not finite, and cannot be drawn." : "");
        if (!told.isEmpty()) {
            heading.appendElement("small").text(told.strip());
        }
        return Html.div(figure, "chart")
                .attr("role", "group")
                .attr("tabindex", "0")
                .attr("aria-label", caption + ". The arrow keys go through its points.")
                .attr("data-chart", JSON.std.asString(fields));
    }
}
