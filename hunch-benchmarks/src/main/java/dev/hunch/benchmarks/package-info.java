/** Synthetic data for the examples, and the measurement of whole commands. Not published. */
@NullMarked
package dev.hunch.benchmarks;

import org.jspecify.annotations.NullMarked;
