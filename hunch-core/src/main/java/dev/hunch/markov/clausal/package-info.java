/** Formulas to weighted clauses, and learned weights back to formulas. */
@NullMarked
package dev.hunch.markov.clausal;

import org.jspecify.annotations.NullMarked;
