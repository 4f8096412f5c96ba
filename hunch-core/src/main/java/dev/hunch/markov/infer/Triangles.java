package dev.hunch.markov.infer;

import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.logic.Predicate;
import dev.hunch.markov.ground.DenseClauses;
import java.util.Arrays;
import java.util.List;

/**
 * Counts for dense clauses that only relate three objects in pairs, as transitivity does, several times as fast as a general
 * plan. The groundings that hang on R(a, b) differ in their third object. So each count is a sum of multiples of nine
 * <em>measures</em>: how many objects a row of a shares with a row of b, how many each of the four rows has, and 1.
 */
final class Triangles {
    /** Rows 0 and 1 are a's, outward and inward, and 2 and 3 are b's. The measures are the four pairs, the four rows, and 1. */
    private static final int ROWS = 4;

    private static final int ONE = 8;

    private final int size;
    private final int words;

    /** For each object, its outward row and its inward one. Each is followed by its number of ones, and has no own bit. */
    private final long[] bits;

    /** For each object, where in its rows the words that have ever had a one begin, and where they end. */
    private final int[] spans;

    /** By clause: the multiples for the groundings that a true atom violates, less those that a false one does. */
    private final long[][] changes;

    /** By clause: the multiples for the groundings that the atom violates as the first literal, if that is false. */
    private final long[][] firsts;

    private final List<DenseClauses.Triangle> clauses;
    private final boolean[] used = new boolean[ROWS];
    private final long[] measures = new long[ONE];
    private final long[] costs = new long[ONE + 1];

    /** The pair that the measures are of, as a · size + b, while they hold. An atom's own value is no part of them. */
    private long measured = -1;

    /** Starts in the world where every unknown atom is false. */
    Triangles(List<DenseClauses.Triangle> clauses, Evidence world) {
        this.clauses = clauses;
        Predicate relation = clauses.get(0).part().predicate();
        size = world.domain(relation.types().get(0)).size();
        words = (size + 63) >> 6;
        bits = new long[2 * size * (words + 1)];
        spans = new int[2 * size];
        Arrays.setAll(spans, i -> i % 2 == 0 ? words : 0);
        changes = new long[clauses.size()][ONE + 1];
        firsts = new long[clauses.size()][ONE + 1];
        for (int clause = 0; clause < changes.length; clause++) {
            List<DenseClauses.Side> sides = clauses.get(clause).sides();
            add(firsts[clause], sides, sides.get(0), 1);
            for (DenseClauses.Side side : sides) {
                add(changes[clause], sides, side, side.positive() ? -1 : 1);
            }
        }
        Relation facts = world.relation(relation.name());
        for (int row = 0; row < facts.size(); row++) {
            set(facts.get(row, 0), facts.get(row, 1), true);
        }
    }

    /** The other two literals are false where x·y is 1, with x a bit of a's row or 1 less that bit, and y the same for b. */
    private void add(long[] multiples, List<DenseClauses.Side> sides, DenseClauses.Side own, int sign) {
        DenseClauses.Side atA = beside(sides, own, own.from());
        DenseClauses.Side atB = beside(sides, own, own.to());
        int rowA = atA.from() == own.from() ? 0 : 1;
        int rowB = atB.from() == own.to() ? 0 : 1;
        long constantA = atA.positive() ? 1 : 0;
        long constantB = atB.positive() ? 1 : 0;
        long slopeA = 1 - 2 * constantA;
        long slopeB = 1 - 2 * constantB;
        used[2 * rowA + rowB] = true;
        multiples[2 * rowA + rowB] += sign * slopeA * slopeB;
        multiples[ROWS + rowA] += sign * slopeA * constantB;
        multiples[ROWS + 2 + rowB] += sign * constantA * slopeB;
        multiples[ONE] += sign * constantA * constantB * (size - 2);
    }

    private static DenseClauses.Side beside(List<DenseClauses.Side> sides, DenseClauses.Side own, int corner) {
        return sides.stream()
                .filter(side -> !side.equals(own) && (side.from() == corner || side.to() == corner))
                .findFirst()
                .orElseThrow();
    }

