package dev.hunch.common;

/** Hears what the library has to say while it works. Both methods do nothing by default, and may be called on its own threads. */
public interface Listener {
    /** Something that the user should know, but that does not stop the work. */
    default void note(String message) {}

    /** How far a task has come, from 0 to 1. */
    default void progress(String task, double fraction) {}
}
