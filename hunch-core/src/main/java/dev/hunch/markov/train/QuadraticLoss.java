package dev.hunch.markov.train;

import java.util.Arrays;
import java.util.List;

/**
 * The loss of some {@link Choices} to second order, held by column, so that a change of one weight takes only as long as that
 * weight has entries.
 *
 * <p>In a choice with n examples and probabilities p, the slope of an option's cost is chosen − n p. If the costs change by u, it
 * grows by n p (u − ū), where ū is the mean of u under p.
 */
final class QuadraticLoss {
    /** Where the probabilities are all but 0 and 1, rounding may leave no curvature. */
    private static final double LEAST_CURVATURE = 1e-12;

    private final List<Choices.Choice> choices;

    /** By weight: its first entry. Its entries are in the order of their options. */
    private final int[] first;

    private final int[] optionOf;
    private final double[] values;

    /** By option: its choice, p, n p, and its slope but for the part of ū. */
    private final int[] choiceOf;

    private final double[] chances;
    private final double[] expected;
    private final double[] slopes;

    /** By choice: ū. */
    private final double[] means;

    QuadraticLoss(Choices all, int weights) {
        choices = all.list();
        first = new int[weights + 1];
        List<Sparse> rows =
                choices.stream().flatMap(choice -> Arrays.stream(choice.rows)).toList();
        rows.forEach(row -> row.forEach((weight, value) -> first[weight + 1]++));
        Arrays.setAll(first, weight -> weight == 0 ? 0 : first[weight - 1] + first[weight]);
        optionOf = new int[first[weights]];
        values = new double[first[weights]];
        choiceOf = new int[rows.size()];
        int[] next = first.clone();
        for (int choice = 0, option = 0; choice < choices.size(); choice++) {
            for (Sparse row : choices.get(choice).rows) {
                choiceOf[option] = choice;
                enter(row, option++, next);
            }
        }
        chances = new double[rows.size()];
        expected = new double[rows.size()];
        slopes = new double[rows.size()];
        means = new double[choices.size()];
    }

    private void enter(Sparse row, int option, int[] next) {
        row.forEach((weight, value) -> {
            optionOf[next[weight]] = option;
            values[next[weight]++] = value;
        });
    }

    /** Takes the model anew at some weights. */
    void centreAt(double[] weights) {
        Arrays.fill(means, 0);
        int option = 0;
        for (Choices.Choice choice : choices) {
            double[] surprise = choice.surprise(weights);
            double examples = choice.examples();
            for (int own = 0; own < surprise.length; own++, option++) {
                chances[option] = Math.exp(-surprise[own]);
                expected[option] = examples * chances[option];
                slopes[option] = choice.chosen[own] - expected[option];
            }
        }
    }

    /** The weight's slope after the moves so far. */
    double slope(int weight) {
        double slope = 0;
        for (int entry = first[weight], end = first[weight + 1]; entry < end; entry++) {
            int option = optionOf[entry];
            slope += values[entry] * (slopes[option] - expected[option] * means[choiceOf[option]]);
        }
        return slope;
    }

    /** The sum over the choices of n times the variance of the weight's entry. */
    double curvature(int weight) {
        double curvature = 0;
        for (int entry = first[weight], end = first[weight + 1]; entry < end; ) {
            int choice = choiceOf[optionOf[entry]];
            double mean = 0;
            double total = 0;
            for (; entry < end && choiceOf[optionOf[entry]] == choice; entry++) {
                mean += chances[optionOf[entry]] * values[entry];
                total += expected[optionOf[entry]] * values[entry];
                curvature += expected[optionOf[entry]] * values[entry] * values[entry];
            }
            curvature -= total * mean;
        }
        return Math.max(LEAST_CURVATURE, curvature);
    }

    void move(int weight, double change) {
        for (int entry = first[weight], end = first[weight + 1]; entry < end; entry++) {
            int option = optionOf[entry];
            slopes[option] += expected[option] * values[entry] * change;
            means[choiceOf[option]] += chances[option] * values[entry] * change;
        }
    }
}
