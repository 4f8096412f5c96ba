package dev.hunch;

import dev.hunch.common.Figure;
import dev.hunch.common.Metric;
import dev.hunch.task.Studied;
import dev.hunch.task.StudyStep;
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
    private final Studied result;

    Study(Studied result) {
        this.result = result;
        whole = new Comparison(result.whole());
        steps = result.steps().stream().map(Step::new).toList();
    }

    /** With all the data and all the rules. */
    public Comparison whole() {
        return whole;
    }

    /** Those that ran. One whose figures are not finite is among them. */
    public List<Step> steps() {
        return steps;
    }

    /** A sentence for each step that could not run, with the reason. The listener has heard them too. */
    public List<String> skipped() {
        return List.copyOf(result.skipped());
    }

    /** How many examples are enough for the best row, or which rules matter to it, as far as the held-out data can tell. */
    public List<String> verdict() {
        return List.copyOf(result.verdict());
    }

    /** One row's score under one change. */
    public static final class Step {
        private final StudyStep step;

        Step(StudyStep step) {
            this.step = step;
        }

        public Change change() {
            return Change.valueOf(step.change().name());
        }

        /** The share, as in {@code 1/4}, or where the rule is, as in {@code advising.foci:9}. */
        public String label() {
            return step.label();
        }

        /** The text of the rule, or the empty string. */
        public String rule() {
            return step.rule();
        }

        /** It is pooled, and has the row's name. */
        public Score score() {
            return new Score(step.scores());
        }

        /** The paired difference from the whole comparison or, for an added rule, from the step before. */
        public Interval effect(Metric metric) {
            return effectOn(Figure.of(metric));
        }

        /** As {@link #effect}, for any figure. */
        public Interval effectOn(Figure figure) {
            return new Interval(step.scores().minus(step.before(), figure));
        }
    }
}
