package dev.hunch.report;

import dev.hunch.Matching;
import dev.hunch.common.Figure;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** What matching found: how sure it is of its links, and the clusters that hang on the weakest. */
final class MatchingPage {
    /** A link under this probability is called doubtful. */
    private static final double SURE = 0.9;

    /** The lower edges of the bands that the links are counted in. */
    private static final List<Double> BANDS = List.of(0.999, 0.99, SURE, 0.7, 0.0);

    /** Clusters of this size and up are counted together. */
    private static final int LARGE = 5;

    private static final int MOST_CLUSTERS = 20;
    private static final int MOST_QUESTIONS = 10;
    private static final int MOST_MEMBERS = 12;
    private static final int LONGEST_CELL = 300;
    private static final int LONGEST_GLIMPSE = 60;

    private record Pair(Matching.Member left, Matching.Member right, double probability) {}

    private final Matching matching;
    private final Map<String, Double> figures;
    private final List<Matching.Member> members;
    private final List<Matching.Link> links;
    private final Map<Integer, List<Matching.Member>> clusters;

    /** By table and id. A link's left id is from the first table, and its right from the last. */
    private final Map<List<String>, Matching.Member> named = new HashMap<>();

    /** The figures are those against the true links, or none. */
    MatchingPage(Matching matching, Map<String, Double> figures) {
        this.matching = matching;
        this.figures = figures;
        members = matching.members();
        links = matching.links();
        clusters = members.stream().collect(Collectors.groupingBy(Matching.Member::cluster));
        members.forEach(member -> named.put(List.of(member.table(), member.id()), member));
    }

    private Pair pair(Matching.Link link) {
        return new Pair(
                Objects.requireNonNull(named.get(List.of(members.get(0).table(), link.left()))),
                Objects.requireNonNull(
                        named.get(List.of(members.get(members.size() - 1).table(), link.right()))),
                link.probability());
    }

    String html() {
        var page = new Page(
                "Matching the records of "
                        + members.stream()
                                .map(Matching.Member::table)
                                .distinct()
                                .collect(Collectors.joining(" and ")),
                Numbers.count(members.size(), "record") + ", of which " + Numbers.count(matching.candidates(), "pair")
                        + " were compared");
        List<String> doubts = new ArrayList<>(matching.warnings());
        if (figures.isEmpty()) {
            doubts.add("The probabilities are the model's own. No true links were given to check them against.");
        }
        page.answer(answer(), doubts);
        quality(page.section(
                "figures",
                "How sure it is",
                "A link says that two records stand for one thing. A cluster is all the records of one thing."));
        Set<Integer> seen = new HashSet<>();
        List<Pair> weakest = links.stream()
                .sorted(Comparator.comparingDouble(Matching.Link::probability))
                .map(this::pair)
                .filter(pair -> seen.add(pair.left().cluster()))
                .limit(MOST_CLUSTERS)
                .toList();
        List<Pair> questions =
                matching.questions(MOST_QUESTIONS).stream().map(this::pair).toList();
        var cells = new Cells(Stream.concat(weakest.stream(), questions.stream()));
        if (!weakest.isEmpty()) {
            Element section = page.section(
                    "clusters",
                    "Clusters with the weakest links",
                    "If a link is wrong, it is most likely one of these. Cells that differ are marked.");
            weakest.forEach(pair -> cluster(cells.compare(section, pair), pair));
            section.expectFirst("details").attr("open", true);
        }
        if (!questions.isEmpty()) {
            Element section = page.section(
                    "questions",
                    "What to do next",
                    "Label these pairs, which the model is least sure of, and match again with those labels.");
            questions.forEach(pair -> cells.compare(section, pair));
        }
        Html.model(
                page.section(
                        "model",
                        "The model",
                        "Its rules say which pairs are compared, and how much each kind of likeness counts."),
                "The model, with its numbers",
                matching.model().text());
        return page.html();
    }

    private List<String> answer() {
        long shared =
                clusters.values().stream().filter(cluster -> cluster.size() > 1).count();
        long doubtful = links.stream().filter(link -> link.probability() < SURE).count();
        List<String> sentences = new ArrayList<>();
        sentences.add("The " + Numbers.count(members.size(), "record") + " stand for "
                + Numbers.count(clusters.size(), "thing") + ", of which " + Numbers.whole(shared)
                + (shared == 1 ? " has" : " have") + " more than one record.");
        sentences.add(
                links.isEmpty()
                        ? "No two records were linked."
                        : "Of " + Numbers.count(links.size(), "link") + ", "
                                + (doubtful == 0 ? "none" : Numbers.whole(doubtful)) + (doubtful > 1 ? " have" : " has")
                                + " a probability under " + SURE + ".");
        if (!figures.isEmpty()) {
            sentences.add("Against the true links, precision is " + figure("precision") + " and recall is "
                    + figure("recall") + ".");
        }
        return sentences;
    }

