package dev.hunch.evaluate;

import dev.hunch.common.Figure;
import dev.hunch.common.Metric;
import dev.hunch.common.Note;
import dev.hunch.learn.Examples;
import dev.hunch.logic.Lists;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;

/**
 * What a sample of the false examples does to the figures. Those that are means within each class, which are recall, balanced likelihood
 * and AUC-ROC, do not depend on the ratio of the classes. All others do.
 *
 * @param share that of the false candidates which were kept
 */
public record SampledNegatives(double share) {
    private static final List<Figure> FLATTERED =
            Lists.concat(List.of(Figure.of(Metric.AUC_PR), Figure.PRECISION, Figure.F1), Scoring.OF_LINKS);

    private static final List<Figure> SHIFTED = List.of(
            Figure.of(Metric.LIKELIHOOD), Figure.of(Metric.LOG_LIKELIHOOD), Figure.of(Metric.BRIER), Figure.ACCURACY);

    /** Empty if the worlds that the folds score have all their false candidates. */
    public static Optional<SampledNegatives> in(List<Examples> worlds, List<Fold> folds) {
        List<Examples> scored =
                folds.stream().map(Fold::world).distinct().map(worlds::get).toList();
        long left = scored.stream().mapToLong(Examples::unsampled).sum();
        long kept =
                scored.stream().mapToLong(world -> world.falses(world.labels())).sum();
        return left == 0 ? Optional.empty() : Optional.of(new SampledNegatives((double) kept / (double) (kept + left)));
    }

    public Note warning() {
        return new Note(
                Note.Kind.WARNING,
                "only " + kept() + " were sampled, which flatters AUC-PR, precision, F1 and ranks, and makes the"
                        + " probabilities too high for the whole data; leave out --negatives to score every candidate");
    }

    /** A sentence to follow a verdict that quotes AUC-PR. */
    public String reminder() {
        return "Only " + kept() + " were scored, which flatters AUC-PR.";
    }

    /** A sentence to put beside a figure, if the sample distorts it. */
    public Optional<String> caveat(Figure figure) {
        if (FLATTERED.contains(figure)) {
            return Optional.of("Sampling flatters this figure: only " + kept() + " were scored.");
        }
        return SHIFTED.contains(figure)
                ? Optional.of(
                        "This figure holds for the sample alone, where true examples are commoner than in the data.")
                : Optional.empty();
    }

    private String kept() {
        return new BigDecimal(100 * share, new MathContext(2, RoundingMode.DOWN)).toPlainString()
                + "% of the false examples";
    }
}
