package dev.hunch.logic;

import java.util.List;

/** A Markov logic network in clause form, whose weights are yet to be learned. */
public record MarkovModel(Schema schema, Target target, List<Clause> clauses) {
    public MarkovModel {
        clauses = List.copyOf(clauses);
    }
}