    private String figure(String name) {
        return Numbers.fixed(Objects.requireNonNull(figures.get(name)), 3);
    }

    private void quality(Element section) {
        if (!figures.isEmpty()) {
            Element stats = Html.stats(Html.div(section, "card")).addClass("explained");
            Html.stat(stats, "Precision", figure("precision"), "the share of the links that are true");
            Html.stat(stats, "Recall", figure("recall"), "the share of the true links that were found");
            Html.stat(stats, "F1", figure("f1"), Figure.F1.meaning());
            Html.stat(stats, "B-cubed F1", figure("bcubed_f1"), "the same for each record's cluster, on average");
            Html.stat(
                    stats,
                    "Blocking recall",
                    figure("blocking_recall"),
                    "the share of the true links that were compared at all");
        }
        Element pair = Html.div(section, "pair");
        var bands = new Table(pair.appendElement("div"), 1, "Probability", "Links");
        for (int i = 0; i < BANDS.size(); i++) {
            double low = BANDS.get(i);
            double high = i == 0 ? Double.POSITIVE_INFINITY : BANDS.get(i - 1);
            bands.line(i == 0 ? low + " or more" : (low == 0 ? "" : low + " to ") + "under " + high);
            bands.cell(Numbers.whole(links.stream()
                    .filter(link -> link.probability() >= low && link.probability() < high)
                    .count()));
        }
        var sizes = new Table(pair.appendElement("div"), 1, "Records in a cluster", "Clusters");
        clusters.values().stream()
                .collect(Collectors.groupingBy(
                        cluster -> Math.min(LARGE, cluster.size()), TreeMap::new, Collectors.counting()))
                .forEach((size, count) -> {
                    sizes.line(size + (size == LARGE ? " or more" : ""));
                    sizes.cell(Numbers.whole(count));
                });
    }

    private void cluster(Element details, Pair weakest) {
        List<Matching.Member> all =
                Objects.requireNonNull(clusters.get(weakest.left().cluster()));
        details.expectFirst("summary > code").appendText(all.size() > 2 ? " and " + (all.size() - 2) + " more" : "");
        if (all.size() > 2) {
            Html.note(
                    details,
                    "The cluster has "
                            + all.stream()
                                    .limit(MOST_MEMBERS)
                                    .map(Matching.Member::id)
                                    .collect(Collectors.joining(", "))
                            + (all.size() > MOST_MEMBERS ? " and more." : "."));
        }
    }

    /** What the records of some pairs hold. */
    private final class Cells {
        private final Map<Matching.Member, Map<String, String>> byRecord = new HashMap<>();

        Cells(Stream<Pair> pairs) {
            List<Matching.Member> wanted =
                    pairs.flatMap(pair -> Stream.of(pair.left(), pair.right())).toList();
            Iterator<Map<String, String>> cells = matching.cells(wanted).iterator();
            wanted.forEach(member -> byRecord.put(member, cells.next()));
        }

        /** Adds the two records side by side, folded. */
        Element compare(Element parent, Pair pair) {
            Map<String, String> left = Objects.requireNonNull(byRecord.get(pair.left()));
            Map<String, String> right = Objects.requireNonNull(byRecord.get(pair.right()));
            Element details = parent.appendElement("details").addClass("link");
            String glimpse =
                    left.values().stream().filter(text -> !text.isEmpty()).collect(Collectors.joining(", "));
            Html.summary(
                    details,
                    pair.left().id() + " ↔ " + pair.right().id(),
                    "probability " + Numbers.brief(pair.probability()),
                    Html.shortened(glimpse, LONGEST_GLIMPSE));

            var table = new Table(
                    details,
                    3,
                    "Column",
                    pair.left().table() + " " + pair.left().id(),
                    pair.right().table() + " " + pair.right().id());
            Stream.concat(left.keySet().stream(), right.keySet().stream())
                    .distinct()
                    .filter(column -> !(left.getOrDefault(column, "") + right.getOrDefault(column, "")).isEmpty())
                    .forEach(column -> {
                        table.line(column);
                        List<String> texts = List.of(left.getOrDefault(column, ""), right.getOrDefault(column, ""));
                        for (String text : texts) {
                            boolean differs =
                                    !texts.contains("") && !texts.get(0).equalsIgnoreCase(texts.get(1));
                            table.cell("")
                                    .appendElement(differs ? "mark" : "span")
                                    .text(Html.shortened(text, LONGEST_CELL));
                        }
                    });
            return details;
        }
    }
}
