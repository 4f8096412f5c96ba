package dev.hunch.evaluate;

import dev.hunch.common.Figure;
import dev.hunch.common.Metric;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Labels;
import dev.hunch.logic.Lists;
import dev.hunch.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongBiFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * The held-out examples of some folds, counted.
 *
 * @param examples a many-valued or numeric variable counts once
 * @param positives the examples that are true or false, and are true
 * @param trueAtoms the atoms that are true, those of many-valued variables included
 */
public record Counted(long examples, long positives, long trueAtoms, long falseAtoms) {
    /** The jackknife rests on a normal approximation, which says nothing of fewer examples than this. */
    private static final int LEAST = 10;

    /** The same within each class, for a figure that sets the classes against each other. */
    private static final int LEAST_OF_A_CLASS = 5;

    private static final List<Figure> BY_CLASS = Lists.concat(
            Stream.of(Metric.BALANCED_LIKELIHOOD, Metric.AUC_PR, Metric.AUC_ROC)
                    .map(Figure::of)
                    .toList(),
            List.of(Figure.PRECISION, Figure.RECALL, Figure.F1),
            Scoring.OF_LINKS);

    static Counted of(List<HeldOut> results, List<Examples> worlds) {
        ToLongFunction<ToLongBiFunction<Examples, Labels>> sum = count -> results.stream()
                .map(HeldOut::fold)
                .mapToLong(fold -> count.applyAsLong(worlds.get(fold.world()), fold.heldOut()))
                .sum();
        return new Counted(
                sum.applyAsLong(Examples::count),
                sum.applyAsLong(Examples::trues),
                sum.applyAsLong((world, labels) -> labels.positives()),
                sum.applyAsLong((world, labels) -> labels.size() - labels.positives()));
    }

    /** If they are too few for an interval or a test of the figure, a clause that says so. */
    public Optional<String> tooFewFor(Figure figure) {
        if (examples < LEAST) {
            return Optional.of(tooFew(examples, "held-out example", LEAST));
        }
        long rarer = Math.min(trueAtoms, falseAtoms);
        return BY_CLASS.contains(figure) && rarer < LEAST_OF_A_CLASS
                ? Optional.of(tooFew(rarer, (rarer == trueAtoms) + " example", LEAST_OF_A_CLASS))
                : Optional.empty();
    }

    private static String tooFew(long count, String noun, int least) {
        return Words.count(count, noun) + (count == 1 ? " is" : " are")
                + " too few for an interval or a test, which take " + least;
    }
}
