package dev.hunch.learn;

import dev.hunch.run.Lazy;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;

/** The most probable value of each many-valued variable. Of values that tie, it is the first in the order of the atoms. */
public final class BestValues {
    private final Examples world;
    private final Supplier<int[]> byAtom;

    public BestValues(Examples world, Marginals marginals) {
        this.world = world;
        byAtom = new Lazy<>(() -> find(world.atoms().variables(), marginals));
    }

    private static int[] find(int[] variableOf, Marginals marginals) {
        int[] best = new int[variableOf.length];
        Arrays.fill(best, -1);
        for (int atom = 0; atom < variableOf.length; atom++) {
            int leader = best[variableOf[atom]];
            if (leader < 0 || marginals.probability(atom) > marginals.probability(leader)) {
                best[variableOf[atom]] = atom;
            }
        }
        return Arrays.stream(variableOf).map(variable -> best[variable]).toArray();
    }

    public Examples examples() {
        return world;
    }

    /** Empty unless the atom's target is many-valued. */
    public Optional<Examples.Candidate> of(int atom) {
        return world.atoms().partOf(atom).predicate().isBlock()
                ? Optional.of(world.candidate(byAtom.get()[atom]))
                : Optional.empty();
    }
}
