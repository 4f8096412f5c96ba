/** Predicates that follow from others: definitions, similarities and aggregators. */
@NullMarked
package dev.hunch.derive;

import org.jspecify.annotations.NullMarked;
