package dev.hunch.query;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import dev.hunch.data.Relation;
import dev.hunch.run.Memory;
import dev.hunch.run.TooLarge;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A target's candidates, in groups that a model cannot tell apart. Each group has a <em>row</em> among the representatives.
 *
 * <p>The objects at each argument fall into classes, and a class for each argument makes a <em>cell</em>. An atom whose
 * arguments share a fact is a <em>single</em>, a group by itself. The other atoms of a cell are one group.
 */
public final class CandidateGroups {
    /** A candidate, and the row of its group. */
    public record Member(IntArrayList arguments, int row) {}

    private static final Comparator<Member> BY_ARGUMENTS =
            (a, b) -> Arrays.compare(a.arguments().buffer, b.arguments().buffer);

    private final Relation representatives;
    private final Relation singles;
    private final Cells cells;

    /** It is -1 for a cell that has no candidate but singles. */
    private final int[] rowOfCell;

    private final IntIntHashMap cellOfRow = new IntIntHashMap();
    private final long[] sizeOfCell;

    /** A cell's size leaves out its singles. */
    private CandidateGroups(Relation representatives, Relation singles, Cells cells, long[] sizeOfCell) {
        this.representatives = representatives;
        this.singles = singles;
        this.cells = cells;
        this.sizeOfCell = sizeOfCell;
        rowOfCell = new int[sizeOfCell.length];
        Arrays.fill(rowOfCell, -1);
        int[] atom = new int[representatives.arity()];
        for (int row = 0; !isListed() && row < representatives.size(); row++) {
            representatives.copy(row, atom);
            if (singles.indexOf(atom) < 0) {
                rowOfCell[cells.of(atom)] = row;
                cellOfRow.put(row, cells.of(atom));
            }
        }
    }

    /** Each atom is a group by itself. */
    public static CandidateGroups listed(Relation atoms) {
        return new CandidateGroups(atoms, atoms, new Cells(List.of()), new long[0]);
    }

    /**
     * Picks one atom to stand for each cell, from those that are not singles. All or none of them are candidates.
     *
     * @param among gives the candidates among some atoms
     */
    static CandidateGroups of(Relation singles, Cells cells, UnaryOperator<Relation> among) {
        long[] sizes =
                IntStream.range(0, (int) cells.count()).mapToLong(cells::size).toArray();
        int[] atom = new int[singles.arity()];
        for (int row = 0; row < singles.size(); row++) {
            singles.copy(row, atom);
            sizes[cells.of(atom)]--;
        }
        var firsts =
                new CountFactor.Builder(IntStream.range(0, atom.length).boxed().toList());
        for (int cell = 0; cell < sizes.length; cell++) {
            if (sizes[cell] > 0) {
                long index = 0;
                do {
                    cells.atom(cell, index++, atom);
                } while (singles.indexOf(atom) >= 0);
                firsts.add(atom, 1);
            }
        }
        return new CandidateGroups(among.apply(singles.union(firsts.build().rows())), singles, cells, sizes);
    }

    /** The same candidates, in groups that also respect some further distinctions. Throws {@link TooLarge} if they do not fit. */
    public CandidateGroups split(Distinctions further) {
        if (isListed()) {
            return this;
        }
        Cells finer = cells.split(further.classes());
        if (finer.count() > Memory.rowLimit()) {
            throw new TooLarge();
        }
        UnaryOperator<Relation> among = atoms -> atoms.select(row -> rowOf(atoms.tuple(row)) >= 0);
        return of(singles.union(among.apply(further.singles())), finer, among);
    }

    /** Whether the candidates were listed, and not grouped. */
    public boolean isListed() {
        return rowOfCell.length == 0;
    }

    /** The ids that the candidates have at each argument. */
    public List<BitSet> ids() {
        List<BitSet> ids = IntStream.range(0, singles.arity())
                .mapToObj(representatives::ids)
                .toList();
        if (!isListed()) {
            double[][] members = IntStream.range(0, ids.size())
                    .mapToObj(key -> new double[cells.idsAt(key)])
                    .toArray(double[][]::new);
            addToObjects(row -> 1, members);
            for (int key = 0; key < members.length; key++) {
                double[] own = members[key];
                IntStream.range(0, own.length).filter(id -> own[id] > 0.5).forEach(ids.get(key)::set);
            }
        }
        return ids;
    }

    public Relation representatives() {
        return representatives;
    }

    Relation singles() {
        return singles;
    }

    /** The ids of each class of objects at an argument. Listed atoms have none. */
    int[][] classes(int key) {
        return isListed() ? new int[0][] : cells.classes(key);
    }

    /** The row of the group that an atom is in unless it is a single, or -1. */
    int rowOfCell(int[] atom) {
        return !isListed() && cells.covers(atom) ? rowOfCell[cells.of(atom)] : -1;
    }

    public long size(int row) {
        int cell = cellOfRow.getOrDefault(row, -1);
        return cell < 0 ? 1 : sizeOfCell[cell];
    }

    /** The row of an atom's group, or -1 if it is no candidate. */
    public int rowOf(int[] atom) {
        return isListed() || singles.indexOf(atom) >= 0 ? representatives.indexOf(atom) : rowOfCell(atom);
    }

