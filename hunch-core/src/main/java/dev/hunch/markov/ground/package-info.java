/** Clauses and evidence to a ground network. */
@NullMarked
package dev.hunch.markov.ground;

import org.jspecify.annotations.NullMarked;
