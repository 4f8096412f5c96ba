/** Weight learning for Markov logic. */
@NullMarked
package dev.hunch.markov.train;

import org.jspecify.annotations.NullMarked;
