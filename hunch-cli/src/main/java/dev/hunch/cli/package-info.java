/** The {@code hunch} command: options, output formats, exit statuses. */
@NullMarked
package dev.hunch.cli;

import org.jspecify.annotations.NullMarked;
