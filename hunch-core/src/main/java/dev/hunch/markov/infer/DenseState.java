package dev.hunch.markov.infer;

import dev.hunch.data.Atoms;
import dev.hunch.markov.ground.DenseClauses;
import dev.hunch.query.AtomBits;
import dev.hunch.query.BitSums;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One world under the dense clauses. A variable that is lifted counts as false. */
public final class DenseState {
    private final Component component;
    private final Atoms.Part[] parts;
    private final List<DenseClauses.Dense> clauses;
    private final int[] rows;
    private final BitSums[] roles;
    private final List<ToLongFunction<AtomBits>> weighted = new ArrayList<>();
    private final AtomBits bits;
    private final int[][] tuples;
    private final double[] changes;
    private final long @Nullable [] tally;

    /** Where this is not null, it does all the counting, and the bits stay as they were. */
    private final @Nullable Triangles triangles;

    private final int[] objects;

    /** Counts in the tally are relative to the world in which every unknown atom is false. */
    DenseState(Component component, long @Nullable [] tally) {
        this.component = component;
        this.tally = tally;
        DenseClauses dense = component.grounding().dense();
        parts = component.grounding().variables().atoms.parts().toArray(Atoms.Part[]::new);
        clauses = dense.clauses();
        rows = clauses.stream().mapToInt(DenseClauses.Dense::row).toArray();
        roles = IntStream.range(0, parts.length).mapToObj(dense::roles).toArray(BitSums[]::new);
        tuples = Arrays.stream(parts).map(part -> new int[part.atoms().arity()]).toArray(int[][]::new);
        changes = new double[clauses.size()];
        bits = dense.newWorld();
        List<DenseClauses.Triangle> own = dense.triangles();
        objects = own.isEmpty() ? new int[0] : component.objects();
        triangles =
                own.isEmpty() ? null : new Triangles(own, component.grounding().world());
        component.settledTruths().forEach(atom -> setAtom(atom, true, true));
    }

    /** The state in which the given slots of the component are taken. */
    public static DenseState of(Component component, int[] world) {
        var state = new DenseState(component, null);
        Arrays.stream(world).forEach(slot -> state.set(slot, true, false));
        return state;
    }

    /** By row: the violated groundings when the component's own atoms are all false. */
    public static long[] tally(Component component) {
        return Objects.requireNonNull(
                new DenseState(component, new long[component.grounding().rows().size()]).tally);
    }

    /** Takes or leaves a slot of the component. */
    void set(int slot, boolean taken, boolean tallied) {
        if (triangles == null) {
            setAtom(component.atomOn(slot), taken, tallied);
        } else if (objects[2 * slot] != objects[2 * slot + 1]) {
            setPair(triangles, objects[2 * slot], objects[2 * slot + 1], taken, tallied);
        }
    }

    private void setPair(Triangles counter, int a, int b, boolean truth, boolean tallied) {
        if (tally != null && tallied) {
            counter.tally(a, b, truth ? 1 : -1, rows, tally);
        }
        counter.set(a, b, truth);
    }

    private void addChanges(long[] byRow, boolean truth) {
        for (int clause = 0; clause < changes.length; clause++) {
            byRow[rows[clause]] += (long) (truth ? changes[clause] : -changes[clause]);
        }
    }

    private void setAtom(int atom, boolean truth, boolean tallied) {
        int part = partOf(atom);
        if (part < 0) {
            return;
        }
        parts[part].atoms().copy(atom - parts[part].first(), tuples[part]);
        if (triangles != null) {
            setPair(triangles, tuples[part][0], tuples[part][1], truth, tallied);
            return;
        }
        if (tally != null && tallied) {
            count(atom, part);
            addChanges(tally, truth);
        }
        bits.set(part, tuples[part], truth);
    }

    /** It is -1 for no atom, and for one that no dense clause has. */
    private int partOf(int atom) {
        int part = parts.length - 1;
        while (part >= 0 && parts[part].first() > atom) {
            part--;
        }
        return part < 0 || roles[part].isEmpty() ? -1 : part;
    }

    private void count(int atom, int part) {
        Arrays.fill(changes, 0);
        if (part >= 0) {
            bits.focus(parts[part].atoms(), atom - parts[part].first());
            roles[part].addTo(changes, bits);
        }
    }

    /** By dense clause. */
    void setCosts(long[] costs) {
        if (triangles != null) {
            triangles.setCosts(costs);
            return;
        }
        weighted.clear();
        Arrays.stream(roles).forEach(own -> weighted.add(own.weighted(costs)));
    }

    /** What it adds to the cost that the slot is taken. */
    long cost(int slot) {
        return triangles == null ? plannedCost(slot) : triangles.cost(objects[2 * slot], objects[2 * slot + 1]);
    }

    private long plannedCost(int slot) {
        int atom = component.atomOn(slot);
        int part = partOf(atom);
        if (part < 0) {
            return 0;
        }
        bits.focus(parts[part].atoms(), atom - parts[part].first());
        return weighted.get(part).applyAsLong(bits);
    }

    /** By dense clause: how many more groundings are violated when the slot is taken. The next call overwrites it. */
    public double[] changes(int slot) {
        if (triangles == null) {
            int atom = component.atomOn(slot);
            count(atom, partOf(atom));
        } else {
            triangles.count(objects[2 * slot], objects[2 * slot + 1], changes);
        }
        return changes;
    }

    /** Counts the clause's violated groundings afresh. */
    long violations(int clause) {
        return triangles == null ? bits.count(clauses.get(clause).plan()) : triangles.violations(clause);
    }

    /** Refuses a world that breaks a hard dense clause. */
    public void requirePossible(String problem, String fix) {
        for (int clause = 0; clause < clauses.size(); clause++) {
            if (clauses.get(clause).weight().isHard() && violations(clause) > 0) {
                throw clauses.get(clause)
                        .weight()
                        .place()
                        .error("in " + component.grounding().world().name() + ", " + problem, fix);
            }
        }
    }
}
