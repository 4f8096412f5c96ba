package dev.hunch.report;

import dev.hunch.Comparison;
import dev.hunch.Model;
import dev.hunch.Score;
import dev.hunch.Study;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** What to do after a comparison, with a command for each step that has one. */
record NextSteps(Comparison comparison, Optional<Study> study, Subject subject, List<Model> models, Commands commands) {
    private Comparison.Row row() {
        return subject.row();
    }

    void addTo(Page page, Optional<Score.Example> mistake) {
        Element list = page.section(
                        "next",
                        "What to do next",
                        "If the mistakes above have something in common that no rule reads, write a rule for it.")
                .appendElement("ul")
                .addClass("steps");
        if (row().variant().equals(Optional.of(Variants.DISCOVERED))) {
            step(
                    list,
                    "Keep the rules.",
                    "Each fold found its own. One search on all the data writes a model that you can edit.",
                    List.of());
            return;
        }
        List<String> idle = subject.idleRules();
        if (!idle.isEmpty()) {
            step(
                    list,
                    "Rethink " + String.join(", ", idle) + ".",
                    "The model does about as well, or better, without "
                            + (idle.size() == 1 ? "that rule." : "any one of those rules."),
                    List.of());
        }
        if (subject.drops().isEmpty()) {
            step(
                    list,
                    "See which rules matter.",
                    "A study learns the model again without each one.",
                    List.of(study("rules")));
        }
        if (study.stream()
                .flatMap(own -> own.steps().stream())
                .noneMatch(step -> step.change() == Study.Change.SHARE)) {
            step(
                    list,
                    "See whether more data would help.",
                    "A study learns it again from less.",
                    List.of(study("curve")));
        }
        List<Score> targets = row().pooled().targets();
        // A model in another tool's language cannot be edited.
        if (row().model().matches("(?is).*\\.(foci|mln)")
                && targets.size() == 1
                && DecisionsSection.isTrueOrFalse(targets.get(0))
                && targets.get(0).positives() > 0
                && targets.get(0).positives() < targets.get(0).examples()) {
            step(
                    list,
                    "Look for better rules.",
                    "Hunch can try edits, and rank them by their held-out gain.",
                    List.of(aimed(model().isDirected(), "suggest", row().model())));
        }
        step(
                list,
                "Put it to use.",
                "Learn " + row().name() + " from all the data, as a model to predict with.",
                List.of(learn()));
        mistake.ifPresent(example -> step(
                list,
                "Ask about any example.",
                "That model can explain any atom. It has learned from this one too, so its numbers differ from those above.",
                List.of(
                        learn(),
                        aimed(
                                isDirected(),
                                "explain",
                                learnedFile(),
                                "--data",
                                example.world(),
                                "--atom",
                                example.atom()))));
    }

    private void step(Element list, String what, String how, List<List<String>> lines) {
        Element item = list.appendElement("li");
        item.appendElement("b").text(what);
        item.appendText(" " + how);
        Html.command(item, lines.isEmpty() ? Optional.empty() : commands.script(lines));
    }

    private List<String> study(String kind) {
        // The option takes a list, so it cannot name a row whose file has a comma. The study then has every row.
        Stream<String> only = row().name().contains(",") ? Stream.empty() : Stream.of("--as", row().name());
        return Stream.of(Stream.of("study", kind), models.stream().map(Model::name), only)
                .flatMap(words -> words)
                .toList();
    }

    private List<String> learn() {
        List<String> words = aimed(model().isDirected(), "learn", row().model(), "--out", learnedFile());
        row().variant().ifPresent(variant -> words.addAll(List.of("--as", variant)));
        return words;
    }

    /** Markov logic does not say what it predicts. */
    private List<String> aimed(boolean directed, String... words) {
        List<String> all = new ArrayList<>(List.of(words));
        if (!directed) {
            all.addAll(List.of("--target", comparison.target()));
        }
        return all;
    }

    private Model model() {
        return models.stream()
                .filter(model -> model.name().equals(row().model()))
                .findFirst()
                .orElse(models.get(0));
    }

    private boolean isDirected() {
        return model().isDirected()
                && row().variant().filter(variant -> variant.startsWith("mln-")).isEmpty();
    }

    private String learnedFile() {
        return Html.stem(row().model()) + "-learned" + (isDirected() ? ".foci" : ".mln");
    }
}
