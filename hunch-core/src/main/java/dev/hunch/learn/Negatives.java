package dev.hunch.learn;

import dev.hunch.common.InputException;
import dev.hunch.data.Atoms;
import dev.hunch.data.Relation;
import dev.hunch.query.CandidateGroups;
import dev.hunch.run.Memory;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Keeps a random sample of a world's false examples. */
public final class Negatives {
    private Negatives() {}

    /** The result lists each atom by itself. A true or unknown atom must be alone in its group. */
    public static Examples sample(Examples all, long wanted, SplittableRandom random) {
        Labels labels = all.labels();
        IntPredicate negative = atom -> labels.has(atom) && !labels.isTrue(atom) && all.isBinary(atom);
        int[] groups = IntStream.range(0, all.atoms().size()).filter(negative).toArray();
        long[] ends = Arrays.stream(groups).mapToLong(labels::copies).toArray();
        for (int i = 1; i < ends.length; i++) {
            ends[i] += ends[i - 1];
        }
        long total = ends.length == 0 ? 0 : ends[ends.length - 1];
        if (Math.min(wanted, total) > Memory.rowLimit()) {
            throw new InputException(
                    all.world().name() + ": " + Words.count(Math.min(wanted, total), "sampled negative")
                            + " would not fit in memory; keep fewer, or keep all, which are then grouped");
        }
        List<Set<CandidateGroups.Member>> kept = new ArrayList<>();
        for (Atoms.Part part : all.atoms().parts()) {
            kept.add(all.groups()
                    .get(kept.size())
                    .members(row -> wanted < total && negative.test(part.first() + row) ? 0 : 1, 1, OptionalInt.empty())
                    .collect(Collectors.toCollection(HashSet::new)));
        }
        for (long drawn = 0; wanted < total && drawn < wanted; ) {
            int found = Arrays.binarySearch(ends, 1 + random.nextLong(total));
            int atom = groups[found < 0 ? ~found : found];
            int part = all.atoms().indexOfPart(atom);
            drawn += kept.get(part)
                            .add(all.groups()
                                    .get(part)
                                    .draw(atom - all.atoms().parts().get(part).first(), random))
                    ? 1
                    : 0;
        }
        return listed(all, kept).sampledFrom(all);
    }

    private static Examples listed(Examples all, List<Set<CandidateGroups.Member>> kept) {
        Atoms atoms = Atoms.none();
        var known = new BitSet();
        var truths = new BitSet();
        for (Atoms.Part part : all.atoms().parts()) {
            List<CandidateGroups.Member> members =
                    List.copyOf(kept.get(atoms.parts().size()));
            int[][] columns = new int[part.atoms().arity()][];
            Arrays.setAll(
                    columns,
                    key -> members.stream()
                            .mapToInt(member -> member.arguments().get(key))
                            .toArray());
            Relation.Sorted sorted = Relation.sort(columns, members.size());
            int first = atoms.size();
            for (int i = 0; i < members.size(); i++) {
                known.set(
                        first + sorted.rowOf(i),
                        all.labels().has(part.first() + members.get(i).row()));
                truths.set(
                        first + sorted.rowOf(i),
                        all.labels().isTrue(part.first() + members.get(i).row()));
            }
            atoms = atoms.plus(part.predicate(), sorted.relation());
        }
        return new Examples(all.world(), atoms, new Labels(known, truths));
    }
}
