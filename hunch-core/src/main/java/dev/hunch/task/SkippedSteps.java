package dev.hunch.task;

import dev.hunch.common.InputException;
import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.evaluate.Scores;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The steps of a study that could not run. One that several rows skip for the same reason is told once. */
final class SkippedSteps {
    private record Skip(String step, String reason) {}

    private final Map<Skip, List<String>> rows = new LinkedHashMap<>();

    /** Empty if the step's model cannot be learned from its data, though the whole could. */
    Optional<Scores> attempt(String step, String row, Supplier<Scores> run) {
        try {
            return Optional.of(run.get());
        } catch (InputException e) {
            add(step, row, String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
            return Optional.empty();
        }
    }

    void add(String step, String row, String reason) {
        rows.computeIfAbsent(new Skip(step, reason), key -> new ArrayList<>()).add(row);
    }

    /** Gives the sentences, which the listener hears too. */
    List<String> tell(Listener listener) {
        List<String> sentences = new ArrayList<>();
        rows.forEach((skip, own) ->
                sentences.add(skip.step() + " is skipped for " + Words.list(own, "and") + ": " + skip.reason() + "."));
        sentences.forEach(sentence -> listener.note(new Note(Note.Kind.DATA, sentence)));
        return sentences;
    }
}
