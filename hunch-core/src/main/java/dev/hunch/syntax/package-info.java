/** Model text to {@code logic} and back. */
@NullMarked
package dev.hunch.syntax;

import org.jspecify.annotations.NullMarked;
