package dev.hunch.directed.combine;

import dev.hunch.logic.Dependency;
import dev.hunch.logic.Distribution;
import dev.hunch.logic.Influence;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The shape of one target's model. An <em>entry</em> is a row of a table, and the tables follow each other. A row of counts
 * has that layout. A vector of parameters holds the entries' {@linkplain Tails sticks}, level by level, then the weights, and
 * then whatever the {@linkplain LogisticTable logistic tables} need.
 */
public final class Structure {
    private final Dependency dependency;
    private final OuterRule outer;
    private final @Nullable InnerRule[] inner;
    private final int[] slopes;
    private final int[] starts;

    public Structure(Dependency dependency, OuterRule outer) {
        this.dependency = dependency;
        this.outer = outer;
        inner = new InnerRule[dependency.influences().size()];
        for (int s = 0; s < inner.length; s++) {
            inner[s] =
                    CombiningRules.inner(influence(s).statement().innerRule()).orElse(null);
        }
        slopes = dependency.influences().stream()
                .mapToInt(own -> own.slopes().size())
                .toArray();
        starts = tableStarts(dependency);
    }

    /** Ends with the number of entries. */
    public static int[] tableStarts(Dependency dependency) {
        int[] starts = new int[dependency.influences().size() + 1];
        for (int s = 1; s < starts.length; s++) {
            starts[s] = starts[s - 1] + dependency.influences().get(s - 1).rows();
        }
        return starts;
    }

    public Dependency dependency() {
        return dependency;
    }

    public OuterRule outer() {
        return outer;
    }

    public Influence influence(int statement) {
        return dependency.influences().get(statement);
    }

    /** The inner rule of a statement that is no product. */
    public InnerRule inner(int statement) {
        return Objects.requireNonNull(inner[statement]);
    }

    public int slopes(int statement) {
        return slopes[statement];
    }

    /** By statement: a new logistic table, if it has one. */
    public @Nullable LogisticTable[] logisticTables() {
        @Nullable LogisticTable[] tables = new LogisticTable[inner.length];
        for (int s = 0; s < tables.length; s++) {
            tables[s] = influence(s).isLogistic() ? new LogisticTable(s, influence(s), tails() + 1, inner[s]) : null;
        }
        return tables;
    }

    public int statements() {
        return inner.length;
    }

    /** The number of tails, which is one less than that of the target's values. */
    public int tails() {
        return dependency.target().values().size() - 1;
    }

    public int entries() {
        return starts[inner.length];
    }

    /** The number of sticks and weights. */
    public int parameters() {
        return weightIndex(inner.length);
    }

    public int tableStart(int statement) {
        return starts[statement];
    }

    public int tableEnd(int statement) {
        return starts[statement + 1];
    }

    public int stickIndex(int level, int entry) {
        return level * entries() + entry;
    }

    public int weightIndex(int statement) {
        return tails() * entries() + statement;
    }

    /** What the model gives for an entry. */
    public Optional<Distribution> typed(int statement, int entry) {
        return Optional.ofNullable(
                dependency.influences().get(statement).table().get(entry - starts[statement]));
    }

    /** By level and entry. */
    public double[][] tails(double[] parameters) {
        double[][] tails = new double[tails()][entries()];
        for (int level = 0; level < tails.length; level++) {
            for (int entry = 0; entry < entries(); entry++) {
                tails[level][entry] = parameters[stickIndex(level, entry)] * (level == 0 ? 1 : tails[level - 1][entry]);
            }
        }
        return tails;
    }

    public double[] weights(double[] parameters) {
        return Arrays.copyOfRange(parameters, weightIndex(0), parameters());
    }

    public double instances(int statement, double[] counts) {
        double instances = 0;
        for (int entry = starts[statement]; entry < starts[statement + 1]; entry++) {
            instances += counts[entry];
        }
        return instances;
    }

    /**
     * Applies the inner rules to a row of counts and one level's tails, and says whether any statement has an instance.
     *
     * @param tables they must have predicted these counts
     */
    public boolean vote(
            double[] counts,
            int level,
            double[] tails,
            double[] weights,
            @Nullable LogisticTable[] tables,
            Votes votes) {
        votes.clear();
        for (int s = 0; s < inner.length; s++) {
            double instances = instances(s, counts);
            LogisticTable table = tables[s];
            if (instances > 0) {
                votes.add(
                        s,
                        instances,
                        outer.weigh(weights[s], instances),
                        table != null
                                ? table.chance(level)
                                : inner(s).combine(counts, tails, starts[s], starts[s + 1], instances));
            }
        }
        return votes.size > 0;
    }
}
