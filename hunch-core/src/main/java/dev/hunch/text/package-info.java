/** Source text, places in it, and the wording of diagnostics. */
@NullMarked
package dev.hunch.text;

import org.jspecify.annotations.NullMarked;
