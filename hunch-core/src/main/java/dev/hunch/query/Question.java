package dev.hunch.query;

import dev.hunch.data.Relation;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Query;
import dev.hunch.logic.Term;
import dev.hunch.text.Excerpt;
import dev.hunch.text.Words;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Asks a world for the bindings of some variables, each with the number of ways in which the others make a body true. */
public record Question(Engine engine, Query query) {

    /** Keeps the bindings that agree with some row of a relation, whose columns are those of the given variables. Any that is no key is ignored. */
    public Question within(String name, List<String> variables, Relation rows) {
        List<String> keys = query.head().variables();
        int[] columns = IntStream.range(0, variables.size())
                .filter(i -> keys.contains(variables.get(i)))
                .toArray();
        if (columns.length == 0) {
            return this;
        }
        Query kept = query.over(Arrays.stream(columns).mapToObj(variables::get).toList());
        return new Question(
                new Engine(
                        engine.world()
                                .with(
                                        name,
                                        columns.length == rows.arity()
                                                ? rows
                                                : rows.project(columns).relation()),
                        engine.schema().plus(kept.signature(engine.schema()).renamed(name))),
                query.and(List.of(kept.head().renamed(name))));
    }

    /** Keeps the bindings under which an atom could be one of the given ones. */
    public Question within(Atom atom, Relation atoms) {
        return within(
                "asked atoms",
                atom.terms().stream()
                        .map(term -> term instanceof Term.Variable ? term.text() : "")
                        .toList(),
                atoms);
    }

    public Answers answers() {
        return engine.answers(query);
    }

    /** At least all the tuples that some variables have in a solution: those that the true facts joined to them allow. */
    public Relation possible(List<String> variables) {
        List<Literal> facts = query.body().stream()
                .filter(literal -> literal instanceof Atom atom && atom.positive())
                .toList();
        return engine.answers(new Query(query.head(), facts, query.types())
                        .over(variables)
                        .withoutUnusedVariables())
                .atoms();
    }

    public List<String> plan(String rule) {
        Relation bindings = answers().listed();
        return Excerpt.under(
                rule + " has " + Words.count(bindings.size(), "binding") + " of ("
                        + String.join(",", query.head().variables()) + ")",
                engine.plan(query.signature(engine.schema()), bindings, List.of(query)));
    }
}
