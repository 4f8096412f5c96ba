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

    /** The length of an object's part of the bits. */
    private final int stride;

    /** For each object, the words of its outward row and its inward one in turn, and then their numbers of ones. No row has its own bit. */
    private final long[] bits;

    /** For each object, where in its part the words that have ever had a one begin, and where they end. */
    private final int[] spans;

    /** By clause: the multiples for the groundings that a true atom violates, less those that a false one does. */
    private final long[][] changes;

    /** By clause: the multiples for the groundings that the atom violates as the first literal, if that is false. */
    private final long[][] firsts;

    private final List<DenseClauses.Triangle> clauses;
    private final long[] measures = new long[ONE];
    private final long[] costs = new long[ONE + 1];

    /** The pair that the measures are of, as a · size + b, while they hold. An atom's own value is no part of them. */
    private long measured = -1;

    private Triangles(List<DenseClauses.Triangle> clauses, int size, Relation facts) {
        this.clauses = clauses;
        this.size = size;
        stride = 2 * ((size + 63) >> 6) + 2;
        bits = new long[size * stride];
        spans = new int[2 * size];
        Arrays.setAll(spans, i -> i % 2 == 0 ? stride : 0);
        changes = new long[clauses.size()][ONE + 1];
        firsts = new long[clauses.size()][ONE + 1];
        for (int clause = 0; clause < changes.length; clause++) {
            List<DenseClauses.Side> sides = clauses.get(clause).sides();
            add(firsts[clause], sides, sides.get(0), 1);
            for (DenseClauses.Side side : sides) {
                add(changes[clause], sides, side, side.positive() ? -1 : 1);
            }
        }
        for (int row = 0; row < facts.size(); row++) {
            set(facts.get(row, 0), facts.get(row, 1), true);
        }
    }

    /** In the world where every unknown atom is false. */
    static Triangles of(List<DenseClauses.Triangle> clauses, Evidence world) {
        Predicate relation = clauses.get(0).part().predicate();
        return new Triangles(clauses, world.domain(relation.types().get(0)).size(), world.relation(relation.name()));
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

    private int word(int object, int other) {
        return object * stride + 2 * (other >> 6);
    }

    private long bit(int a, int b) {
        return (bits[word(a, b)] >>> b) & 1;
    }

    void set(int a, int b, boolean truth) {
        if (a != b && (bit(a, b) == 1) != truth) {
            bits[word(a, b)] ^= 1L << b;
            bits[word(b, a) + 1] ^= 1L << a;
            bits[(a + 1) * stride - 2] += truth ? 1 : -1;
            bits[(b + 1) * stride - 1] += truth ? 1 : -1;
            widen(a, b);
            widen(b, a);
            measured = measured == (long) a * size + b ? measured : -1;
        }
    }

    private void widen(int object, int other) {
        spans[2 * object] = Math.min(spans[2 * object], 2 * (other >> 6));
        spans[2 * object + 1] = Math.max(spans[2 * object + 1], 2 * (other >> 6) + 2);
    }

    /** One loop takes all four pairs of rows, since rows are short and a loop costs more to enter than to run. */
    private void measure(int a, int b) {
        if (measured == (long) a * size + b) {
            return;
        }
        measured = (long) a * size + b;
        int atA = a * stride;
        int atB = b * stride;
        int outOut = 0;
        int outIn = 0;
        int inOut = 0;
        int inIn = 0;
        int end = Math.min(spans[2 * a + 1], spans[2 * b + 1]);
        for (int i = Math.max(spans[2 * a], spans[2 * b]); i < end; i += 2) {
            outOut += Long.bitCount(bits[atA + i] & bits[atB + i]);
            outIn += Long.bitCount(bits[atA + i] & bits[atB + i + 1]);
            inOut += Long.bitCount(bits[atA + i + 1] & bits[atB + i]);
            inIn += Long.bitCount(bits[atA + i + 1] & bits[atB + i + 1]);
        }
        atA += stride - 2;
        atB += stride - 2;
        long forth = bit(a, b);
        long back = bit(b, a);
        measures[0] = outOut;
        measures[1] = outIn;
        measures[2] = inOut;
        measures[3] = inIn;
        measures[ROWS] = bits[atA] - forth;
        measures[ROWS + 1] = bits[atA + 1] - back;
        measures[ROWS + 2] = bits[atB] - back;
        measures[ROWS + 3] = bits[atB + 1] - forth;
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
        measure(a, b);
        for (int clause = 0; a != b && clause < rows.length; clause++) {
            byRow[rows[clause]] += sign * times(changes[clause]);
        }
    }

    long violations(int clause) {
        long falsifying = clauses.get(clause).sides().get(0).positive() ? 0 : 1;
        long violations = 0;
        for (int a = 0; a < size; a++) {
            for (int b = 0; b < size; b++) {
                if (a != b && bit(a, b) == falsifying) {
                    measure(a, b);
                    violations += times(firsts[clause]);
                }
            }
        }
        return violations;
    }
}
