/** Hunch's command line on Apache Spark. It only carries work to and fro: all that is worked out is the engine's. */
@NullMarked
package dev.hunch.spark;

import org.jspecify.annotations.NullMarked;
