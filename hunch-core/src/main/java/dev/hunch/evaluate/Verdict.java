package dev.hunch.evaluate;

import dev.hunch.common.Figure;
import dev.hunch.common.Metric;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Says in words what the paired tests of a comparison show. */
public final class Verdict {
    /** Two models that are nearly the same can differ by a hair on every example, which a paired test detects. */
    private static final double SLIGHT = 0.01;

    private Verdict() {}

    /** A sentence on probabilities and one on ranking. A row by itself is set against the base rate. */
    public static List<String> of(List<Scores> rows, Scores baseRate) {
        Scoring scoring = baseRate.scoring();
        Figure order = scoring.isNumeric() ? Figure.MAE : Figure.of(Metric.AUC_PR);
        List<String> sentences = Stream.of(scoring.logScore(), order)
                .flatMap(figure ->
                        (rows.size() == 1 ? alone(rows.get(0), baseRate, figure) : leader(rows, figure)).stream())
                .toList();
        return sentences.isEmpty() ? List.of("No row has a finite figure to be judged by.") : sentences;
    }

    /** As a sentence has it. */
    public static String name(Figure figure) {
        String name = figure.name().replace('_', '-');
        return name.startsWith("log") ? name : name.toUpperCase(Locale.ROOT);
    }

    /** Three digits, which is as many as a sentence needs. */
    public static String digits(double value) {
        return String.format(Locale.ROOT, "%.3g", value).replace("Infinity", "inf");
    }

    private static Optional<String> alone(Scores row, Scores baseRate, Figure figure) {
        Jackknife.Result gain = row.minus(baseRate, figure);
        if (Double.isNaN(gain.value())) {
            return Optional.empty();
        }
        String figures = " (" + name(figure) + " " + digits(row.get(figure));
        if (gain.value() == 0) {
            return Optional.of(row.name() + " scores what the base rate does" + figures + ").");
        }
        boolean better = Scores.best(List.of(baseRate, row), figure) == 1;
        return Optional.of(row.name() + (better ? " beats" : " does worse than") + " the base rate" + figures
                + " against " + digits(baseRate.get(figure)) + "), "
                + ending(row, figure, gain.differsFromZero() ? List.of() : List.of("the data cannot tell them apart")));
    }

    private static Optional<String> leader(List<Scores> rows, Figure figure) {
        Scores best = rows.get(Scores.best(rows, figure));
        double value = best.get(figure);
        return Double.isFinite(value)
                ? Optional.of(best.name() + " " + deed(figure) + " (" + name(figure) + " " + digits(value) + "), "
                        + ending(best, figure, doubts(best, rows, figure)))
                : Optional.empty();
    }

    private static String deed(Figure figure) {
        if (figure.equals(Figure.LOG_DENSITY) || figure.equals(Figure.MAE)) {
            return figure.equals(Figure.MAE) ? "comes closest" : "gives the best distributions";
        }
        return figure.equals(Figure.of(Metric.AUC_PR)) ? "ranks best" : "gives the best probabilities";
    }

    private static List<String> doubts(Scores best, List<Scores> rows, Figure figure) {
        List<String> close = new ArrayList<>();
        List<String> slight = new ArrayList<>();
        for (Scores row : rows.stream().filter(other -> !other.equals(best)).toList()) {
            Jackknife.Result lead = best.minus(row, figure);
            if (!lead.differsFromZero()) {
                close.add(row.name());
            } else if (Math.abs(lead.value()) < SLIGHT * Math.abs(best.get(figure))) {
                slight.add(row.name());
            }
        }
        List<String> doubts = new ArrayList<>();
        if (!close.isEmpty()) {
            doubts.add("the data cannot tell it apart from " + Words.list(close, "or"));
        }
        if (!slight.isEmpty()) {
            doubts.add("it leads " + Words.list(slight, "and") + " by less than 1%");
        }
        return doubts;
    }

    private static String ending(Scores row, Figure figure, List<String> doubts) {
        List<String> all = row.counted().tooFewFor(figure).map(List::of).orElse(doubts);
        return all.isEmpty() ? "by more than chance explains." : "but " + String.join(", and ", all) + ".";
    }
}
