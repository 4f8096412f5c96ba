package dev.hunch.directed.infer;

import dev.hunch.directed.combine.Chance;
import dev.hunch.directed.combine.Combiner;
import dev.hunch.directed.ground.Instances;

/** The instances of one variable under noisy-or, each of which may make it true whatever the others do. */
final class Causes {
    private final int variable;
    private final Instances instances;
    private final Combiner combiner;
    private final int[] levels;

    /** It reads the levels as they are at each call. */
    Causes(int variable, Instances instances, Combiner combiner, int[] levels) {
        this.variable = variable;
        this.instances = instances;
        this.combiner = combiner;
        this.levels = levels;
    }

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
