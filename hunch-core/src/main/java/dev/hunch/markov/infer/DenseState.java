package dev.hunch.markov.infer;

import static java.util.Objects.requireNonNull;

import dev.hunch.data.Atoms;
import dev.hunch.markov.ground.DenseClauses;
import dev.hunch.query.BitWorld;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One world under the dense clauses. A variable that is lifted counts as false. */
public final class DenseState {
    private final Component component;
    private final List<Atoms.Part> parts;
    private final List<DenseClauses.Dense> clauses;
    private final DenseClauses.Role[][] roles;
    private final BitWorld bits;
    private final int[][] tuples;
    private final long @Nullable [] tally;

    /** Counts in the tally are relative to the world in which every unknown atom is false. */
    DenseState(Component component, long @Nullable [] tally) {
        this.component = component;
        this.tally = tally;
        DenseClauses dense = component.grounding().dense();
        parts = component.grounding().variables().atoms().parts();
        clauses = dense.clauses();
        roles = IntStream.range(0, parts.size())
                .mapToObj(part -> dense.roles(part).toArray(DenseClauses.Role[]::new))
                .toArray(DenseClauses.Role[][]::new);
        tuples = parts.stream().map(part -> new int[part.atoms().arity()]).toArray(int[][]::new);
        bits = dense.newWorld();
        component.settledTruths().forEach(atom -> setAtom(atom, true));
    }

    /** The state in which the given slots of the component are taken. */
    public static DenseState of(Component component, int[] world) {
        var state = new DenseState(component, null);
        Arrays.stream(world).forEach(slot -> state.set(slot, true));
        return state;
    }

    /** By row: the violated groundings when the component's own atoms are all false. */
    public static long[] tally(Component component) {
        return requireNonNull(
                new DenseState(component, new long[component.grounding().rows().size()]).tally);
    }

    /** Takes or leaves a slot of the component. */
    void set(int slot, boolean taken) {
        if (component.atomOn(slot) >= 0) {
            setAtom(component.atomOn(slot), taken);
        }
    }

    private void setAtom(int atom, boolean truth) {
        int part = focus(atom);
        if (part < 0) {
            return;
        }
        for (int i = 0; tally != null && i < roles[part].length; i++) {
            DenseClauses.Role role = roles[part][i];
            tally[clauses.get(role.clause()).row()] += (role.positive() == truth ? -1 : 1) * bits.count(role.plan());
        }
        parts.get(part).atoms().copy(atom - parts.get(part).first(), tuples[part]);
        bits.set(part, tuples[part], truth);
    }

    /** Returns the atom's part, or -1 if no dense clause has it. */
    private int focus(int atom) {
        int part = roles.length - 1;
        while (part >= 0 && parts.get(part).first() > atom) {
            part--;
        }
        if (part < 0 || roles[part].length == 0) {
            return -1;
        }
        bits.focus(parts.get(part).atoms(), atom - parts.get(part).first());
        return part;
    }

    /** What it adds to the cost that the slot is taken. The clauses' costs start at {@code first}. */
    long cost(int slot, long[] costs, int first) {
        int part = focus(component.atomOn(slot));
        long cost = 0;
        for (int i = 0; part >= 0 && i < roles[part].length; i++) {
            DenseClauses.Role role = roles[part][i];
            cost += (role.positive() ? -1 : 1) * costs[first + role.clause()] * bits.count(role.plan());
        }
        return cost;
    }

    /** By dense clause: how many more groundings are violated when the slot is taken. */
    public long[] changes(int slot) {
        int part = focus(component.atomOn(slot));
        long[] changes = new long[clauses.size()];
        for (int i = 0; part >= 0 && i < roles[part].length; i++) {
            changes[roles[part][i].clause()] +=
                    (roles[part][i].positive() ? -1 : 1) * bits.count(roles[part][i].plan());
        }
        return changes;
    }

    /** Counts the clause's violated groundings afresh. */
    long violations(int clause) {
        return bits.count(clauses.get(clause).plan());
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
