package dev.hunch.learn;

import dev.hunch.optimize.Minimum;
import java.util.List;

/**
 * How learning ended.
 *
 * @param objective the training loss, with the prior's part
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
}
