/** Folds and metrics. Sees a learner and a predictor, never a family. */
@NullMarked
package dev.hunch.evaluate;

import org.jspecify.annotations.NullMarked;
