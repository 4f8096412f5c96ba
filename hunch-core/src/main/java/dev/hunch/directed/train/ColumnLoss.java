package dev.hunch.directed.train;

import dev.hunch.directed.combine.Structure;
import dev.hunch.directed.combine.VoteColumns;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The log loss on examples of the commonest kind, worked out {@linkplain VoteColumns by column}. A row has one label. */
final class ColumnLoss {
    private final Structure structure;
    private final VoteColumns votes;

    /** The false rows come first. */
    private final int firstTrue;

    /** How many examples a row stands for, and the root of that. */
    private final double[] copies;

    private final double[] roots;

    /** ∂L/∂P and √(∂²L/∂P²), and then the same in one statement's weight or probability. */
    private final double[] slope;

    private final double[] bend;
    private final double[] ownSlope;
    private final double[] ownBend;

    ColumnLoss(Structure structure, List<TrainingRows.Example> examples) {
        List<TrainingRows.Example> rows = new ArrayList<>(withLabel(examples, 0));
        firstTrue = rows.size();
        rows.addAll(withLabel(examples, 1));
        this.structure = structure;
        votes = new VoteColumns(
                structure, rows.stream().map(row -> row.counts[0].byEntry).toList());
        copies = new double[rows.size()];
        Arrays.setAll(copies, row -> rows.get(row).labels[row < firstTrue ? 0 : 1]);
        roots = Arrays.stream(copies).map(Math::sqrt).toArray();
        slope = new double[rows.size()];
        bend = new double[rows.size()];
        ownSlope = new double[rows.size()];
        ownBend = new double[rows.size()];
    }

    private static List<TrainingRows.Example> withLabel(List<TrainingRows.Example> examples, int level) {
        return examples.stream().filter(example -> example.labels[level] > 0).toList();
    }

    /** Whether the example has an instance, and no unknown influent. */
    static boolean suits(TrainingRows.Example example) {
        return example.shares.length == 1 && !example.isEmpty();
    }

    void addTo(TrainingLoss.Slopes slopes) {
        votes.vote(slopes.tails[0], slopes.weights);
        slopes.value += onResults();
        for (int s = 0; s < structure.statements(); s++) {
            multiply(votes.byWeight[s]);
            sum(votes.applies[s], s, slopes.byWeight, slopes.weightCurvature);
            multiply(votes.byProbability[s]);
            for (int entry = structure.tableStart(s); entry < structure.tableEnd(s); entry++) {
                sum(votes.shares[entry], entry, slopes.byTail[0], slopes.tailCurvature[0]);
            }
        }
    }

    /** Returns the loss, and keeps each row's slope and bend. */
    private double onResults() {
        double value = 0;
        for (int row = 0; row < copies.length; row++) {
            boolean isTrue = row >= firstTrue;
            double right = isTrue ? votes.resultYes[row] : votes.resultNo[row];
            double wrong = isTrue ? votes.resultNo[row] : votes.resultYes[row];
            value -= copies[row] * Loss.logarithm(right, wrong);
            bend[row] = roots[row] / right;
            slope[row] = (isTrue ? -roots[row] : roots[row]) * bend[row];
        }
        return value;
    }

    private void multiply(double[] factors) {
        for (int row = 0; row < factors.length; row++) {
            ownSlope[row] = slope[row] * factors[row];
            ownBend[row] = bend[row] * factors[row];
        }
    }

    /** The chain rule's last step, to the parameter of this index. */
    private void sum(double[] factors, int index, double[] slopes, double[] curvatures) {
        double total = 0;
        double squares = 0;
        for (int row = 0; row < factors.length; row++) {
            double scaled = ownBend[row] * factors[row];
            total += ownSlope[row] * factors[row];
            squares += scaled * scaled;
        }
        slopes[index] += total;
        curvatures[index] += squares;
    }
}
