package dev.hunch.cli;

/** The forms of a command's result. */
enum Format {
    TEXT,
    JSON,
    CSV
}
