package dev.hunch.query;

import dev.hunch.data.Evidence;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Term;
import java.util.Arrays;
import java.util.List;

/** Turns bindings of some variables into the ids of an atom's arguments. */
public final class Arguments {
    /** By argument: the variable that gives it, or -1 for a constant. */
    private final int[] columns;

    private final int[] tuple;

    public Arguments(List<Term> terms, List<String> types, Evidence world, List<String> names) {
        columns = new int[terms.size()];
        tuple = new int[columns.length];
        for (int i = 0; i < columns.length; i++) {
            Term term = terms.get(i);
            columns[i] = term instanceof Term.Variable ? names.indexOf(term.text()) : -1;
            if (!(term instanceof Term.Variable)) {
                tuple[i] = world.domain(types.get(i)).id(term.text());
            } else if (columns[i] < 0) {
                throw new IllegalArgumentException(term.text() + " is not bound");
            }
        }
    }

    public Arguments(Atom atom, Schema schema, Evidence world, List<String> names) {
        this(atom.terms(), schema.predicate(atom.predicate()).types(), world, names);
    }

    /** The next call overwrites the array. */
    public int[] of(int[] binding) {
        for (int i = 0; i < columns.length; i++) {
            if (columns[i] >= 0) {
                tuple[i] = binding[columns[i]];
            }
        }
        return tuple;
    }

    /** Binds the atom's variables so that it has the given ids, and says whether that can be done. */
    public boolean bind(int[] ids, int[] binding) {
        for (int i = 0; i < columns.length; i++) {
            if (columns[i] >= 0) {
                binding[columns[i]] = ids[i];
            }
        }
        return Arrays.equals(of(binding), ids);
    }
}
