package dev.hunch.benchmarks;

import java.io.IOException;
import java.util.List;

/** A piece of work with a target. */
interface Row {
    /** One measurement, with the quality of its answer. */
    record Line(String name, Cost cost, String quality) {}

    String name();

    String target();

    /**
     * Adds each line as soon as it is measured, so that a later failure does not lose it.
     *
     * @throws IOException if a command fails or passes the time limit, or an input is absent
     */
    Verdict run(Bench bench, List<Line> lines) throws IOException;
}
