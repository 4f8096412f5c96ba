package dev.hunch.derive;

import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.logic.Expression;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Similarity;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Measures the similarity of given pairs of constants in one world. Each measure is prepared once, and any thread may then use it. */
final class PairScores {
    private record Key(Similarity.Measure measure, List<String> sets, List<String> types) {}

    private final Schema schema;
    private final Evidence world;
    private final Map<Key, ToDoubleFunction<int[]>> measures = new HashMap<>();

    /** Two measures read these, and a large world's memo has no room for them. */
    private final Map<List<String>, Spellings> spellings = new HashMap<>();

    PairScores(Schema schema, Evidence world) {
        this.schema = schema;
        this.world = world;
    }

    /** A function of the two ids. */
    ToDoubleFunction<int[]> of(Expression.Score score) {
        return measures.computeIfAbsent(new Key(score.measure(), score.sets(), score.types()), this::prepare);
    }

    private ToDoubleFunction<int[]> prepare(Key score) {
        if (score.measure().isOfRecords()) {
            return ofRecords(score.measure(), score.sets());
        }
        if (score.measure() == Similarity.Measure.JACCARD) {
            Relation members = world.relation(score.sets().get(0));
            return ids -> jaccard(members, ids);
        }
        List<int[]> left = Similarities.texts(world.domain(score.types().get(0)));
        List<int[]> right = Similarities.texts(world.domain(score.types().get(1)));
        return ids -> {
            int[] a = left.get(ids[0]);
            int[] b = right.get(ids[1]);
            return score.measure() == Similarity.Measure.JARO_WINKLER
                    ? JaroWinkler.of(a, b)
                    : LevenshteinDistance.getDefaultInstance().apply(Similarities.input(a), Similarities.input(b));
        };
    }

    private ToDoubleFunction<int[]> ofRecords(Similarity.Measure measure, List<String> sets) {
        Fields fields = Fields.of(sets, schema, world);
        if (measure == Similarity.Measure.SPELLING || measure == Similarity.Measure.RARITY) {
            Spellings own = spellings.computeIfAbsent(sets, same -> Spellings.of(fields));
            return measure == Similarity.Measure.SPELLING
                    ? ids -> own.likeness(ids[0], ids[1])
                    : ids -> own.rarity(ids[0], ids[1]);
        }
        Bags bags = Bags.of(fields, measure == Similarity.Measure.COSINE ? Bags.Kind.GRAMS : Bags.Kind.WORDS);
        return ids -> bags.cosine(ids[0], bags.firstRight + ids[1]);
    }

    private static double jaccard(Relation members, int[] pair) {
        int a = members.seek(0, 0, members.size(), pair[0]);
        int endOfA = members.seek(0, a, members.size(), pair[0] + 1);
        int b = members.seek(0, 0, members.size(), pair[1]);
        int endOfB = members.seek(0, b, members.size(), pair[1] + 1);
        int both = endOfA - a + endOfB - b;
        int shared = 0;
        while (a < endOfA && b < endOfB) {
            int order = members.get(a, 1) - members.get(b, 1);
            shared += order == 0 ? 1 : 0;
            a += order <= 0 ? 1 : 0;
            b += order >= 0 ? 1 : 0;
        }
        return shared == 0 ? 0 : (double) shared / (both - shared);
    }
}
