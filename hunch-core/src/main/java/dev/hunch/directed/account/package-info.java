/** A learned model's statements in words, for a reader. */
@NullMarked
package dev.hunch.directed.account;

import org.jspecify.annotations.NullMarked;
