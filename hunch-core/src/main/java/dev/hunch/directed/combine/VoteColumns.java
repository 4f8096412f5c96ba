package dev.hunch.directed.combine;

import dev.hunch.optimize.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The {@link Votes} of many examples, in arrays that have a place for each. Plain loops over those are several times as fast as calls
 * for each example. It is scratch space, refilled for each choice of parameters.
 */
public final class VoteColumns {
    private final Structure structure;

    /** By entry: its share of its statement's instances, which is also the slope of their mean. */
    public final double[][] shares;

    /** By statement: 1 if it has an instance, and else 0. */
    public final double[][] applies;

    /** By statement. */
    final double[][] weight;

    final double[][] yes;
    final double[][] no;

    /** By statement: ∂P/∂p and ∂P/∂w. */
    public final double[][] byProbability;

    public final double[][] byWeight;

    /** P and its complement. */
    public final double[] resultYes;

    public final double[] resultNo;

    /** Each row of counts must have an instance, and the structure must {@linkplain #suits suit}. */
    public VoteColumns(Structure structure, List<double[]> rows) {
        this.structure = structure;
        shares = new double[structure.entries()][rows.size()];
        applies = new double[structure.statements()][rows.size()];
        weight = new double[applies.length][rows.size()];
        yes = new double[applies.length][rows.size()];
        no = new double[applies.length][rows.size()];
        byProbability = new double[applies.length][rows.size()];
        byWeight = new double[applies.length][rows.size()];
        resultYes = new double[rows.size()];
        resultNo = new double[rows.size()];
        for (int row = 0; row < rows.size(); row++) {
            for (int s = 0; s < applies.length; s++) {
                double instances = structure.instances(s, rows.get(row));
                applies[s][row] = instances > 0 ? 1 : 0;
                for (int entry = structure.tableStart(s); instances > 0 && entry < structure.tableEnd(s); entry++) {
                    shares[entry][row] = rows.get(row)[entry] / instances;
                }
            }
        }
    }

    /** Whether the target is true or false, each statement takes the mean of a plain table, and the outer rule works by column. */
    public static boolean suits(Structure structure) {
        return structure.tails() == 1
                && structure.outer() instanceof ByColumn
                && !structure.dependency().hasLogisticTable()
                && IntStream.range(0, structure.statements()).allMatch(s -> structure.inner(s) instanceof InnerMean);
    }

    public void vote(double[] entries, double[] weights) {
        for (int s = 0; s < applies.length; s++) {
            Arrays.fill(weight[s], 0);
            Arrays.fill(yes[s], 0);
            Arrays.fill(no[s], 0);
            Vectors.add(weight[s], weights[s], applies[s]);
            for (int entry = structure.tableStart(s); entry < structure.tableEnd(s); entry++) {
                Vectors.add(yes[s], entries[entry], shares[entry]);
                Vectors.add(no[s], 1 - entries[entry], shares[entry]);
            }
        }
        ((ByColumn) structure.outer()).combine(this);
    }
}
