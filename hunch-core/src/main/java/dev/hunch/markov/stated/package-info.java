/** Stated probabilities and soft evidence, which become weights of an ordinary network. */
@NullMarked
package dev.hunch.markov.stated;

import org.jspecify.annotations.NullMarked;
