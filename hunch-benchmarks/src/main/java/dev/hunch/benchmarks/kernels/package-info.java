/** JMH benchmarks. Each uses the public API, on a problem in which one kernel takes most of the time. */
@NullMarked
package dev.hunch.benchmarks.kernels;

import org.jspecify.annotations.NullMarked;
