/** Worlds: constants interned to ints, relations as sorted int columns, and a reader for each format. */
@NullMarked
package dev.hunch.data;

import org.jspecify.annotations.NullMarked;
