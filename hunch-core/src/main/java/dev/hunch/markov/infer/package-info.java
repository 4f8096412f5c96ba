/** Exact and approximate inference on a ground network. */
@NullMarked
package dev.hunch.markov.infer;

import org.jspecify.annotations.NullMarked;
