package dev.hunch.query;

import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Clause;
import dev.hunch.logic.Notation;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Query;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A query's solutions for one atom: how many there are, and the true facts of a few. */
public record Witnesses(long count, List<List<Atom>> solutions) {
    private static final int SHOWN = 5;

    /** A line for each solution. */
    public List<String> facts() {
        return solutions.stream()
                .map(own -> Notation.plain().literals(own, ", "))
                .toList();
    }

    /** With each solution's facts in another form, or left out. */
    public Witnesses as(UnaryOperator<List<Atom>> form) {
        Set<String> seen = new HashSet<>();
        return new Witnesses(
                count,
                solutions.stream()
                        .map(form)
                        .filter(own ->
                                !own.isEmpty() && seen.add(Notation.plain().literals(own, ", ")))
                        .toList());
    }

    public List<Atom> atoms() {
        return solutions.stream().flatMap(List::stream).toList();
    }

    /** The relation holds the atom alone. */
    public static Witnesses of(Evidence world, Schema schema, Predicate head, Relation atom, List<Query> queries) {
        CountRows counts = new Engine(world, schema).count(head, atom, queries);
        Set<String> seen = new HashSet<>();
        List<List<Atom>> facts = IntStream.range(0, queries.size())
                .filter(i -> counts.get(0, i) > 0)
                .boxed()
                .flatMap(i -> facts(world, schema, head, atom, queries.get(i)))
                .filter(own -> seen.add(Notation.plain().literals(own, ", ")))
                .limit(SHOWN)
                .toList();
        return new Witnesses(Arrays.stream(counts.row(0)).sum(), facts);
    }

    /** Only the variables of true atoms are listed, so the rest may range over any number of values. */
    private static Stream<List<Atom>> facts(Evidence world, Schema schema, Predicate head, Relation atom, Query query) {
        List<Atom> trues =
                Clause.atoms(query.body()).stream().filter(Atom::positive).toList();
        if (trues.isEmpty()) {
            return Stream.empty();
        }

        List<String> variables = Clause.variables(trues);
        var asked = new Atom("asked atom", query.head().terms(), true, query.place());
        Query listing = query.and(List.of(asked)).over(variables);
        // Only what the query reads is copied, so that an explanation does not take time in rules times predicates.
        Map<String, Relation> relations = new HashMap<>(Map.of("asked atom", atom));
        List<Predicate> predicates = new ArrayList<>(List.of(head.renamed("asked atom")));
        for (String name : Query.predicates(List.of(query))) {
            relations.put(name, world.relation(name));
            predicates.add(schema.predicate(name));
        }
        var engine = new Engine(
                new Evidence(world.name(), world.domains(), relations, Map.of(), Map.of(), world.lines(), world.memo()),
                new Schema(List.of(), predicates, List.of()));
        Relation bindings = engine.answers(listing).atoms();
        return IntStream.range(0, Math.min(SHOWN, bindings.size())).mapToObj(row -> {
            List<String> names = world.arguments(listing.signature(schema), bindings, row);
            return trues.stream()
                    .map(fact -> (Atom) fact.rewrite(term -> term instanceof Term.Variable
                            ? new Term.Constant(names.get(variables.indexOf(term.text())), term.place())
                            : term))
                    .toList();
        });
    }
}
