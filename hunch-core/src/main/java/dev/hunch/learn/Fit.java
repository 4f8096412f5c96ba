package dev.hunch.learn;

import dev.hunch.common.Note;
import dev.hunch.common.Settings;
import dev.hunch.logic.Lists;
import dev.hunch.optimize.Minimum;
import dev.hunch.text.Words;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;

/**
 * How learning ended.
 *
 * @param objective the training loss, with the prior's part; NaN if it was not computed
 * @param notes what the data left undetermined
 */
public record Fit(boolean converged, int iterations, double objective, Method method, List<Note> notes)
        implements Serializable {
    /**
     * What ran, which is not always what was asked for.
     *
     * @param exact false if the loss's gradient was sampled or otherwise approximated
     */
    public record Method(Settings.Loss loss, Settings.Optimizer optimizer, boolean exact) implements Serializable {
        /** Both, as one. L-BFGS is what stands in for an optimiser that cannot run. */
        Method and(Method other) {
            return new Method(
                    loss, optimizer == other.optimizer ? optimizer : Settings.Optimizer.LBFGS, exact && other.exact);
        }
    }

    public Fit {
        notes = List.copyOf(notes);
    }

    /** For numbers that need no search. */
    public static Fit closedForm() {
        return new Fit(true, 0, Double.NaN, new Method(Settings.Loss.LOG, Settings.Optimizer.LBFGS, true), List.of());
    }

    public static Fit of(Minimum minimum, Method method, List<Note> notes) {
        return new Fit(
                minimum.converged(), minimum.iterations(), minimum.point().value(), method, notes);
    }

    /** With more notes, before the others. */
    public Fit noting(List<Note> more) {
        return new Fit(converged, iterations, objective, method, Lists.concat(more, notes));
    }

    public Fit noting(Note note) {
        return noting(List.of(note));
    }

    /** As in "converged after 12 iterations, objective 3.250000". */
    public String summary() {
        return (converged ? "converged" : "did not converge") + " after " + Words.count(iterations, "iteration")
                + (Double.isNaN(objective) ? "" : String.format(Locale.ROOT, ", objective %.6f", objective));
    }

    /** Searches for separate parts of one model, as one. */
    public static Fit together(List<Fit> parts) {
        return new Fit(
                parts.stream().allMatch(Fit::converged),
                parts.stream().mapToInt(Fit::iterations).sum(),
                parts.stream().mapToDouble(Fit::objective).sum(),
                parts.stream().map(Fit::method).reduce(Method::and).orElseThrow(),
                parts.stream().flatMap(part -> part.notes.stream()).distinct().toList());
    }
}
