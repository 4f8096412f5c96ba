package dev.hunch.learn;

import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;

/** Candidates of one world. Those that the data marks unknown have no label. */
public record Examples(Evidence world, Atoms atoms, Labels labels) {
    public String text(int atom) {
        return atoms.text(world, atom);
    }
}
