/** Discrete variables with costs, their exact solution, and the statistics of samplers. Both families use it. */
@NullMarked
package dev.hunch.network;

import org.jspecify.annotations.NullMarked;
