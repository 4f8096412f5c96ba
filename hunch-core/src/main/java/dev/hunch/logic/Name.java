package dev.hunch.logic;

import dev.hunch.text.Place;

/** A name as the model writes it. */
public record Name(String text, Place place) {}
