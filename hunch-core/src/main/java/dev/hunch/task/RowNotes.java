package dev.hunch.task;

import dev.hunch.common.Figure;
import dev.hunch.common.Listener;
import dev.hunch.common.Metric;
import dev.hunch.common.Note;
import dev.hunch.common.Settings;
import dev.hunch.evaluate.HeldOut;
import dev.hunch.evaluate.Scores;
import dev.hunch.text.Words;

/** Tells a listener how the learning and the inference of one row of a comparison went. */
record RowNotes(Listener listener) {
    void remarkOn(Scores row, Contender contender) {
        for (HeldOut result : row.results()) {
            String fold = result.fold().name();
            result.fit().notes().forEach(listener::note);
            if (!result.fit().converged()) {
                listener.note(
                        new Note(Note.Kind.WARNING, row.name() + " did not converge with fold " + fold + " held out"));
            }
            result.marginals()
                    .report()
                    .notes()
                    .forEach(note -> listener.note(
                            note.kind() == Note.Kind.MODEL && !note.place().isEmpty()
                                    ? note
                                    : new Note(note.kind(), row.name() + ", fold " + fold, note.toString())));
        }
        if (row.report().exact() && contender.isFile()) {
            long atoms = row.results().stream()
                    .mapToLong(result -> result.fold().heldOut().size())
                    .sum();
            listener.note(new Note(
                    Note.Kind.INFERENCE, row.name(), "inferred all " + Words.count(atoms, "atom") + " exactly"));
        }
        if (Double.isInfinite(row.get(Figure.of(Metric.LOG_LIKELIHOOD)))) {
            boolean unseen = row.report().method() == Settings.Method.EXACT && !contender.isFile();
            listener.note(new Note(
                    Note.Kind.WARNING,
                    row.name() + " gave a held-out example's label the probability 0, so its log-likelihood is -inf"
                            + (unseen ? "; such examples had only the other label in training" : "")));
        }
    }
}
