package dev.hunch.common;

import java.io.Serializable;

/**
 * Something that the user should know, but that does not stop the work.
 *
 * @param place what it is about: a file and line, a world's name, or the empty string
 */
public record Note(Kind kind, String place, String text) implements Serializable {
    /** What a note is about. Later releases may add kinds. */
    public enum Kind {
        /** How the data was read, or a likely slip in it. */
        DATA,
        /** How the model was read or translated, or a likely slip in it. */
        MODEL,
        /** What a setting does here, where that may surprise. */
        SETTINGS,
        /** How the search for a model's numbers went. */
        LEARNING,
        /** How the probabilities were found. */
        INFERENCE,
        /** A reason to doubt a result, or not to wait for it. */
        WARNING
    }

    /** A note on no place. */
    public Note(Kind kind, String text) {
        this(kind, "", text);
    }

    /** The place and the text, as the command line shows them. */
    @Override
    public String toString() {
        return place.isEmpty() ? text : place + ": " + text;
    }
}
