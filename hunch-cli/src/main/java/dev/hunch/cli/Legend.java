package dev.hunch.cli;

import dev.hunch.Comparison;
import dev.hunch.Score;
import dev.hunch.common.Figure;
import dev.hunch.common.Metric;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The lines under a comparison's tables: what each term and mark means. */
final class Legend {
    private static final int WIDTH = 100;
    private static final int TERM = 14;

    private final Comparison comparison;
    private final Map<String, String> terms = new LinkedHashMap<>();
    private final Map<String, String> marks = new LinkedHashMap<>();
    private final Set<String> remarks = new LinkedHashSet<>();

    Legend(Comparison comparison) {
        this.comparison = comparison;
        terms.put("Held out", "kept from learning, and then predicted; a fold is held out at once");
        if (comparison.givenLabels()) {
            remarks.add("Each example was scored with the true labels of the others, which is optimistic.");
        }
    }

    /** Puts some sentences before and after the grounds for them, so that they cannot scroll away. */
    static String between(List<String> verdict, List<String> parts) {
        String answer = verdict.stream().map(sentence -> wrapped(sentence, 0)).collect(Collectors.joining());
        return Stream.of(List.of(answer), parts, List.of(answer))
                .flatMap(List::stream)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    private static String wrapped(String text, int indent) {
        return text.replaceAll("(.{1," + (WIDTH - indent) + "})(?: |$)", "$1\n" + " ".repeat(indent))
                        .stripTrailing() + "\n";
    }

    /** The heading of a column, which is then explained, with the mark of its caveat. */
    String heading(MetricColumn column) {
        terms.put(column.heading(), column.figure().meaning());
        return column.heading()
                + comparison.caveat(column.figure()).map(this::mark).orElse("");
    }

    /** The figures that are flattered, as AUC-PR is, have one mark, and those that are only shifted have another. */
    private String mark(String caveat) {
        String mark = comparison.caveat(Figure.of(Metric.AUC_PR)).equals(Optional.of(caveat)) ? "!" : "~";
        marks.put(mark, caveat);
        return mark;
    }

    /** Any other heading, which is then explained. */
    String heading(String term, String meaning) {
        terms.put(term, meaning);
        return term;
    }

    /** The name of a line of a table, with the marks of its score. */
    String name(String name, Score score) {
        return name
                + marked(!score.converged(), "*", "Learning did not converge.")
                + marked(
                        !score.inferenceConverged(),
                        "?",
                        "The chains disagree, or inference did not converge, so these figures may be far off.")
                + marked(
                        Double.isInfinite(score.metric(Metric.LOG_LIKELIHOOD)),
                        "#",
                        "Some held-out label was given the probability 0, so the log-likelihood is -inf.");
    }

    private String marked(boolean applies, String mark, String meaning) {
        if (applies) {
            marks.put(mark, meaning);
        }
        return applies ? " " + mark : "";
    }

    /** A sentence, which is shown once however often it is given. */
    void remark(String sentence) {
        remarks.add(sentence);
    }

    @Override
    public String toString() {
        var text = new StringBuilder();
        marks.forEach((mark, meaning) -> text.append(wrapped(mark + " " + meaning, 0)));
        remarks.forEach(sentence -> text.append(wrapped(sentence, 0)));
        text.append(text.isEmpty() ? "" : "\n");
        terms.forEach((term, meaning) -> text.append(term)
                .append(" ".repeat(Math.max(1, TERM - term.length())))
                .append(wrapped(meaning, TERM)));
        return text.toString();
    }
}
