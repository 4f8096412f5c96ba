package dev.hunch.report;

import dev.hunch.Comparison;
import dev.hunch.Confusion;
import dev.hunch.Model;
import dev.hunch.Study;
import dev.hunch.common.Figure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jsoup.nodes.Element;

/** The page of a comparison, or of a study and its whole comparison. */
record ComparisonPage(Comparison comparison, Optional<Study> study, List<Model> models, Commands commands) {
    String html() {
        var page = new Page(
                "Predicting " + comparison.target(), comparison.summary().replace(comparison.target() + ": ", ""));
        Optional<Subject> subject = Subject.of(comparison, study);
        Comparison.Row row = subject.map(Subject::row)
                .orElse(comparison.leader(Measure.logScore(comparison).figure()));
        List<String> answer = new ArrayList<>(study.map(Study::verdict).orElse(List.of()));
        answer.addAll(comparison.verdict());
        if (study.isEmpty()) {
            answer.addAll(comparison.isNumeric() ? List.of() : errors(row));
            subject.flatMap(Subject::strongestRule).ifPresent(answer::add);
        }
        page.answer(answer, doubts());
        study.ifPresent(own -> new StudySections(own, page).add());
        new MetricsSection(comparison).addTo(page);
        if (comparison.isNumeric()) {
            new NumericSection(comparison).addTo(page);
        } else {
            new DecisionsSection(comparison, row).addTo(page);
        }
        subject.ifPresent(own -> new RulesSection(comparison, own).addTo(page));
        var mistakes = new MistakesSection(comparison, row);
        mistakes.addTo(page);
        subject.ifPresent(own -> new NextSteps(comparison, study, own, models, commands).addTo(page, mistakes.worst()));
        origin(page);
        return page.html();
    }

    /** For each target, a sentence on how often a row is wrong. */
    private List<String> errors(Comparison.Row row) {
        return row.pooled().targets().stream()
                .map(target -> {
                    if (!DecisionsSection.isTrueOrFalse(target)) {
                        return row.name() + " picks the right value of " + target.name() + " for "
                                + Numbers.fixed(100 * target.figure(Figure.ACCURACY), 0) + "% of the examples.";
                    }
                    Confusion at =
                            target.confusions(List.of(comparison.threshold())).get(0);
                    return "At the threshold " + comparison.threshold() + ", " + row.name() + " finds "
                            + Numbers.whole(at.truePositives()) + " of the "
                            + Numbers.count(target.positives(), "true example") + " of " + target.name() + ", with "
                            + Numbers.count(at.falsePositives(), "false alarm") + ".";
                })
                .toList();
    }

    private List<String> doubts() {
        List<String> doubts = new ArrayList<>(comparison.warnings());
        for (Comparison.Row row : comparison.rows()) {
            if (!row.pooled().converged()) {
                doubts.add("Learning did not converge for " + row.name() + ".");
            }
            if (!row.pooled().inferenceConverged()) {
                doubts.add("The chains of " + row.name()
                        + " disagree, or its inference did not converge, so its figures may be far off.");
            }
        }
        if (comparison.givenLabels()) {
            doubts.add("Each example was scored with the true labels of the others, which is optimistic.");
        }
        if (comparison.listed()) {
            doubts.add(
                    "Only the atoms that the data lists were scored. Which atoms are listed can itself be a clue to their labels,"
                            + " and then flatters every model.");
        }
        return doubts;
    }

    private void origin(Page page) {
        Element section = page.section(
                "origin",
                "How this was made",
                "Hunch gives the same figures again from these models, settings and data. Only the times will differ.");
        Html.folded(section, "Settings and data").appendElement("pre").text(String.join("\n", comparison.provenance()));
        models.forEach(model -> Html.model(section, model.name(), model.text()));
    }
}