    /** For each member of a cell's group, adds the group's value to each of its arguments' sums, which are by argument and id. */
    public void addToObjects(IntToDoubleFunction value, double[][] sums) {
        if (isListed()) {
            return;
        }
        IntToDoubleFunction byCell = cell -> rowOfCell[cell] < 0 ? 0 : value.applyAsDouble(rowOfCell[cell]);
        cells.addToObjects(byCell, sums);
        int[] atom = new int[singles.arity()];
        for (int row = 0; row < singles.size(); row++) {
            singles.copy(row, atom);
            double own = byCell.applyAsDouble(cells.of(atom));
            for (int key = 0; key < atom.length; key++) {
                sums[key][atom[key]] -= own;
            }
        }
    }

    /** Any member of a group, each as likely as the others. */
    public Member draw(int row, SplittableRandom random) {
        int[] atom = representatives.tuple(row);
        for (boolean done = !cellOfRow.containsKey(row); !done; done = singles.indexOf(atom) < 0) {
            cells.atom(cellOfRow.get(row), random.nextLong(cells.size(cellOfRow.get(row))), atom);
        }
        return new Member(IntArrayList.from(atom), row);
    }

    /** Each member of each group, with the probability that its row has. It leaps over those that are not picked. */
    public Relation pick(IntToDoubleFunction probability, SplittableRandom random) {
        var picked = new CountFactor.Builder(
                IntStream.range(0, singles.arity()).boxed().toList());
        int[] atom = new int[singles.arity()];
        for (int row = 0; row < representatives.size(); row++) {
            int cell = cellOfRow.getOrDefault(row, -1);
            long size = cell < 0 ? 1 : cells.size(cell);
            double chance = probability.applyAsDouble(row);
            for (long index = leap(chance, size, random);
                    index < size;
                    index += 1 + leap(chance, size - index, random)) {
                if (cell < 0) {
                    representatives.copy(row, atom);
                } else {
                    cells.atom(cell, index, atom);
                }
                if (cell < 0 || singles.indexOf(atom) < 0) {
                    picked.add(atom, 1);
                }
            }
        }
        return picked.build().rows();
    }

    /** The failures before the next success, which have a geometric distribution, up to a bound. */
    private static long leap(double chance, long most, SplittableRandom random) {
        return chance > 0 ? Math.min(most, (long) (Math.log1p(-random.nextDouble()) / Math.log1p(-chance))) : most;
    }

    /**
     * The members of the groups whose score is at least {@code least}, in the order of their arguments. With a limit, only the
     * best for each first argument, and those by score. It visits few members but those that it gives.
     */
    public Stream<Member> members(IntToDoubleFunction score, double least, OptionalInt limit) {
        Comparator<Member> order = limit.isEmpty()
                ? BY_ARGUMENTS
                : Comparator.<Member>comparingDouble(member -> -score.applyAsDouble(member.row()))
                        .thenComparing(BY_ARGUMENTS);
        int most = limit.orElse(Integer.MAX_VALUE);
        Map<Integer, List<Integer>> rankedCells = new HashMap<>();
        return firstArguments().boxed().flatMap(first -> {
            List<Member> found = new ArrayList<>();
            if (!isListed()) {
                addFromCells(
                        first,
                        rankedCells.computeIfAbsent(cells.firstClass(first), own -> rank(own, score, least)),
                        score,
                        most,
                        found);
            }
            addSingles(first, row -> score.applyAsDouble(row) >= least, found);
            found.sort(order);
            return found.stream().limit(most);
        });
    }

    private IntStream firstArguments() {
        if (!isListed()) {
            return cells.firstIds();
        }
        return singles.arity() == 0
                ? IntStream.of(0)
                : IntStream.range(0, singles.size())
                        .filter(row -> row == 0 || singles.get(row, 0) != singles.get(row - 1, 0))
                        .map(row -> singles.get(row, 0));
    }

    private List<Integer> rank(int firstClass, IntToDoubleFunction score, double least) {
        return cells.withFirstClass(firstClass)
                .filter(cell -> rowOfCell[cell] >= 0 && score.applyAsDouble(rowOfCell[cell]) >= least)
                .boxed()
                .sorted(Comparator.comparingDouble(cell -> -score.applyAsDouble(rowOfCell[cell])))
                .toList();
    }

    /** Stops once it has enough, and the next cell does not tie with the last. */
    private void addFromCells(
            int first, List<Integer> ranked, IntToDoubleFunction score, int most, List<Member> found) {
        int[] atom = new int[singles.arity()];
        for (int cell : ranked) {
            if (found.size() >= most
                    && score.applyAsDouble(rowOfCell[cell])
                            < score.applyAsDouble(found.get(found.size() - 1).row())) {
                return;
            }
            int before = found.size();
            for (long index = 0, width = cells.width(cell); index < width && found.size() - before < most; index++) {
                cells.atom(cell, index, atom);
                atom[0] = first;
                if (singles.indexOf(atom) < 0) {
                    found.add(new Member(IntArrayList.from(atom), rowOfCell[cell]));
                }
            }
        }
    }

    private void addSingles(int first, IntPredicate keep, List<Member> found) {
        int[] atom = new int[representatives.arity()];
        int end = atom.length == 0
                ? representatives.size()
                : representatives.seek(0, 0, representatives.size(), first + 1);
        for (int row = atom.length == 0 ? 0 : representatives.seek(0, 0, end, first); row < end; row++) {
            if (!cellOfRow.containsKey(row) && keep.test(row)) {
                representatives.copy(row, atom);
                found.add(new Member(IntArrayList.from(atom), row));
            }
        }
    }
}