    private int row(int object, int inward) {
        return (2 * object + inward) * (words + 1);
    }

    private long bit(int row, int object) {
        return (bits[row + (object >> 6)] >>> object) & 1;
    }

    void set(int a, int b, boolean truth) {
        int out = row(a, 0);
        int in = row(b, 1);
        if (a != b && (bit(out, b) == 1) != truth) {
            bits[out + (b >> 6)] ^= 1L << b;
            bits[in + (a >> 6)] ^= 1L << a;
            bits[out + words] += truth ? 1 : -1;
            bits[in + words] += truth ? 1 : -1;
            widen(a, b >> 6);
            widen(b, a >> 6);
            measured = measured == (long) a * size + b ? measured : -1;
        }
    }

    private void widen(int object, int word) {
        spans[2 * object] = Math.min(spans[2 * object], word);
        spans[2 * object + 1] = Math.max(spans[2 * object + 1], word + 1);
    }

    private long shared(int first, int second, int from, int to) {
        int both = 0;
        for (int i = from; i < to; i++) {
            both += Long.bitCount(bits[first + i] & bits[second + i]);
        }
        return both;
    }

    private void measure(int a, int b) {
        measured = (long) a * size + b;
        int outA = row(a, 0);
        int inA = row(a, 1);
        int outB = row(b, 0);
        int inB = row(b, 1);
        long forth = bit(outA, b);
        long back = bit(inA, b);
        int from = Math.max(spans[2 * a], spans[2 * b]);
        int to = Math.min(spans[2 * a + 1], spans[2 * b + 1]);
        measures[0] = used[0] ? shared(outA, outB, from, to) : 0;
        measures[1] = used[1] ? shared(outA, inB, from, to) : 0;
        measures[2] = used[2] ? shared(inA, outB, from, to) : 0;
        measures[3] = used[3] ? shared(inA, inB, from, to) : 0;
        measures[ROWS] = bits[outA + words] - forth;
        measures[ROWS + 1] = bits[inA + words] - back;
        measures[ROWS + 2] = bits[outB + words] - back;
        measures[ROWS + 3] = bits[inB + words] - forth;
    }

    private long times(long[] by) {
        return by[0] * measures[0]
                + by[1] * measures[1]
                + by[2] * measures[2]
                + by[3] * measures[3]
                + by[4] * measures[4]
                + by[5] * measures[5]
                + by[6] * measures[6]
                + by[7] * measures[7]
                + by[ONE];
    }

    /** By clause. A sum may wrap around on the way, but ends where a cost fits. */
    void setCosts(long[] byClause) {
        Arrays.fill(costs, 0);
        for (int clause = 0; clause < byClause.length; clause++) {
            for (int i = 0; i < costs.length; i++) {
                costs[i] += byClause[clause] * changes[clause][i];
            }
        }
    }

    /** What it adds to the cost that R(a, b) is true. */
    long cost(int a, int b) {
        if (a == b) {
            return 0;
        }
        measure(a, b);
        return times(costs);
    }

    /** Gives, by clause, how many more groundings are violated when R(a, b) is true. */
    void count(int a, int b, double[] byClause) {
        measure(a, b);
        for (int clause = 0; clause < byClause.length; clause++) {
            byClause[clause] = a == b ? 0 : (double) times(changes[clause]);
        }
    }

    /** Adds a multiple of those counts to each clause's row of a tally. */
    void tally(int a, int b, int sign, int[] rows, long[] byRow) {
        if (measured != (long) a * size + b) {
            measure(a, b);
        }
        for (int clause = 0; a != b && clause < rows.length; clause++) {
            byRow[rows[clause]] += sign * times(changes[clause]);
        }
    }

    long violations(int clause) {
        long falsifying = clauses.get(clause).sides().get(0).positive() ? 0 : 1;
        long violations = 0;
        for (int a = 0; a < size; a++) {
            for (int b = 0; b < size; b++) {
                if (a != b && bit(row(a, 0), b) == falsifying) {
                    measure(a, b);
                    violations += times(firsts[clause]);
                }
            }
        }
        return violations;
    }
}
