package dev.hunch.directed.infer;

import dev.hunch.directed.combine.Combiner;
import dev.hunch.directed.combine.Counts;
import dev.hunch.directed.ground.DenseStatements;
import dev.hunch.directed.ground.Graph;
import dev.hunch.directed.ground.GroundModel;
import dev.hunch.directed.ground.Instances;
import dev.hunch.logic.Attribute;
import dev.hunch.network.Variables;
import dev.hunch.optimize.Logistic;
import dev.hunch.query.AtomBits;
import dev.hunch.query.BitSums;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A level for each variable of a world, and each variable's distribution under them. Not for use by two threads. */
final class Assignment {
    /** Stands for the probability 0, so that a chain can climb out of an impossible world. */
    private static final double TINY = 1e-100;

    private final Variables variables;
    private final Graph graph;
    private final int[] levels;
    private final BitSet barred;
    private final @Nullable AtomBits bits;

    /** By range of variables. */
    private final Local[] locals;

    private static final class Local {
        final Variables.Range range;
        final double[] probabilities;
        final double[] posterior;
        final int[] tuple;

        @Nullable
        Instances instances;

        @Nullable
        Combiner combiner;

        @Nullable
        BitSums dense;

        @Nullable
        Counts counts;

        int[][] templates = {};
        double[] rate = {};
        int[] idOfLevel = {};

        Local(Variables.Range range) {
            this.range = range;
            probabilities = new double[range.levels];
            posterior = new double[range.levels];
            tuple = new int[range.part.atoms().arity()];
        }
    }

    Assignment(DirectedModel model, GroundModel ground, int[] start, BitSet barred) {
        variables = ground.variables;
        graph = ground.graph();
        this.barred = barred;
        levels = new int[start.length];
        Arrays.fill(levels, Variables.UNKNOWN);
        DenseStatements dense = graph.dense;
        bits = dense == null ? null : dense.newWorld();
        locals = variables.ranges.stream().map(Local::new).toArray(Local[]::new);
        for (int index = 0; index < locals.length; index++) {
            Local local = locals[index];
            Attribute attribute = local.range.attribute;
            local.instances = graph.instances.get(index).orElse(null);
            if (local.instances == null) {
                local.rate = model.missing(attribute, ground.world).normalised();
            } else {
                local.combiner = model.combiner(attribute.name());
                local.counts = new Counts(local.combiner.dependency());
                local.templates = local.instances.copiesIn(local.combiner.dependency());
                local.dense = dense == null ? null : dense.counts(index);
            }
            if (!attribute.isBinary()) {
                local.idOfLevel = attribute.values().stream()
                        .mapToInt(ground.world.domain(attribute.valueType())::id)
                        .toArray();
            }
        }
        IntStream.range(0, start.length).forEach(variable -> set(variable, start[variable]));
    }

    int level(int variable) {
        return levels[variable];
    }

    void set(int variable, int level) {
        if (bits != null && levels[variable] != level) {
            setBit(bits, variable, levels[variable], false);
            setBit(bits, variable, level, true);
        }
        levels[variable] = level;
    }

    private void setBit(AtomBits world, int variable, int level, boolean truth) {
        int index = variables.indexOfRange(variable);
        Local local = locals[index];
        Attribute attribute = local.range.attribute;
        if (attribute.isBinary() ? level == 1 : level >= 0) {
            local.range.keys.copy(variable - local.range.first, local.tuple);
            if (!attribute.isBinary()) {
                int at = attribute.valueArgument();
                System.arraycopy(local.tuple, at, local.tuple, at + 1, local.tuple.length - 1 - at);
                local.tuple[at] = local.idOfLevel[level];
            }
            world.set(index, local.tuple, truth);
        }
    }

    /** P(variable | its parents). The array is overwritten by the next call, and must not be changed. */
    double[] givenParents(int variable) {
        Local local = locals[variables.indexOfRange(variable)];
        if (local.instances == null || local.combiner == null || local.counts == null) {
            return local.rate;
        }
        local.instances.count(variable, levels, local.templates, local.counts);
        if (bits != null && local.dense != null) {
            bits.focus(local.range.keys, variable - local.range.first);
            local.dense.addTo(local.counts.byEntry, bits);
        }
        local.combiner.combine(local.counts, local.probabilities);
        return local.probabilities;
    }

    /** If the variable is true just if one of its instances makes it so: those. */
    Optional<Causes> causes(int variable) {
        Local local = locals[variables.indexOfRange(variable)];
        return local.instances != null && local.combiner != null && local.combiner.hasIndependentCauses()
                ? Optional.of(new Causes(variable, local.instances, local.combiner, levels))
                : Optional.empty();
    }

    /** Its distribution given its parents and some of its children, and that it is on no barred slot. */
    double[] given(int variable, int[] children) {
        double[] prior = givenParents(variable);
        if (children.length == 0 && !isRestricted(variable)) {
            return prior;
        }
        Local local = locals[variables.indexOfRange(variable)];
        double[] posterior = local.posterior;
        Arrays.setAll(
                posterior,
                level -> barred.get(local.range.slot(variable, level))
                        ? Double.NEGATIVE_INFINITY
                        : Math.log(Math.max(TINY, prior[level])));
        int before = levels[variable];
        for (int level = 0; level < posterior.length; level++) {
            set(variable, level);
            for (int child : children) {
                posterior[level] += Math.log(Math.max(TINY, givenParents(child)[levels[child]]));
            }
        }
        set(variable, before);
        double total = Arrays.stream(posterior).reduce(Double.NEGATIVE_INFINITY, Logistic::logSum);
        Arrays.setAll(posterior, level -> Math.exp(posterior[level] - total));
        return posterior;
    }

    boolean isBarred(int variable, int level) {
        return barred.get(variables.rangeOf(variable).slot(variable, level));
    }

    boolean isRestricted(int variable) {
        Variables.Range range = variables.rangeOf(variable);
        return !range.binary && IntStream.range(0, range.levels).anyMatch(level -> isBarred(variable, level));
    }
}
