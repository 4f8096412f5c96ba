package dev.hunch.evaluate;

import dev.hunch.learn.Labels;
import java.util.List;

/**
 * A figure's value on some folds, and what the {@link Jackknife} needs to give it an interval.
 *
 * @param influence the value's derivative in the weight of one example
 */
record Statistic(double value, Range range, Term influence) {
    /** The values that a figure can take. */
    enum Range {
        UNIT,
        /** All of one sign. */
        HALF_LINE,
        LINE
    }

    /** A number for each held-out atom, by the index of its fold. */
    interface Term {
        double of(int fold, int atom);
    }

    /** For a figure that does not apply. */
    static final Statistic NONE = new Statistic(Double.NaN, Range.LINE, (fold, atom) -> 0);

    /** Σ above / Σ below, over the held-out candidates. */
    static Statistic ratio(List<HeldOut> folds, Range range, Term above, Term below) {
        double total = sum(folds, below);
        double value = sum(folds, above) / total;
        return new Statistic(
                value, range, (fold, atom) -> (above.of(fold, atom) - value * below.of(fold, atom)) / total);
    }

    private static double sum(List<HeldOut> folds, Term term) {
        double sum = 0;
        for (int fold = 0; fold < folds.size(); fold++) {
            Labels labels = folds.get(fold).fold().heldOut();
            for (int atom : labels.atoms()) {
                sum += (double) labels.copies(atom) * term.of(fold, atom);
            }
        }
        return sum;
    }

    /** Whether it is as low or as high as the figure can be. No example then has any influence, however few there are. */
    boolean isAtLimit() {
        return (range != Range.LINE && Math.abs(value) < 1e-12) || (range == Range.UNIT && value > 1 - 1e-12);
    }

    /** The square root, by the chain rule. */
    Statistic root() {
        double root = Math.sqrt(value);
        return new Statistic(root, range, (fold, atom) -> root == 0 ? 0 : influence.of(fold, atom) / (2 * root));
    }
}
