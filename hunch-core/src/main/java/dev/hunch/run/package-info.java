/** Threads and other workers, progress, cancelling and memory: what any long piece of work needs. */
@NullMarked
package dev.hunch.run;

import org.jspecify.annotations.NullMarked;
