package dev.hunch.evaluate;

import dev.hunch.learn.Labels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Points to plot, from all the atoms of some folds together. */
public final class Curves {
    /** A point, and the number of atoms that it stands on. */
    public record Point(double x, double y, long atoms) {}

    private static final int BINS = 10;

    /** A point is left out unless it lies this far from the last, in either direction. */
    private static final double STEP = 0.004;

    private Curves() {}

    /** Precision against recall, from the most probable atoms down. */
    public static List<Point> precisionRecall(List<HeldOut> folds) {
        var builder = new Ranking.Builder();
        for (HeldOut fold : folds) {
            Labels labels = fold.fold().heldOut();
            Arrays.stream(labels.atoms())
                    .forEach(atom ->
                            builder.add(fold.marginals().probability(atom), labels.isTrue(atom), labels.copies(atom)));
        }
        Ranking ranking = builder.build();
        List<Point> points = new ArrayList<>();
        for (int tie = 0; tie < ranking.size() && ranking.trues() > 0; tie++) {
            var point = new Point(ranking.recallAt(tie), ranking.precisionAt(tie), ranking.atomsUpTo(tie));
            Point last = points.isEmpty() ? null : points.get(points.size() - 1);
            if (last == null
                    || tie == ranking.size() - 1
                    || Math.max(point.x() - last.x(), Math.abs(point.y() - last.y())) >= STEP) {
                points.add(point);
            }
        }
        return points;
    }

    /** The share of true atoms against their mean probability, in each tenth of the scale that has any. */
    public static List<Point> calibration(List<HeldOut> folds) {
        long[] atoms = new long[BINS];
        double[] trues = new double[BINS];
        double[] sums = new double[BINS];
        for (HeldOut fold : folds) {
            Labels labels = fold.fold().heldOut();
            for (int atom : labels.atoms()) {
                double probability = fold.marginals().probability(atom);
                int bin = Math.min(BINS - 1, (int) (probability * BINS));
                atoms[bin] += labels.copies(atom);
                trues[bin] += labels.isTrue(atom) ? 1 : 0;
                sums[bin] += probability * (double) labels.copies(atom);
            }
        }
        return IntStream.range(0, BINS)
                .filter(bin -> atoms[bin] > 0)
                .mapToObj(
                        bin -> new Point(sums[bin] / (double) atoms[bin], trues[bin] / (double) atoms[bin], atoms[bin]))
                .toList();
    }
}
