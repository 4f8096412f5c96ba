package dev.hunch;

import dev.hunch.common.Figure;
import dev.hunch.common.Metric;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.evaluate.Confusions;
import dev.hunch.evaluate.Curves;
import dev.hunch.evaluate.Decisions;
import dev.hunch.evaluate.HeldOut;
import dev.hunch.evaluate.Scores;
import dev.hunch.learn.BestValues;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Labels;
import dev.hunch.task.Explain;
import dev.hunch.task.Hindsight;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** One model's results on one fold of a comparison, or on all. */
public final class Score {
    private final Scores scores;
    private final List<HeldOut> results;
    private final List<Examples> worlds;

    Score(Scores scores) {
        this.scores = scores;
        results = scores.results();
        worlds = scores.scoring().worlds();
    }

    /** The name of the fold or, for a pooled score, of the row. */
    public String name() {
        return scores.name();
    }

    /** The metric's value, or NaN if it needs a true or a false example and there is none. */
    public double metric(Metric metric) {
        return figure(Figure.of(metric));
    }

    /** What the metric might be on other objects like the held-out ones. It leaves out how much learning itself varies. */
    public Interval interval(Metric metric) {
        return estimate(Figure.of(metric));
    }

    /** This score's metric less the other's, as a paired test. Both must be of the same folds, in one comparison or study. */
    public Interval minus(Score other, Metric metric) {
        return difference(other, Figure.of(metric));
    }

    /** The figure's value, or NaN if it does not apply to the targets or needs a class that is absent. */
    public double figure(Figure figure) {
        return scores.get(figure);
    }

    /** As {@link #interval}, for any figure. */
    public Interval estimate(Figure figure) {
        return new Interval(scores.interval(figure));
    }

    /** Why the figure has no interval, in a sentence, if it has none. Too few examples give no paired test either. */
    public Optional<String> whyNoInterval(Figure figure) {
        return scores.whyNoInterval(figure);
    }

    /** The score on each target by itself, under the target's name. */
    public List<Score> targets() {
        return scores.byTarget().stream().map(Score::new).toList();
    }

    /** The decisions on each class, against the rest. A true-or-false target has two classes, and a numeric one none. */
    public List<ClassScore> classes() {
        return scores.byClass().stream().map(ClassScore::new).toList();
    }

    /** As {@link #minus}, for any figure. */
    public Interval difference(Score other, Figure figure) {
        if (!scores.isPairedWith(other.scores)) {
            throw new UsageException("only scores of the same folds, in one comparison or study, can be subtracted");
        }
        return new Interval(scores.minus(other.scores, figure));
    }

    /** A many-valued variable counts once. */
    public long examples() {
        return scores.counted().examples();
    }

    /** The number of examples that are true. A many-valued one is neither true nor false. */
    public long positives() {
        return scores.counted().positives();
    }

    /** The number of examples that a fold was learned from, on average. */
    public long trainingExamples() {
        return scores.trainingExamples();
    }

    /** Precision, as y, against recall. A many-valued example has an atom for each value, and the points count atoms. */
    public List<Comparison.Point> precisionRecall() {
        return Curves.precisionRecall(results).stream()
                .map(Comparison.Point::new)
                .toList();
    }

    /** The share of true atoms, as y, against their mean probability, in each tenth of the scale that has any. */
    public List<Comparison.Point> calibration() {
        return Curves.calibration(results).stream().map(Comparison.Point::new).toList();
    }

    /** The wall time of grounding and learning, added up over the folds. They share their grounding, and its time, equally. */
    public Duration learningTime() {
        return scores.runs().stream().map(HeldOut::learningTime).reduce(Duration.ZERO, Duration::plus);
    }

    public boolean converged() {
        return results.stream().allMatch(result -> result.fit().converged());
    }

    /** False if the chains of a sampler disagreed, or belief propagation did not converge. */
    public boolean inferenceConverged() {
        return scores.report().sound();
    }

    /** What gave the probabilities that are not exact. If all are, it is {@code EXACT}, or {@code MAP} where that was asked for. */
    public Settings.Method method() {
        return scores.report().method();
    }

