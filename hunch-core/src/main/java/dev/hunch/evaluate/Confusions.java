package dev.hunch.evaluate;

import dev.hunch.learn.Labels;
import java.util.Arrays;
import java.util.List;

/** The four counts of decisions on the atoms that are true or false, at many thresholds in one pass. */
public final class Confusions {
    public record Counts(long truePositives, long falsePositives, long falseNegatives, long trueNegatives) {}

    private Confusions() {}

    /** An atom is decided true from a threshold on, with the ties of {@link Decisions}. */
    public static List<Counts> at(List<Double> thresholds, List<HeldOut> folds) {
        long[] ties =
                thresholds.stream().mapToLong(Ranking::tie).sorted().distinct().toArray();
        // By label: the atoms that reach each threshold, from the highest down. The last place comes to hold them all.
        long[][] reached = new long[2][ties.length + 1];
        for (HeldOut fold : folds) {
            Labels labels = fold.fold().heldOut();
            for (int atom : labels.atoms()) {
                if (fold.classes().kinds().get(fold.classes().of(atom)).isBinary()) {
                    int found = Arrays.binarySearch(
                            ties, Ranking.tie(fold.marginals().probability(atom)));
                    reached[labels.isTrue(atom) ? 1 : 0][found < 0 ? -found - 1 : found] += labels.copies(atom);
                }
            }
        }
        long[] falses = reached[0];
        long[] trues = reached[1];
        Arrays.parallelPrefix(falses, Long::sum);
        Arrays.parallelPrefix(trues, Long::sum);
        return thresholds.stream()
                .map(threshold -> Arrays.binarySearch(ties, Ranking.tie(threshold)))
                .map(at -> new Counts(
                        trues[at], falses[at], trues[ties.length] - trues[at], falses[ties.length] - falses[at]))
                .toList();
    }
}
