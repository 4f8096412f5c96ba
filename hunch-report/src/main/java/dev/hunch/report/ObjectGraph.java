package dev.hunch.report;

import dev.hunch.Explanation;
import dev.hunch.GroundAtom;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/**
 * A drawing of the objects that an explanation names, and of the facts that link them. The example's own objects are in the top corners,
 * and the others in a column between them, so no two names overlap.
 */
final class ObjectGraph {
    private static final int MOST_OTHERS = 9;
    private static final int LONGEST_NAME = 13;
    private static final int WIDTH = 380;
    private static final int NODE_WIDTH = 100;
    private static final int NODE_HEIGHT = 32;
    private static final int ROW_HEIGHT = 42;

    /** Constants of different types are different objects, even if they are spelt alike. */
    private record Node(String type, String name) {}

    private record Edge(String predicate, Node from, Node to) {}

    /** The top left corner of a node. */
    private record Spot(int x, int y) {}

    private final Explanation explanation;
    private final GroundAtom example;
    private final List<Node> own;
    private final List<Edge> edges;
    private final List<Node> others;
    private final Map<Node, Spot> spots = new LinkedHashMap<>();

    ObjectGraph(Explanation explanation) {
        this.explanation = explanation;
        example = explanation.prediction().groundAtom();
        own = nodes(example).stream().limit(2).toList();
        edges = explanation.contributions().stream()
                .flatMap(part -> part.groundings().stream())
                .flatMap(groundings -> groundings.atoms().stream())
                .flatMap(this::edges)
                .distinct()
                .toList();
        others = edges.stream()
                .flatMap(edge -> Stream.of(edge.from(), edge.to()))
                .filter(node -> !own.contains(node))
                .distinct()
                .toList();
        own.forEach(node -> spots.put(node, new Spot(spots.size() * (WIDTH - NODE_WIDTH), 0)));
        others.stream()
                .limit(MOST_OTHERS)
                .forEach(node ->
                        spots.put(node, new Spot((WIDTH - NODE_WIDTH) / 2, ROW_HEIGHT * (1 + others.indexOf(node)))));
    }

    private List<Node> nodes(GroundAtom atom) {
        List<String> types = explanation.typesOf(atom);
        return IntStream.range(0, types.size())
                .mapToObj(i -> new Node(types.get(i), atom.arguments().get(i)))
                .distinct()
                .toList();
    }

    /** A fact links the first of its objects that is not the example's to each of the rest. */
    private Stream<Edge> edges(GroundAtom fact) {
        List<Node> nodes =
                nodes(fact).stream().sorted(Comparator.comparing(own::contains)).toList();
        return nodes.stream().skip(1).map(node -> new Edge(fact.predicate(), nodes.get(0), node));
    }

    /** Adds nothing if no fact links two objects. */
    void appendTo(Element parent) {
        List<Edge> drawn = edges.stream()
                .filter(edge -> spots.containsKey(edge.from()) && spots.containsKey(edge.to()))
                .toList();
        if (drawn.isEmpty()) {
            return;
        }
        List<String> predicates = drawn.stream().map(Edge::predicate).distinct().toList();
        int height = spots.values().stream().mapToInt(Spot::y).max().orElseThrow() + NODE_HEIGHT;
        Element figure = parent.appendElement("figure").addClass("objects");
        Element svg = figure.appendElement("svg")
                .attr("viewBox", "-2 -2 " + (WIDTH + 4) + " " + (height + 4))
                .attr("role", "img")
                .attr("aria-label", "The objects behind " + example + ", linked by " + String.join(", ", predicates));
        if (own.size() == 2) {
            svg.appendElement("path").addClass("asked").attr("d", "M" + NODE_WIDTH + " 7H" + (WIDTH - NODE_WIDTH));
        }
        drawn.forEach(edge -> edge(svg, edge, predicates.indexOf(edge.predicate())));
        spots.forEach((node, spot) -> node(svg, node, spot));
        legend(figure.appendElement("figcaption"), predicates);
    }

    /** Each predicate's lines are moved a little, so that two between the same objects are both seen. */
    private void edge(Element svg, Edge edge, int predicate) {
        List<Spot> ends = Stream.of(edge.from(), edge.to())
                .map(node -> Objects.requireNonNull(spots.get(node)))
                .sorted(Comparator.comparingInt(Spot::y).thenComparingInt(Spot::x))
                .toList();
        Spot upper = ends.get(0);
        Spot lower = ends.get(1);
        int shift = 5 * (predicate % 4) - 5;
        int y = lower.y() + NODE_HEIGHT / 2 + shift;
        String path;
        if (upper.y() == lower.y()) {
            path = "M" + NODE_WIDTH + " " + (y + 3) + "H" + lower.x();
        } else if (upper.x() == lower.x()) {
            int side = upper.x() + NODE_WIDTH;
            int from = upper.y() + NODE_HEIGHT / 2 + shift;
            int bulge = side + 12 + (y - from) / 8;
            path = "M" + side + " " + from + "C" + bulge + " " + from + " " + bulge + " " + y + " " + side + " " + y;
        } else {
            int x = upper.x() + NODE_WIDTH / 2 + shift;
            path = "M" + x + " " + NODE_HEIGHT + "Q" + x + " " + y + " "
                    + (lower.x() + (upper.x() < lower.x() ? 0 : NODE_WIDTH)) + " " + y;
        }
        svg.appendElement("path")
                .attr("d", path)
                .attr("style", colour(predicate))
                .appendElement("title")
                .text(edge.predicate());
    }

    /** Neighbours in the palette are alike, so it takes every other colour. */
    private static String colour(int predicate) {
        return "--colour:var(--c" + (1 + 2 * predicate % 9) + ")";
    }

    private void node(Element svg, Node node, Spot spot) {
        Element group = svg.appendElement("g").attr("transform", "translate(" + spot.x() + " " + spot.y() + ")");
        if (own.contains(node)) {
            group.addClass("own");
        }
        group.appendElement("title").text(node.name());
        group.appendElement("rect")
                .attr("width", Integer.toString(NODE_WIDTH))
                .attr("height", Integer.toString(NODE_HEIGHT))
                .attr("rx", "7");
        String middle = Integer.toString(NODE_WIDTH / 2);
        group.appendElement("text")
                .addClass("type")
                .attr("x", middle)
                .attr("y", "12")
                .text(Html.shortened(node.type().replace("#", ""), LONGEST_NAME));
        group.appendElement("text").attr("x", middle).attr("y", "26").text(Html.shortened(node.name(), LONGEST_NAME));
    }

    private void legend(Element caption, List<String> predicates) {
        if (own.size() == 2) {
            caption.appendElement("span").addClass("asked").text(example.predicate() + "?");
        }
        predicates.forEach(name -> caption.appendElement("span")
                .attr("style", colour(predicates.indexOf(name)))
                .text(name));
        if (others.size() > MOST_OTHERS) {
            caption.appendElement("small").text("and " + Numbers.count(others.size() - MOST_OTHERS, "more object"));
        }
    }
}
