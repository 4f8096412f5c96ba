package dev.hunch.task;

import dev.hunch.evaluate.Jackknife;
import dev.hunch.evaluate.Scores;

/**
 * One row's scores under one change of a study, and those that they are measured against.
 *
 * @param label the share of the data, or the rule's place
 * @param rule the rule's text, or the empty string
 */
public record StudyStep(Change change, String label, String rule, Scores scores, Scores before) {
    /** How a step differs from the whole comparison: in its share of the data, by a rule less, or by having the rules up to one. */
    public enum Change {
        SHARE,
        DROP,
        ADD
    }

    /** The paired difference in log-likelihood or, for a number, in log-density. */
    Jackknife.Result effect() {
        return scores.minus(before, scores.scoring().logScore());
    }
}
