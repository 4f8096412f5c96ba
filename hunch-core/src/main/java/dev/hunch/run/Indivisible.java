package dev.hunch.run;

import dev.hunch.common.Note;

/** A method needs all the worlds in one process, and they have been dealt out. The task then starts again by itself. */
public final class Indivisible extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** @param method is named as the subject of a sentence */
    public Indivisible(String method) {
        super(method + " cannot be spread over a cluster, so this runs on the driver alone");
    }

    public Note note() {
        return new Note(Note.Kind.SETTINGS, String.valueOf(getMessage()));
    }
}
