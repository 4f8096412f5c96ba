package dev.hunch.derive;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.procedures.IntIntProcedure;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Proposes the pairs of sets whose overlap could be a given share of each. With members in order of rarity, two such sets
 * have a common member among the first |x| − ⌈share · |x|⌉ + 1 of each.
 */
final class PrefixFilter {
    private PrefixFilter() {}

    /** Each pair is proposed at most once. A share of 0 proposes all. */
    static void propose(long[][] left, long[][] right, double share, IntIntProcedure pairs) {
        if (share <= 0) {
            IntStream.range(0, left.length)
                    .forEach(a -> IntStream.range(0, right.length).forEach(b -> pairs.apply(a, b)));
            return;
        }
        var frequency = new LongIntHashMap();
        Arrays.stream(right).flatMapToLong(Arrays::stream).forEach(member -> frequency.addTo(member, 1));
        Map<Long, IntArrayList> index = new HashMap<>();
        for (int b = 0; b < right.length; b++) {
            for (long member : prefix(right[b], share, frequency)) {
                index.computeIfAbsent(member, key -> new IntArrayList()).add(b);
            }
        }
        int[] lastMet = new int[right.length];
        for (int a = 0; a < left.length; a++) {
            for (long member : prefix(left[a], share, frequency)) {
                IntArrayList holders = index.getOrDefault(member, new IntArrayList(0));
                for (int i = 0; i < holders.size(); i++) {
                    if (lastMet[holders.get(i)] != a + 1) {
                        lastMet[holders.get(i)] = a + 1;
                        pairs.apply(a, holders.get(i));
                    }
                }
            }
        }
    }

    private static long[] prefix(long[] set, double share, LongIntHashMap frequency) {
        return Arrays.stream(set)
                .boxed()
                .sorted(Comparator.comparingInt(frequency::get))
                .limit(set.length - (long) Math.ceil(share * set.length - 1e-9) + 1)
                .mapToLong(member -> member)
                .toArray();
    }

    /** The number of members that two sorted sets share. */
    static int overlap(long[] first, long[] second) {
        int shared = 0;
        int i = 0;
        int j = 0;
        while (i < first.length && j < second.length) {
            int order = Long.compare(first[i], second[j]);
            shared += order == 0 ? 1 : 0;
            i += order <= 0 ? 1 : 0;
            j += order >= 0 ? 1 : 0;
        }
        return shared;
    }
}
