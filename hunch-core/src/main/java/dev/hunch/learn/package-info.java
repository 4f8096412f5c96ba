/** What the families share: examples, weighted rows, and the learner and predictor contracts. */
@NullMarked
package dev.hunch.learn;

import org.jspecify.annotations.NullMarked;
