package dev.hunch.data;

/** What a line of data says of an atom. */
public enum Truth {
    TRUE,
    FALSE,
    UNKNOWN
}
