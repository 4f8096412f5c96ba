package dev.hunch.logic;

/** Whose rules a file is read by. */
public enum Compatibility {
    HUNCH,
    /** Bare constants in data do not start in lower case, and a decimal constant is cut to its integer part. */
    ALCHEMY
}
