package dev.hunch;

import dev.hunch.common.Metric;
import dev.hunch.evaluate.HeldOut;
import dev.hunch.evaluate.Metrics;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Labels;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** How well some models predict examples that were held out from their learning. */
public final class Comparison {
    private final String target;
    private final boolean givenLabels;
    private final List<Row> rows;

    Comparison(String target, boolean givenLabels, List<Row> rows) {
        this.givenLabels = givenLabels;
        this.target = target;
        this.rows = List.copyOf(rows);
    }

    /** The name of the predicate that was predicted, or the names with commas between them. */
    public String target() {
        return target;
    }

    /** Whether each example was scored with the true labels of the others, which is optimistic. */
    public boolean givenLabels() {
        return givenLabels;
    }

    /** One row for each model. All have the same folds and examples. */
    public List<Row> rows() {
        return rows;
    }

    /** One model's results. */
    public static final class Row {
        private final Score pooled;
        private final List<Score> folds;

        Row(String name, List<HeldOut> results, List<Examples> worlds) {
            pooled = new Score(name, results, worlds);
            folds = results.stream()
                    .map(result -> new Score(result.fold().name(), List.of(result), worlds))
                    .toList();
        }

        public String name() {
            return pooled.name();
        }

        /** The score of all the folds' examples together. */
        public Score pooled() {
            return pooled;
        }

        public List<Score> folds() {
            return folds;
        }
    }

    /** One model's results on one fold, or on all. */
    public static final class Score {
        private final String name;
        private final List<HeldOut> results;
        private final List<Examples> worlds;
        private final Map<Metric, Double> metrics;

        private Score(String name, List<HeldOut> results, List<Examples> worlds) {
            this.name = name;
            this.results = results;
            this.worlds = worlds;
            metrics = Metrics.of(results);
        }

        /** The name of the fold or, for a pooled score, of the row. */
        public String name() {
            return name;
        }

        /** The metric's value, or NaN if it needs a true or a false example and there is none. */
        public double metric(Metric metric) {
            return Objects.requireNonNull(metrics.get(metric));
        }

        /** A many-valued variable counts once. */
        public long examples() {
            return results.stream()
                    .mapToLong(r -> worlds.get(r.fold().world()).count(r.fold().heldOut()))
                    .sum();
        }

        /** The number of examples that are true. A many-valued one is neither true nor false. */
        public long positives() {
            return results.stream()
                    .mapToLong(r -> worlds.get(r.fold().world()).trues(r.fold().heldOut()))
                    .sum();
        }

        /** The wall time of grounding and learning. The folds share their grounding, and its time, equally. */
        public Duration learningTime() {
            return results.stream().map(HeldOut::learningTime).reduce(Duration.ZERO, Duration::plus);
        }

        public boolean converged() {
            return results.stream().allMatch(result -> result.fit().converged());
        }

        /** False if the chains of a sampler disagreed, or belief propagation did not converge. */
        public boolean inferenceConverged() {
            return results.stream().allMatch(result -> result.marginals().isSound());
        }

        /** The atoms that were scored. */
        public Stream<Example> predictions() {
            return results.stream().flatMap(result -> {
                Labels labels = result.fold().heldOut();
                return worlds.get(result.fold().world())
                        .candidates(atom -> labels.has(atom) ? 1 : 0, 1, OptionalInt.empty())
                        .map(candidate -> new Example(
                                candidate.text(),
                                labels.isTrue(candidate.atom()),
                                result.marginals().probability(candidate.atom())));
            });
        }
    }

    /** A held-out atom, its label, and the probability that a model gave it. */
    public static final class Example {
        private final String atom;
        private final boolean label;
        private final double probability;

        private Example(String atom, boolean label, double probability) {
            this.atom = atom;
            this.label = label;
            this.probability = probability;
        }

        public String atom() {
            return atom;
        }

        public boolean label() {
            return label;
        }

        public double probability() {
            return probability;
        }
    }
}
