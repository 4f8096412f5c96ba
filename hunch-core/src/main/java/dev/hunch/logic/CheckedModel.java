package dev.hunch.logic;

/** A model whose names and types are checked. */
public sealed interface CheckedModel permits FociModel, MarkovModel {
    Schema schema();
}
