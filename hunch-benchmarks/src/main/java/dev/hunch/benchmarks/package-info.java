/** Synthetic data for the examples and for measurements. Not published. */
@NullMarked
package dev.hunch.benchmarks;

import org.jspecify.annotations.NullMarked;
