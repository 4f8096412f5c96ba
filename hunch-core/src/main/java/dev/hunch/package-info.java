/** The Java API. Start at {@link dev.hunch.Hunch}. */
@NullMarked
package dev.hunch;

import org.jspecify.annotations.NullMarked;
