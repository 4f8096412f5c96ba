/** Ground networks, inference and weight learning for Markov logic. */
@NullMarked
package dev.hunch.markov;

import org.jspecify.annotations.NullMarked;
