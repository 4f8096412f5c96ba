package dev.hunch.markov.ground;

import com.carrotsearch.hppc.IntArrayList;
import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Schema;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The unknown atoms of a world, as variables. An atom by itself has two slots, false and then true. A block has one
 * for each atom that may be its true one.
 */
public final class Variables {
    /** In place of a slot: an atom whose block has another atom that the evidence makes true. */
    public static final int FALSE = -1;

    private final Atoms atoms;
    private final int asked;
    private final Map<String, Atoms.Part> parts = new HashMap<>();
    private final int[] slotOfAtom;
    private final int[] atomOfSlot;
    private final int[] firstSlot;

    /** The atoms that are asked about keep their numbers. The evidence's own unknown atoms follow, to be summed out. */
    Variables(Schema schema, Evidence world, Atoms targets) {
        Atoms all = targets;
        for (Predicate predicate : schema.predicates()) {
            Relation hidden = world.unknown().get(predicate.name());
            all = hidden == null ? all : all.plus(predicate, hidden);
        }
        atoms = all;
        asked = targets.size();
        slotOfAtom = new int[atoms.size()];
        var first = IntArrayList.from(0);
        for (Atoms.Part part : atoms.parts()) {
            if (part.atoms().size() > 0) {
                parts.put(part.predicate().name(), part);
            }
            if (part.predicate().isBlock()) {
                addBlocks(part, world.relation(part.predicate().name()), first);
            } else {
                for (int row = 0; row < part.atoms().size(); row++) {
                    slotOfAtom[part.first() + row] = last(first) + 1;
                    first.add(Math.addExact(last(first), 2));
                }
            }
        }
        firstSlot = first.toArray();
        atomOfSlot = new int[last(first)];
        Arrays.fill(atomOfSlot, -1);
        for (int atom = 0; atom < slotOfAtom.length; atom++) {
            if (slotOfAtom[atom] != FALSE) {
                atomOfSlot[slotOfAtom[atom]] = atom;
            }
        }
    }

    private void addBlocks(Atoms.Part part, Relation truths, IntArrayList first) {
        int[] key = part.predicate().blockKey();
        Relation settled = truths.project(key).relation();
        Relation.Sorted blocks = part.atoms().project(key);
        int[] sizes = new int[blocks.relation().size()];
        for (int row = 0; row < part.atoms().size(); row++) {
            sizes[blocks.rowOf(row)]++;
        }
        int[] next = new int[sizes.length];
        int[] tuple = new int[key.length];
        for (int block = 0; block < sizes.length; block++) {
            blocks.relation().copy(block, tuple);
            next[block] = settled.indexOf(tuple) < 0 ? last(first) : FALSE;
            if (next[block] != FALSE) {
                first.add(last(first) + sizes[block]);
            }
        }
        for (int row = 0; row < part.atoms().size(); row++) {
            int block = blocks.rowOf(row);
            slotOfAtom[part.first() + row] = next[block] == FALSE ? FALSE : next[block]++;
        }
    }

    private static int last(IntArrayList list) {
        return list.get(list.size() - 1);
    }

    public Atoms atoms() {
        return atoms;
    }

    /** The number of atoms that are asked about. */
    public int asked() {
        return asked;
    }

    /** The slot on which the atom is true, or {@link #FALSE}. */
    public int slotOf(int atom) {
        return slotOfAtom[atom];
    }

    /** The atom that is true on a slot, or -1 for the false slot of an atom by itself. */
    public int atomOf(int slot) {
        return atomOfSlot[slot];
    }

    /** The predicate's unknown atoms, if it has any. */
    Atoms.@Nullable Part of(String predicate) {
        return parts.get(predicate);
    }

    /** The predicates that have unknown atoms. */
    Set<String> open() {
        return parts.keySet();
    }

    int[] firstSlots() {
        return Arrays.copyOf(firstSlot, firstSlot.length);
    }
}
