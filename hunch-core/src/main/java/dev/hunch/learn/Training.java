package dev.hunch.learn;

/** A grounding, and the labels of its atoms that learning may see. */
public record Training<G>(G grounding, Labels labels) {}
