package dev.hunch.markov;

import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.learn.Progress;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Clause;
import dev.hunch.logic.Literal;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.Query;
import dev.hunch.query.Counter;
import java.util.List;

/** Grounds clauses by counting. A grounding is left open exactly when all its observed literals are false. */
final class Grounder {
    private Grounder() {}

    static GroundNetwork ground(MarkovModel model, Evidence world, Relation atoms, Progress progress) {
        String target = model.target().predicate().name();
        List<Query> open = model.clauses().stream()
                .map(clause -> openGroundings(clause, target))
                .toList();
        return new GroundNetwork(
                Counter.count(world, model.schema(), model.target().predicate(), atoms, open, progress),
                open.stream()
                        .mapToInt(query -> query.head().positive() ? 1 : -1)
                        .toArray());
    }

    private static Query openGroundings(Clause clause, String target) {
        List<Literal> unknown = clause.literals().stream()
                .filter(literal ->
                        literal instanceof Atom atom && atom.predicate().equals(target))
                .toList();
        if (unknown.size() != 1) {
            throw clause.literals()
                    .get(0)
                    .place()
                    .error(
                            "only clauses with exactly one literal of the target are supported yet",
                            "Use '" + target + "' once in each clause.");
        }
        List<Literal> body = clause.literals().stream()
                .filter(literal -> !unknown.contains(literal))
                .map(Literal::negate)
                .toList();
        return new Query((Atom) unknown.get(0), body, clause.types());
    }
}
