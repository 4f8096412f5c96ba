/** Minimisation of a plain objective in a box. Knows nothing of logic. */
@NullMarked
package dev.hunch.optimize;

import org.jspecify.annotations.NullMarked;
