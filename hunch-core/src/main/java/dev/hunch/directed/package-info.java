/** Combining rules, learners and inference for FOCI models. */
@NullMarked
package dev.hunch.directed;

import org.jspecify.annotations.NullMarked;
