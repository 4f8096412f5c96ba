package dev.hunch.benchmarks;

import java.util.List;

/** Wall time, and peak resident memory, which is NaN if it was not measured. */
record Cost(double seconds, double megabytes) {
    static final Cost NONE = new Cost(0, 0);

    /** The cost of one command after another. */
    Cost then(Cost next) {
        return new Cost(seconds + next.seconds, Math.max(megabytes, next.megabytes));
    }

    /** The median time and the highest peak. */
    static Cost typical(List<Cost> runs) {
        double[] times = runs.stream().mapToDouble(Cost::seconds).sorted().toArray();
        return new Cost(
                (times[(times.length - 1) / 2] + times[times.length / 2]) / 2,
                runs.stream().reduce(NONE, Cost::then).megabytes);
    }
}
