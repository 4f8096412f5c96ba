package dev.hunch.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hunch.data.Relation;
import dev.hunch.directed.ground.GroundModel;
import dev.hunch.testing.FullSize;
import dev.hunch.testing.RandomCase;
import dev.hunch.testing.Setup;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

class GroupingTest {
    /** A random model's candidates, listed and grouped, and a score that follows their counts. */
    private static final class Task {
        final Setup setup;
        final Relation all;
        final CountRows counts;
        final CandidateGroups groups;

        Task(long seed) {
            var random = new RandomCase(seed);
            setup = Setup.of(random.model(), random.data());
            all = setup.candidates();
            counts = setup.count(all);
            var coin = new Random(seed);
            Optional<CandidateGroups> found = new Engine(
                            setup.world().evidence(), setup.model().schema())
                    .groups(
                            setup.target(),
                            GroundModel.questions(setup.model(), setup.world().evidence())
                                    .orElseThrow(),
                            all.select(row -> coin.nextInt(12) == 0),
                            1);
            Assume.that(found.isPresent());
            groups = found.get();
        }

        int atom(CandidateGroups.Member member) {
            return all.indexOf(member.arguments().toArray());
        }

        int representative(int row) {
            int[] tuple = new int[all.arity()];
            groups.representatives().copy(row, tuple);
            return all.indexOf(tuple);
        }

        double score(int atom) {
            return Math.floorMod(Arrays.hashCode(counts.row(counts.rowOf(atom))), 3);
        }
    }

    @Property(tries = 400, seed = "40", maxDiscardRatio = 10)
    @FullSize(tries = 1200)
    void groupsPartitionTheCandidatesByEqualCounts(@ForAll long seed) {
        var task = new Task(seed);
        List<CandidateGroups.Member> members =
                task.groups.members(row -> 0, 0, OptionalInt.empty()).toList();

        assertThat(members.stream().mapToInt(task::atom).toArray())
                .isEqualTo(IntStream.range(0, task.all.size()).toArray());
        for (CandidateGroups.Member member : members) {
            assertThat(task.counts.rowOf(task.atom(member)))
                    .isEqualTo(task.counts.rowOf(task.representative(member.row())));
            assertThat(task.groups.size(member.row()))
                    .isEqualTo(members.stream()
                            .filter(other -> other.row() == member.row())
                            .count());
            assertThat(members).contains(task.groups.draw(member.row(), new SplittableRandom(seed)));
        }
        Statistics.label("some group has several")
                .collect(task.groups.representatives().size() < members.size())
                .coverage(coverage -> coverage.check(true).percentage(share -> share > 20));
    }

    @Property(tries = 200, seed = "42", maxDiscardRatio = 10)
    @FullSize(tries = 1200)
    void splitGroupsHaveTheSameCandidatesAndRespectBothGroupings(@ForAll long seed) {
        var task = new Task(seed);
        var random = new Random(seed);
        List<int[]> colours = task.setup.target().predicate().types().stream()
                .map(type -> random.ints(
                                task.setup.world().evidence().domain(type).size(), -1, 2)
                        .toArray())
                .toList();
        Relation apart = task.all.select(row -> random.nextInt(9) == 0);

        CandidateGroups finer = task.groups.split(new Distinctions(colours, apart));
        List<CandidateGroups.Member> members =
                finer.members(row -> 0, 0, OptionalInt.empty()).toList();

        assertThat(members.stream().mapToInt(task::atom).toArray())
                .isEqualTo(IntStream.range(0, task.all.size()).toArray());
        for (CandidateGroups.Member member : members) {
            int[] atom = member.arguments().toArray();
            int[] representative = finer.representatives().tuple(member.row());
            long size = members.stream()
                    .filter(other -> other.row() == member.row())
                    .count();
            assertThat(task.groups.rowOf(atom)).isEqualTo(task.groups.rowOf(representative));
            assertThat(IntStream.range(0, atom.length))
                    .allMatch(key -> colours.get(key)[atom[key]] == colours.get(key)[representative[key]]);
            assertThat(finer.size(member.row())).isEqualTo(size).isEqualTo(apart.indexOf(atom) >= 0 ? 1 : size);
        }
        assertThat(finer.ids())
                .isEqualTo(IntStream.range(0, task.all.arity())
                        .mapToObj(task.all::ids)
                        .toList());
        assertThat(finer.pick(row -> 1, new SplittableRandom(seed)).size()).isEqualTo(task.all.size());
        assertThat(finer.pick(row -> 0, new SplittableRandom(seed)).size()).isZero();
    }

    @Property(tries = 400, seed = "41", maxDiscardRatio = 10)
    @FullSize(tries = 1200)
    void theBestMembersAreThoseThatSortingEveryCandidateGives(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 3) int top, @ForAll @IntRange(max = 2) int least) {
        var task = new Task(seed);
        List<Integer> expected = IntStream.range(0, task.all.size())
                .boxed()
                .filter(atom -> task.score(atom) >= least)
                .collect(Collectors.groupingBy(atom -> task.all.get(atom, 0), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .flatMap(own -> own.stream()
                        .sorted(Comparator.comparingDouble(atom -> -task.score(atom)))
                        .limit(top))
                .toList();

        assertThat(task.groups
                        .members(row -> task.score(task.representative(row)), least, OptionalInt.of(top))
                        .map(task::atom))
                .isEqualTo(expected);
    }
}
