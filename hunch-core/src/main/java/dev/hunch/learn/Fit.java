package dev.hunch.learn;

import dev.hunch.optimize.Minimum;
import dev.hunch.text.Words;
import java.util.List;
import java.util.Locale;

/**
 * How learning ended.
 *
 * @param objective the training loss, with the prior's part; NaN if it was not computed
 * @param notes what the data left undetermined
 */
public record Fit(boolean converged, int iterations, double objective, List<String> notes) {
    public Fit {
        notes = List.copyOf(notes);
    }

    public static Fit of(Minimum minimum, List<String> notes) {
        return new Fit(
                minimum.converged(), minimum.iterations(), minimum.point().value(), notes);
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
                parts.stream().flatMap(part -> part.notes.stream()).distinct().toList());
    }
}