    /** Whether inference was exact in every fold. */
    public boolean isExact() {
        return scores.report().exact();
    }

    /** The decisions at each of some thresholds. Many-valued and numeric examples have no threshold, and are left out. */
    public List<Confusion> confusions(List<Double> thresholds) {
        return Confusions.at(thresholds, results).stream().map(Confusion::new).toList();
    }

    /** The atoms that were scored. */
    public Stream<Example> predictions() {
        return results.stream().flatMap(result -> {
            Labels labels = result.fold().heldOut();
            BestValues best = bestValues(result);
            return worlds.get(result.fold().world())
                    .candidates(atom -> labels.has(atom) ? 1 : 0, 1, OptionalInt.empty())
                    .map(candidate -> new Example(candidate, result, best));
        });
    }

    /** Some atoms with this label that were given the least chance of it, the worst first. */
    public List<Example> worstMistakes(boolean label, int count) {
        return results.stream()
                .flatMap(result -> Arrays.stream(result.fold().heldOut().atoms())
                        .filter(atom -> result.fold().heldOut().isTrue(atom) == label)
                        .boxed()
                        .sorted(Comparator.comparingDouble(result::right))
                        .limit(count)
                        .map(atom -> new Example(
                                worlds.get(result.fold().world()).candidate(atom), result, bestValues(result))))
                .sorted(Comparator.comparingDouble(example -> label ? example.probability() : -example.probability()))
                .limit(count)
                .toList();
    }

    private BestValues bestValues(HeldOut result) {
        return new BestValues(worlds.get(result.fold().world()), result.marginals());
    }

    Scores scores() {
        return scores;
    }

    /** How well the examples of one class are told from the others. */
    public static final class ClassScore {
        private final Decisions.Counts counts;

        private ClassScore(Decisions.Counts counts) {
            this.counts = counts;
        }

        public String target() {
            return counts.target();
        }

        /** {@code true}, {@code false}, or a value of a many-valued target. */
        public String value() {
            return counts.value();
        }

        /** The held-out examples that are in the class. */
        public long examples() {
            return Math.round(counts.examples());
        }

        /** NaN if no example is decided to be in the class. */
        public double precision() {
            return counts.of(Figure.PRECISION);
        }

        /** NaN if the class has no example. */
        public double recall() {
            return counts.of(Figure.RECALL);
        }

        public double f1() {
            return counts.of(Figure.F1);
        }
    }

    /** A held-out atom, its label, and the probability that a model gave it. */
    public static final class Example {
        private final GroundAtom atom;
        private final Examples.Candidate candidate;
        private final int index;
        private final HeldOut result;
        private final BestValues best;

        private Example(Examples.Candidate candidate, HeldOut result, BestValues best) {
            atom = new GroundAtom(candidate.predicate(), candidate.constants());
            this.candidate = candidate;
            index = candidate.atom();
            this.result = result;
            this.best = best;
        }

        public String atom() {
            return atom.toString();
        }

        public GroundAtom groundAtom() {
            return atom;
        }

        public String fold() {
            return result.fold().name();
        }

        /** The name of the world that it is from. */
        public String world() {
            return best.examples().world().name();
        }

        Optional<Explain.Result> explainedBy(Hindsight row) {
            return row.explain(result, candidate);
        }

        public boolean label() {
            return result.fold().heldOut().isTrue(index);
        }

        /** NaN for a numeric target. */
        public double probability() {
            return result.marginals().probability(index);
        }

        /** For a many-valued target, the atom of the same variable that has the most probable value. */
        public Optional<Example> best() {
            return best.of(index).map(candidate -> new Example(candidate, result, best));
        }

        /** The true number of a numeric target, and otherwise NaN. */
        public double value() {
            return result.fold().heldOut().value(index);
        }

        /** For a numeric target, the distribution that the model gave it. */
        public Optional<PredictedNumber> number() {
            return PredictedNumber.of(result.marginals(), index);
        }
    }
}
