package dev.hunch.derive;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntHashSet;
import com.carrotsearch.hppc.IntIntHashMap;
import dev.hunch.data.Domain;
import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.logic.Constants;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Similarity;
import dev.hunch.run.Memory;
import dev.hunch.run.TooLarge;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.apache.commons.text.similarity.SimilarityInput;

/** Finds the pairs of constants that are alike. An index proposes a few pairs, and each is then measured. */
final class Similarities {
    private static final int CODE_POINT_BITS = 21;

    private final Similarity test;

    /** Each constant's text, as code points. */
    private final List<int[]> left;

    private final List<int[]> right;
    private final IntArrayList lefts = new IntArrayList();
    private final IntArrayList rights = new IntArrayList();

    private Similarities(Similarity test, Evidence world) {
        this.test = test;
        left = texts(world.domain(test.output().types().get(0)));
        right = texts(world.domain(test.output().types().get(1)));
    }

    static List<int[]> texts(Domain domain) {
        return domain.names().stream()
                .map(name -> Constants.text(name).codePoints().toArray())
                .toList();
    }

    static Relation pairs(Similarity test, Schema schema, Evidence world) {
        if (test.measure() == Similarity.Measure.NEAREST) {
            int count = (int) (test.strict() ? Math.ceil(test.threshold()) - 1 : Math.floor(test.threshold()));
            return Neighbours.pairs(Bags.of(Fields.of(test.sets(), schema, world), Bags.Kind.BOTH), count);
        }
        var search = new Similarities(test, world);
        switch (test.measure()) {
            case JACCARD -> search.jaccard(world.relation(test.sets().get(0)));
            case EDIT_DISTANCE -> search.editDistance();
            case JARO_WINKLER -> search.jaroWinkler();
            default -> throw new IllegalArgumentException(test.measure() + " has no index");
        }
        return Relation.sort(new int[][] {search.lefts.buffer, search.rights.buffer}, search.lefts.size())
                .relation();
    }

    private void keepIf(boolean alike, int first, int second) {
        if (alike) {
            if (lefts.size() >= Memory.rowLimit()) {
                throw new TooLarge();
            }
            lefts.add(first);
            rights.add(second);
        }
    }

    /** A similarity is a ratio of small integers, so one that is this near the threshold is on it, but for rounding. */
    private boolean reaches(double similarity) {
        return test.strict() ? similarity > test.threshold() + 1e-13 : similarity >= test.threshold() - 1e-13;
    }

    /** An index of t needs an overlap of t times the size of either set. */
    private void jaccard(Relation members) {
        long[][] sets = new long[left.size()][];
        Arrays.setAll(
                sets,
                id -> IntStream.range(
                                members.seek(0, 0, members.size(), id), members.seek(0, 0, members.size(), id + 1))
                        .mapToLong(row -> members.get(row, 1))
                        .toArray());
        PrefixFilter.propose(sets, sets, reaches(0) ? 0 : Math.max(1e-6, test.threshold()), (a, b) -> {
            int shared = PrefixFilter.overlap(sets[a], sets[b]);
            keepIf(reaches(shared == 0 ? 0 : (double) shared / (sets[a].length + sets[b].length - shared)), a, b);
        });
    }

    /**
     * With m matching characters, the Jaro similarity is at most (m/|a| + m/|b| + 1) / 3, so a similarity of j needs an
     * overlap of (3j − 2) times either length. Pairs that can get the bonus are sought among those of one first character.
     */
    private void jaroWinkler() {
        for (boolean sameStart : new boolean[] {false, true}) {
            double jaro = sameStart
                    ? (test.threshold() - JaroWinkler.GREATEST_BONUS) / (1 - JaroWinkler.GREATEST_BONUS)
                    : test.threshold();
            long[][] first =
                    left.stream().map(text -> characters(text, sameStart)).toArray(long[][]::new);
            long[][] second =
                    right.stream().map(text -> characters(text, sameStart)).toArray(long[][]::new);
            PrefixFilter.propose(first, second, reaches(0) && !sameStart ? 0 : Math.max(1e-6, 3 * jaro - 2), (a, b) -> {
                double shared = PrefixFilter.overlap(first[a], second[b]);
                boolean possible = shared / first[a].length + shared / second[b].length + 1 >= 3 * jaro - 1e-9;
                keepIf(possible && reaches(JaroWinkler.of(left.get(a), right.get(b))), a, b);
            });
        }
    }

    /** Each character with the number of its earlier uses, and perhaps the text's first. Empty text has one of its own. */
    private static long[] characters(int[] text, boolean withStart) {
        var uses = new IntIntHashMap();
        long start = withStart && text.length > 0 ? text[0] : 0;
        return text.length == 0
                ? new long[] {-1}
                : Arrays.stream(text)
                        .mapToLong(c -> (start << (Long.SIZE - CODE_POINT_BITS))
                                | ((long) uses.addTo(c, 1) << CODE_POINT_BITS)
                                | c)
                        .sorted()
                        .toArray();
    }

    /** Cut a text into k + 1 pieces. Any text within k edits has one of them unchanged, and at most k places away. */
    private void editDistance() {
        int longest = Stream.concat(left.stream(), right.stream())
                .mapToInt(text -> text.length)
                .max()
                .orElse(0);
        int edits =
                (int) Math.min(longest, test.strict() ? Math.ceil(test.threshold()) - 1 : Math.floor(test.threshold()));
        if (edits < 0) {
            return;
        }
        record Piece(int length, int index, String text) {}
        Map<Piece, IntArrayList> index = new HashMap<>();
        for (int b = 0; b < right.size(); b++) {
            int[] text = right.get(b);
            for (int i = 0; i <= edits; i++) {
                int start = i * text.length / (edits + 1);
                var piece = new String(text, start, (i + 1) * text.length / (edits + 1) - start);
                index.computeIfAbsent(new Piece(text.length, i, piece), key -> new IntArrayList())
                        .add(b);
            }
        }
        var measure = new LevenshteinDistance(edits);
        for (int a = 0; a < left.size(); a++) {
            int[] text = left.get(a);
            var proposed = new IntHashSet();
            for (int length = Math.max(0, text.length - edits); length <= text.length + edits; length++) {
                for (int i = 0; i <= edits; i++) {
                    int start = i * length / (edits + 1);
                    int size = (i + 1) * length / (edits + 1) - start;
                    for (int at = Math.max(0, start - edits); at <= start + edits && at + size <= text.length; at++) {
                        proposed.addAll(index.getOrDefault(
                                new Piece(length, i, new String(text, at, size)), new IntArrayList(0)));
                    }
                }
            }
            for (int b : proposed.toArray()) {
                keepIf(measure.apply(input(text), input(right.get(b))) >= 0, a, b);
            }
        }
    }

    static SimilarityInput<Integer> input(int[] text) {
        return new SimilarityInput<>() {
            @Override
            public Integer at(int index) {
                return text[index];
            }

            @Override
            public int length() {
                return text.length;
            }
        };
    }
}
