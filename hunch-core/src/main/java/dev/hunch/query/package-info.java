/** Joins and grouped counts over a world. Both families ground through this package. */
@NullMarked
package dev.hunch.query;

import org.jspecify.annotations.NullMarked;
