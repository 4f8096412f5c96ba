package dev.hunch.directed;

/** A probability and its complement. Each is computed by itself, so both stay accurate near 0. */
record Chance(double yes, double no) {}
