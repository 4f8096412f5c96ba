package dev.hunch;

import dev.hunch.common.Note;
import dev.hunch.common.UsageException;
import dev.hunch.evaluate.ClusterScores;
import dev.hunch.match.Decision;
import dev.hunch.match.Marks;
import dev.hunch.match.Pair;
import dev.hunch.task.Match;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What {@link Hunch#match} found. */
public final class Matching {
    /** Two records, by their ids, and the probability that they stand for one thing. */
    public static final class Link {
        private final String left;
        private final String right;
        private final double probability;

        private Link(String left, String right, double probability) {
            this.left = left;
            this.right = right;
            this.probability = probability;
        }

        public String left() {
            return left;
        }

        public String right() {
            return right;
        }

        public double probability() {
            return probability;
        }

        @Override
        public String toString() {
            return left + " " + right + " " + probability;
        }
    }

    /** A record and its cluster. */
    public static final class Member {
        private final String table;
        private final String id;
        private final int cluster;
        private final int record;

        private Member(int record, String table, String id, int cluster) {
            this.record = record;
            this.table = table;
            this.id = id;
            this.cluster = cluster;
        }

        public String table() {
            return table;
        }

        public String id() {
            return id;
        }

        /** Clusters are numbered from 1, in the order of their first records. */
        public int cluster() {
            return cluster;
        }
    }

    private final Match.Result result;

    Matching(Match.Result result) {
        this.result = result;
    }

    /** The links that were decided on, in the order of the rows. Within one table, they are all the pairs in each cluster. */
    public List<Link> links() {
        return named(result.decision().links());
    }

    /** Every record, in the order of the rows. One with no link is a cluster by itself. */
    public List<Member> members() {
        int[] clusters = result.decision().clusters();
        return IntStream.range(0, clusters.length)
                .mapToObj(record -> new Member(
                        record, result.records().table(record), result.records().id(record), clusters[record]))
                .toList();
    }

    /** What some of its members hold, by the heading of each column but the id. It reads the tables again, so ask for all at once. */
    public List<Map<String, String>> cells(List<Member> members) {
        return result.cells(members.stream().map(member -> member.record).toList());
    }

    /** Up to this many pairs whose labels would help most, the best first. */
    public List<Link> questions(int count) {
        if (count < 0) {
            throw new UsageException("the number of questions cannot be negative");
        }
        return named(result.decision().questions(count));
    }

    /** The model with its learned numbers. */
    public Model model() {
        return new Model(result.model());
    }

    /** Any reasons to doubt the links, such as that learning did not converge. */
    public List<String> warnings() {
        return result.doubts().stream().map(Note::text).toList();
    }

    /** The number of pairs that were compared. */
    public long candidates() {
        return result.candidates();
    }

    /**
     * Figures against a table of every true link, with the columns {@code left} and {@code right}. They are {@code blocking_recall}; the
     * pairwise {@code precision}, {@code recall} and {@code f1}, which leave out the labelled pairs; and the same three after {@code
     * bcubed_}. A share of nothing is NaN.
     */
    public Map<String, Double> score(World truth) {
        Marks marks = result.score(truth.source());
        Map<String, Double> figures = new LinkedHashMap<>();
        figures.put("blocking_recall", marks.blockingRecall());
        put(figures, "", marks.pairwise());
        put(figures, "bcubed_", marks.bCubed());
        return Collections.unmodifiableMap(figures);
    }

    private static void put(Map<String, Double> figures, String prefix, ClusterScores scores) {
        figures.put(prefix + "precision", scores.precision());
        figures.put(prefix + "recall", scores.recall());
        figures.put(prefix + "f1", scores.f1());
    }

    private List<Link> named(List<Decision.Link> links) {
        return links.stream()
                .map(link -> new Link(
                        result.records().id(Pair.left(link.pair())),
                        result.records().id(Pair.right(link.pair())),
                        link.probability()))
                .toList();
    }
}
