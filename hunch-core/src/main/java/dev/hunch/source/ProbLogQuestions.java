package dev.hunch.source;

import dev.hunch.common.InputException;
import dev.hunch.data.Facts;
import dev.hunch.data.Truth;
import dev.hunch.logic.Program;
import dev.hunch.text.Place;
import java.util.List;
import java.util.Set;

/** Refuses ProbLog's {@code evidence} and {@code query} in data. ProbLog users often keep those in a file of their own. */
final class ProbLogQuestions {
    static final List<String> WORDS = List.of("evidence", "query");

    private ProbLogQuestions() {}

    /** With a proposition for its argument, such a line is a plain fact, which a whole program would skip. */
    static void refuse(Facts data, Program program) {
        for (String word : program.directives().acyclic() ? WORDS : List.<String>of()) {
            if (program.predicates().stream().noneMatch(own -> own.name().equals(word))) {
                data.first(word, Set.of(Truth.TRUE)).ifPresent(place -> {
                    throw error(word, place);
                });
            }
        }
    }

    static InputException error(String word, Place place) {
        return place.error(
                "ProbLog's '" + word + "' is read in a program, and not in data",
                "Move the line to the program. In a .db file, evidence reads damp(hall) or !damp(hall).");
    }
}
