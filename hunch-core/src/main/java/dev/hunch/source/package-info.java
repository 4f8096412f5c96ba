/** Where worlds come from: a reader for each format, behind {@link dev.hunch.source.WorldSource}. */
@NullMarked
package dev.hunch.source;

import org.jspecify.annotations.NullMarked;
