/** The study of Natarajan, Tadepalli, Kunapuli and Shavlik, run again through the public API. */
@NullMarked
package dev.hunch.benchmarks.study;

import org.jspecify.annotations.NullMarked;
