/** A comparison or a study as one page of HTML. */
@NullMarked
package dev.hunch.report;

import org.jspecify.annotations.NullMarked;
