package dev.hunch.markov.clausal;

import dev.hunch.logic.Clause;

/** A clause whose weight is {@code coefficient} times the model's weight with the index {@code weight}. */
public record Feature(Clause clause, int weight, double coefficient) {}
