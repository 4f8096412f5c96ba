package dev.hunch.markov.train;

import java.util.Arrays;
import java.util.List;

/**
 * The loss of some {@link Choices} to second order, held by column, so that a change of one weight takes only as long as that
 * weight has entries.
 *
 * <p>In a choice with n examples and probabilities p, the slope of an option's cost is chosen − n p. If the costs change by u, it
 * grows by n p (u − ū), where ū is the mean of u under p. If only one option has entries, as in logistic regression,
 * that is n p (1 − p) u, and its entries are <em>plain</em>: they need no ū.
 */
final class QuadraticLoss {
    /** Where the probabilities are all but 0 and 1, rounding may leave no curvature. */
    private static final double LEAST_CURVATURE = 1e-12;

    private final List<Choices.Choice> choices;

    /** By weight times 2: its first plain entry, and then its first other one. Each run is in the order of the options. */
    private final int[] first;

    private final int[] optionOf;
    private final double[] values;

    /** By option: its choice, p, n p, and its slope but for the part of ū. A plain option has n p (1 − p) in place of n p. */
    private final int[] choiceOf;

    private final double[] chances;
    private final double[] expected;
    private final double[] slopes;

    /** By choice: ū, and whether its entries are plain. */
    private final double[] means;

    private final boolean[] plain;

    QuadraticLoss(Choices all, int weights) {
        choices = all.list();
        plain = new boolean[choices.size()];
        first = new int[2 * weights + 1];
        int options = 0;
        for (int choice = 0; choice < plain.length; choice++) {
            Sparse[] rows = choices.get(choice).rows();
            plain[choice] = Arrays.stream(rows).filter(row -> row.size() > 0).count() == 1;
            int run = plain[choice] ? 0 : 1;
            Arrays.stream(rows).forEach(row -> row.forEach((weight, value) -> first[2 * weight + run + 1]++));
            options += rows.length;
        }
        Arrays.setAll(first, run -> run == 0 ? 0 : first[run - 1] + first[run]);
        optionOf = new int[first[2 * weights]];
        values = new double[optionOf.length];
        choiceOf = new int[options];
        int[] next = first.clone();
        for (int choice = 0, option = 0; choice < choices.size(); choice++) {
            for (Sparse row : choices.get(choice).rows()) {
                choiceOf[option] = choice;
                enter(row, option++, plain[choice] ? 0 : 1, next);
            }
        }
        chances = new double[options];
        expected = new double[options];
        slopes = new double[options];
        means = new double[choices.size()];
    }

    private void enter(Sparse row, int option, int run, int[] next) {
        row.forEach((weight, value) -> {
            optionOf[next[2 * weight + run]] = option;
            values[next[2 * weight + run]++] = value;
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
                slopes[option] = choice.chosen()[own] - expected[option];
                expected[option] *= plain[choiceOf[option]] ? -Math.expm1(-surprise[own]) : 1;
            }
        }
    }

    /** The weight's slope after the moves so far. */
    double slope(int weight) {
        double slope = 0;
        for (int entry = first[2 * weight], end = first[2 * weight + 1]; entry < end; entry++) {
            slope += values[entry] * slopes[optionOf[entry]];
        }
        for (int entry = first[2 * weight + 1], end = first[2 * weight + 2]; entry < end; entry++) {
            int option = optionOf[entry];
            slope += values[entry] * (slopes[option] - expected[option] * means[choiceOf[option]]);
        }
        return slope;
    }

    /** The sum over the choices of n times the variance of the weight's entry. */
    double curvature(int weight) {
        double curvature = 0;
        for (int entry = first[2 * weight], end = first[2 * weight + 1]; entry < end; entry++) {
            curvature += expected[optionOf[entry]] * values[entry] * values[entry];
        }
        for (int entry = first[2 * weight + 1], end = first[2 * weight + 2]; entry < end; ) {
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
        for (int entry = first[2 * weight], end = first[2 * weight + 1]; entry < end; entry++) {
            slopes[optionOf[entry]] += expected[optionOf[entry]] * values[entry] * change;
        }
        for (int entry = first[2 * weight + 1], end = first[2 * weight + 2]; entry < end; entry++) {
            int option = optionOf[entry];
            slopes[option] += expected[option] * values[entry] * change;
            means[choiceOf[option]] += chances[option] * values[entry] * change;
        }
    }
}
