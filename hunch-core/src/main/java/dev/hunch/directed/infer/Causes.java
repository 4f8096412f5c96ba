package dev.hunch.directed.infer;

import dev.hunch.directed.combine.Chance;
import dev.hunch.directed.combine.Combiner;
import dev.hunch.directed.ground.Instances;

/**
 * The instances of one variable under noisy-or, each of which may make it true whatever the others do.
 * It reads the levels as they are at each call.
 */
@SuppressWarnings("ArrayRecordComponent")
record Causes(int variable, Instances instances, Combiner combiner, int[] levels) {
    /** The chance from all the instances that read no variable. */
    Chance leak() {
        return combiner.causedBy(instances.knownCounts(variable));
    }

    /** The others. */
    int[] open() {
        return instances.storedOf(variable);
    }

    int[] parents(int instance) {
        return instances.parentsOf(instance);
    }

    Chance chance(int instance) {
        return combiner.causedBy(instances.countsOf(instance, levels));
    }
}
