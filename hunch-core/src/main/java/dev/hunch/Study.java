package dev.hunch;

import dev.hunch.common.Metric;
import java.util.List;

/** A comparison, run again with less data or fewer rules. Every step has the folds and examples of the whole. */
public final class Study {
    /** How a step differs from the whole comparison. */
    public enum Change {
        /** It learns from a share of the training data. */
        SHARE,
        /** It lacks one rule. */
        DROP,
        /** It has the rules up to one, in the order of the file. */
        ADD
    }

    private final Comparison whole;
    private final List<Step> steps;

    Study(Comparison whole, List<Step> steps) {
        this.whole = whole;
        this.steps = List.copyOf(steps);
    }

    /** With all the data and all the rules. */
    public Comparison whole() {
        return whole;
    }

    public List<Step> steps() {
        return steps;
    }

    /** One row's score under one change. */
    public static final class Step {
        private final Change change;
        private final String label;
        private final String rule;
        private final Score score;
        private final Score before;

        Step(Change change, String label, String rule, Score score, Score before) {
            this.change = change;
            this.label = label;
            this.rule = rule;
            this.score = score;
            this.before = before;
        }

        public Change change() {
            return change;
        }

        /** The share, as in {@code 1/4}, or where the rule is, as in {@code advising.foci:9}. */
        public String label() {
            return label;
        }

        /** The text of the rule, or the empty string. */
        public String rule() {
            return rule;
        }

        /** It is pooled, and has the row's name. */
        public Score score() {
            return score;
        }

        /** The paired difference from the whole comparison or, for an added rule, from the step before. */
        public Interval effect(Metric metric) {
            return score.minus(before, metric);
        }
    }
}
