package dev.hunch;

import dev.hunch.common.Figure;
import dev.hunch.common.Metric;
import dev.hunch.common.Note;
import dev.hunch.evaluate.Curves;
import dev.hunch.evaluate.Headline;
import dev.hunch.evaluate.SampledNegatives;
import dev.hunch.evaluate.Scores;
import dev.hunch.evaluate.Verdict;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Parameter;
import dev.hunch.logic.Lists;
import dev.hunch.task.Compare;
import dev.hunch.task.Hindsight;
import dev.hunch.task.RowRules;
import dev.hunch.task.RuleStudy;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How well some models predict examples that were held out from their learning. */
public final class Comparison {
    private final Compare.Result result;
    private final List<Row> rows;

    Comparison(Compare.Result result) {
        this.result = result;
        rows = IntStream.range(0, result.rows().size())
                .mapToObj(row -> new Row(result, row))
                .toList();
    }

    /** The name of the predicate that was predicted, or the names with commas between them. */
    public String target() {
        return result.target();
    }

    /** Whether each example was scored with the true labels of the others, which is optimistic. */
    public boolean givenLabels() {
        return result.givenLabels();
    }

    /** Whether only the atoms that the data lists were candidates. */
    public boolean listed() {
        return result.listed();
    }

    /** The share of the true labels that are candidates. No figure counts the others. */
    public double blockingRecall() {
        return result.blockingRecall();
    }

    /** One row for each model. All have the same folds and examples. */
    public List<Row> rows() {
        return rows;
    }

    /** The first of the rows whose pooled metric is best. */
    public Row best(Metric metric) {
        return leader(Figure.of(metric));
    }

    /** As {@link #best}, for any figure. */
    public Row leader(Figure figure) {
        return rows.get(Scores.best(result.rows(), figure));
    }

    /** The figures that apply to the targets. Any other is NaN. */
    public List<Figure> figures() {
        return result.rows().get(0).scoring().figures();
    }

    /** The date from which examples were held out, if they were split by time. */
    public Optional<LocalDate> splitTime() {
        return result.splitTime();
    }

    /** The least probability at which an atom is decided true. */
    public double threshold() {
        return result.rows().get(0).scoring().threshold();
    }

    /** The columns of a table to hold the rows' predictions. */
    public Columns columns() {
        List<Examples> worlds = result.rows().get(0).scoring().worlds();
        return new Columns(Examples.labelledParts(worlds).stream()
                .map(worlds.get(0).atoms().predicates()::get)
                .toList());
    }

    /** Whether the target is a number. */
    public boolean isNumeric() {
        return result.rows().get(0).scoring().isNumeric();
    }

    /** What was predicted, and on how many examples and folds, in one line. */
    public String summary() {
        return Headline.of(result.baseRate(), result.splitTime());
    }

    /**
     * Which row leads, and which others the data cannot tell from it, in a sentence for probabilities and one for ranking. A row by itself
     * is set against the base rate.
     */
    public List<String> verdict() {
        return Lists.concat(
                Verdict.of(result.rows(), result.baseRate()),
                result.sample().map(SampledNegatives::reminder).stream().toList());
    }

    /** A sentence to put beside a figure, if a sample of negatives distorts it. */
    public Optional<String> caveat(Figure figure) {
        return result.sample().flatMap(sample -> sample.caveat(figure));
    }

    /** Reasons to doubt the figures or a model. The listener has heard them too. */
    public List<String> warnings() {
        return result.warnings().stream().map(Note::toString).toList();
    }

    /** Lines that give the version, the settings and the data. */
    public List<String> provenance() {
        return List.copyOf(result.provenance());
    }

    /** One model's results. */
    public static final class Row {
        private final Score pooled;
        private final List<Score> folds;

        private final Compare.Result result;
        private final int index;

        private Row(Compare.Result result, int index) {
            Scores scores = result.rows().get(index);
            this.result = result;
            this.index = index;
            pooled = new Score(scores);
            folds = scores.byFold().stream().map(Score::new).toList();
        }

        public String name() {
            return pooled.name();
        }

        /** The name of the model whose rules it uses. */
        public String model() {
            return result.comparison().modelOf(index);
        }

        /** How it learns that model, such as {@code noisy-or}. Empty for the model as it stands. */
        public Optional<String> variant() {
            return result.comparison().variantOf(index);
        }

        /** Its rules in words, with their numbers and support. Each call counts them anew. The base rate has none. */
        public List<LearnedRule> rules() {
            var rules = new RowRules(result, index);
            return rules.rules().stream()
                    .map(rule -> new LearnedRule(rule, rules))
                    .toList();
        }

        /** Why one of its examples got its prediction, from the model of the fold that held it out. Empty if the row has no rules. */
        public Optional<Explanation> explain(Score.Example example) {
            return example.explainedBy(new Hindsight(result, index)).map(Explanation::new);
        }

        /** The score of all the folds' examples together. */
        public Score pooled() {
            return pooled;
        }

        public List<Score> folds() {
            return folds;
        }

        /** Precision, as y, against recall, over all held-out atoms. */
        public List<Point> precisionRecall() {
            return pooled.precisionRecall();
        }

        /** The share of true atoms, as y, against their mean probability, in each tenth of the scale that has any. */
        public List<Point> calibration() {
            return pooled.calibration();
        }

        /**
         * The row without each of its rules, as in {@link Hunch#studyRules}. A rule's held-out gain is the opposite of its step's effect. Each
         * step is learned only when the stream comes to it, and costs about what the row did. One that cannot be learned is left out.
         */
        public Stream<Study.Step> withoutEachRule() {
            return RuleStudy.drops(result, index).map(Study.Step::new);
        }

        /** The numbers that were learned. A cut, a row or a constant that some fold lacks is left out. */
        public List<LearnedNumber> numbers() {
            List<List<Parameter>> byFold = pooled.scores().runs().stream()
                    .map(result -> result.parameters().get())
                    .toList();
            List<Map<List<Object>, Parameter>> named =
                    byFold.stream().map(Parameter::byName).toList();
            return named.get(0).keySet().stream()
                    .filter(key -> named.stream().allMatch(fold -> fold.containsKey(key)))
                    .map(key -> named.stream()
                            .map(fold -> Objects.requireNonNull(fold.get(key)))
                            .toList())
                    .map(each -> new LearnedNumber(
                            each.get(0), each.stream().map(Parameter::value).toList()))
                    .toList();
        }
    }

    /** A point of a curve. */
    public static final class Point {
        private final Curves.Point point;

        Point(Curves.Point point) {
            this.point = point;
        }

        public double x() {
            return point.x();
        }

        public double y() {
            return point.y();
        }

        /** The number of atoms that y is a share of. */
        public long atoms() {
            return point.atoms();
        }
    }

    /** A table entry or a weight. */
    public static final class LearnedNumber {
        private final Parameter parameter;
        private final List<Double> byFold;

        private LearnedNumber(Parameter parameter, List<Double> byFold) {
            this.parameter = parameter;
            this.byFold = byFold;
        }

        public String rule() {
            return parameter.rule();
        }

        /** Which of the rule's numbers it is. */
        public String name() {
            return parameter.name();
        }

        public List<Double> byFold() {
            return byFold;
        }
    }
}
