package dev.hunch.learn;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import dev.hunch.common.InputException;
import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.query.CandidateGroups;
import dev.hunch.query.Distinctions;
import dev.hunch.run.TooLarge;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Candidates of one world. Those that the data marks unknown have no label.
 *
 * @param atoms each stands for a group of candidates, which is often itself alone
 * @param groups by part of the atoms
 * @param missedTrues the true labels that are outside the candidates
 * @param unsampled the false candidates that a sample of negatives has left out
 */
public record Examples(
        Evidence world, Atoms atoms, Labels labels, List<CandidateGroups> groups, int missedTrues, long unsampled) {
    public Examples(Evidence world, Atoms atoms, Labels labels, List<CandidateGroups> groups) {
        this(world, atoms, labels, groups, 0, 0);
    }

    /** These examples, as a sample of some others. */
    Examples sampledFrom(Examples all) {
        return new Examples(world, atoms, labels, groups, all.missedTrues, all.labels.size() - labels.size());
    }

    /** A candidate by the names of its predicate and constants, and the atom that stands for it. */
    public record Candidate(String predicate, List<String> constants, int atom) {}

    public Examples {
        groups = List.copyOf(groups);
    }

    /** Each atom stands for itself alone. */
    public Examples(Evidence world, Atoms atoms, Labels labels) {
        this(
                world,
                atoms,
                labels,
                atoms.parts().stream()
                        .map(part -> CandidateGroups.listed(part.atoms()))
                        .toList());
    }

    /** The candidate that an atom itself is. */
    public Candidate candidate(int atom) {
        Atoms.Part part = atoms.partOf(atom);
        return new Candidate(
                part.predicate().name(), world.arguments(part.predicate(), part.atoms(), atom - part.first()), atom);
    }

    /** The candidates that {@link CandidateGroups#members} gives, one target after another. The score is by atom. */
    public Stream<Candidate> candidates(IntToDoubleFunction score, double least, OptionalInt limit) {
        return IntStream.range(0, groups.size())
                .mapToObj(index -> {
                    Atoms.Part part = atoms.parts().get(index);
                    return groups.get(index)
                            .members(row -> score.applyAsDouble(part.first() + row), least, limit)
                            .map(member -> new Candidate(
                                    part.predicate().name(),
                                    world.arguments(part.predicate(), member.arguments().buffer),
                                    part.first() + member.row()));
                })
                .reduce(Stream::concat)
                .orElseGet(Stream::empty); // a flat map would hold a whole target when read one by one
    }

    /** Whether some target's candidates are held in groups. */
    public boolean isGrouped() {
        return !groups.stream().allMatch(CandidateGroups::isListed);
    }

    /** The same candidates and labels, in finer groups. The function is asked, by index, only of the targets that are grouped. */
    public Examples split(IntFunction<Distinctions> further) {
        if (!isGrouped()) {
            return this;
        }
        List<CandidateGroups> finer = IntStream.range(0, groups.size())
                .mapToObj(part -> split(part, further))
                .toList();
        Atoms all = Atoms.none();
        var origins = new IntArrayList();
        var sizes = new LongArrayList();
        for (int index = 0; index < finer.size(); index++) {
            Atoms.Part part = atoms.parts().get(index);
            Relation rows = finer.get(index).representatives();
            all = all.plus(part.predicate(), rows);
            for (int row = 0; row < rows.size(); row++) {
                origins.add(part.first() + groups.get(index).rowOf(rows.tuple(row)));
                sizes.add(finer.get(index).size(row));
            }
        }
        return new Examples(
                world, all, labels.select(origins.toArray()).withCopies(sizes::get), finer, missedTrues, unsampled);
    }

    private CandidateGroups split(int part, IntFunction<Distinctions> further) {
        try {
            return groups.get(part).isListed()
                    ? groups.get(part)
                    : groups.get(part).split(further.apply(part));
        } catch (TooLarge e) {
            throw new InputException(world.name() + ": the candidates of '"
                    + atoms.parts().get(part).predicate().name()
                    + "' fall into too many groups to fit in memory; narrow them, or give Java more memory");
        }
    }

    /** Only the atoms that have a label. They keep their numbers of copies, but not their groups. */
    public Examples labelled() {
        return new Examples(world, atoms.select(labels::has), labels.select(labels.atoms()));
    }

    /** The parts of the atoms that have a label in some of the worlds, by index. An auxiliary target has none. */
    public static List<Integer> labelledParts(List<Examples> worlds) {
        return IntStream.range(0, worlds.get(0).atoms.parts().size())
                .filter(index -> worlds.stream()
                        .anyMatch(world -> world.hasLabelIn(world.atoms.parts().get(index))))
                .boxed()
                .toList();
    }

    private boolean hasLabelIn(Atoms.Part part) {
        return IntStream.range(part.first(), part.first() + part.atoms().size()).anyMatch(labels::has);
    }

    /** The share of the atoms that have no label. */
    public double unlabelledShare() {
        return 1 - (double) labels.atoms().length / Math.max(1, atoms.size());
    }

    /** The number of examples among some labels. A many-valued or numeric variable counts once, by its true atom. */
    public long count(Labels some) {
        return Arrays.stream(some.atoms())
                .filter(atom -> some.isTrue(atom) || isBinary(atom))
                .mapToLong(some::copies)
                .sum();
    }

    /** How many of those are true or false, and are true. */
    public long trues(Labels some) {
        return Arrays.stream(some.atoms())
                .filter(atom -> some.isTrue(atom) && isBinary(atom))
                .count();
    }

    /** How many of those are true or false, and are false. */
    public long falses(Labels some) {
        return Arrays.stream(some.atoms())
                .filter(atom -> !some.isTrue(atom) && isBinary(atom))
                .mapToLong(some::copies)
                .sum();
    }

    boolean isBinary(int atom) {
        return !labels.isNumeric() && !atoms.partOf(atom).predicate().isBlock();
    }
}
