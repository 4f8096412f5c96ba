/** Types, predicates, statements and clauses: immutable values that know their place in the source. */
@NullMarked
package dev.hunch.logic;

import org.jspecify.annotations.NullMarked;
