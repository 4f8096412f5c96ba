package dev.hunch.markov.train;

import com.carrotsearch.hppc.DoubleArrayList;

/** Where a search for weights ended, in the coordinates of its basis. The value is NaN if it would take sampling. */
record Outcome(DoubleArrayList position, double value, int iterations, boolean converged) {
    static Outcome of(double[] z, double value, int iterations, boolean converged) {
        return new Outcome(DoubleArrayList.from(z), value, iterations, converged);
    }

    double[] z() {
        return position.toArray();
    }
}
