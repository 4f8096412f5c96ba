/** Checks a model's names and types, and works out the declarations that it leaves out. */
@NullMarked
package dev.hunch.typing;

import org.jspecify.annotations.NullMarked;
