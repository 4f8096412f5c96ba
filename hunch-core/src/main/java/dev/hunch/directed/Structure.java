package dev.hunch.directed;

import dev.hunch.logic.Statement;
import java.util.List;

/**
 * The shape of a directed model. A vector of parameters holds the statements' tables, one after another, and then their
 * weights. A row of counts has the layout of the tables.
 */
final class Structure {
    private final OuterRule outer;
    private final InnerRule[] inner;
    private final int[] starts;

    Structure(List<Statement> statements, OuterRule outer) {
        this.outer = outer;
        inner = statements.stream()
                .map(statement -> CombiningRules.inner(statement.innerRule()))
                .toArray(InnerRule[]::new);
        starts = new int[inner.length + 1];
        for (int s = 0; s < inner.length; s++) {
            starts[s + 1] = starts[s] + statements.get(s).rows();
        }
    }

    OuterRule outer() {
        return outer;
    }

    InnerRule inner(int statement) {
        return inner[statement];
    }

    int statements() {
        return inner.length;
    }

    int entries() {
        return starts[inner.length];
    }

    int parameters() {
        return entries() + inner.length;
    }

    int tableStart(int statement) {
        return starts[statement];
    }

    int tableEnd(int statement) {
        return starts[statement + 1];
    }

    int weightIndex(int statement) {
        return entries() + statement;
    }

    double instances(int statement, double[] counts) {
        double instances = 0;
        for (int entry = starts[statement]; entry < starts[statement + 1]; entry++) {
            instances += counts[entry];
        }
        return instances;
    }

    /** Applies the inner rules to a row of counts, and says whether any statement has an instance. */
    boolean vote(double[] counts, double[] parameters, Votes votes) {
        votes.clear();
        for (int s = 0; s < inner.length; s++) {
            double instances = instances(s, counts);
            if (instances > 0) {
                Chance chance = inner[s].combine(counts, parameters, starts[s], starts[s + 1], instances);
                votes.add(s, instances, parameters[weightIndex(s)], chance);
            }
        }
        return votes.size > 0;
    }
}
