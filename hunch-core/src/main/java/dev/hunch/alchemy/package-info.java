/** Alchemy's two programs, with its rules for evidence and queries. Exported to the command line alone. */
@NullMarked
package dev.hunch.alchemy;

import org.jspecify.annotations.NullMarked;
