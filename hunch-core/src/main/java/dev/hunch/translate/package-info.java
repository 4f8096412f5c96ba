/** A model of one family as a model of the other. */
@NullMarked
package dev.hunch.translate;

import org.jspecify.annotations.NullMarked;
