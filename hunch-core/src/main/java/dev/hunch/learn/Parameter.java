package dev.hunch.learn;

/** A learned number, the rule that has it, and which of that rule's it is. */
public record Parameter(String rule, String name, double value) {}
