package dev.hunch.markov.train;

/** Where a search for weights ended, in the coordinates of its basis. The value is NaN if it would take sampling. */
@SuppressWarnings("ArrayRecordComponent")
record Outcome(double[] z, double value, int iterations, boolean converged) {}
