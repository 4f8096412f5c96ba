/** The values that the API shares with the engine: settings, the listener, metrics and errors. */
@NullMarked
package dev.hunch.common;

import org.jspecify.annotations.NullMarked;
