package dev.hunch.logic;

import dev.hunch.text.Place;

/** An argument of an atom, or a side of a comparison. */
public sealed interface Term {
    String text();

    Place place();

    record Variable(String text, Place place) implements Term {}

    /** A constant, spelt as the data spells it: a quoted string keeps its quotes. */
    record Constant(String text, Place place) implements Term {}
}
