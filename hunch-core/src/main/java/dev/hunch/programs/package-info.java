/** Translates the directed languages of other tools into FOCI: ProbLog, Bayesian logic programs, and Primula's networks. */
@NullMarked
package dev.hunch.programs;

import org.jspecify.annotations.NullMarked;
