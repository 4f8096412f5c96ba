package dev.hunch.typing;

import dev.hunch.logic.Aggregator;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Calculation;
import dev.hunch.logic.Clause;
import dev.hunch.logic.Constraint;
import dev.hunch.logic.Expression;
import dev.hunch.logic.FociProgram;
import dev.hunch.logic.Listed;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Query;
import dev.hunch.logic.Term;
import dev.hunch.logic.Timeline;
import dev.hunch.text.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Compiles definitions to rules and calculations. One that changes with time gets a copy for each way in which it is asked about
 * examples. The copy has the example's date as an argument, and is worked out only for the dates and keys that examples have, as
 * in the method of magic sets.
 */
final class DefinitionRules implements Horizon.Past {
    /** {@code keys} has for each argument the position of the example's key that fills it, or -1. */
    private record Use(String predicate, Predicate target, List<Integer> keys, int dateArgument) {}

    private final Definitions definitions;
    private final Calendar calendar;
    private final Synthetics synthetics;
    private final List<Query> rules = new ArrayList<>();
    private final Map<Use, String> copies = new HashMap<>();
    private final Map<String, String> originals = new HashMap<>();
    private final Map<Predicate, String> listed = new HashMap<>();

    DefinitionRules(Definitions definitions, Calendar calendar, Synthetics synthetics) {
        this.definitions = definitions;
        this.calendar = calendar;
        this.synthetics = synthetics;
    }

    List<Query> rules() {
        return rules;
    }

    /** The defined predicate that each copy stands for. */
    Map<String, String> originals() {
        return originals;
    }

    /** Compiles a definition as it is written, over all time. */
    void compile(String name) {
        compile(name, calendar.predicate(name), rule -> Sight.ALL, List.of());
    }

    private void compile(
            String name, Predicate output, Function<FociProgram.Definition, Sight> sights, List<Term> moreKeys) {
        List<Calculation.Rule> calculated = new ArrayList<>();
        for (FociProgram.Definition rule :
                Objects.requireNonNull(definitions.byName().get(name))) {
            CheckedBody body = definitions.body(rule, synthetics.context(), sights.apply(rule));
            List<Term> keys = new ArrayList<>(rule.head().terms());
            Optional<Expression> value =
                    output.isNumeric() ? Optional.of(body.number(keys.remove(keys.size() - 1))) : Optional.empty();
            keys.addAll(moreKeys);
            var head = new Atom(output.name(), keys, true, rule.head().place());
            group(rule, body);
            if (output.isNumeric()) {
                calculated.add(new Calculation.Rule(body.query(head, body.literals), body.testsBeside(value), value));
            } else {
                List<Literal> settled = body.literals.stream()
                        .filter(literal -> !(literal instanceof Atom atom
                                && definitions.needs(originals.getOrDefault(atom.predicate(), atom.predicate()), name)))
                        .toList();
                rules.add(synthetics.tested(body, head, settled));
            }
        }
        if (output.isNumeric()) {
            synthetics.derivations().add(new Calculation(output, calculated));
        }
    }

    /** A variable of the head that only braces have takes the values for which they have a binding, as GROUP BY does in SQL. */
    private void group(FociProgram.Definition rule, CheckedBody body) {
        Set<String> grouping = new HashSet<>(rule.head().variables());
        rule.body()
                .forEach(literal -> literal.terms().stream()
                        .flatMap(Term::outerParts)
                        .forEach(term -> grouping.remove(term.text())));
        for (Expression.Aggregate aggregate : body.aggregates) {
            Query inner = aggregate.body();
            if (Collections.disjoint(Clause.variables(inner.body()), grouping)) {
                continue;
            }
            Map<String, Term> apart = new HashMap<>();
            new TreeMap<>(inner.types()).forEach((variable, type) -> {
                if (!inner.head().variables().contains(variable)) {
                    Term other = calendar.fresh(type, aggregate.place());
                    apart.put(variable, other);
                    body.types.put(other.text(), type);
                }
            });
            inner.body().forEach(literal -> body.literals.add(literal.substitute(apart)));
            if (!aggregate.tests().isEmpty()) {
                var count = new Expression.Aggregate(
                        Aggregator.Kind.COUNT, inner, aggregate.tests(), Optional.empty(), aggregate.place());
                body.tests.add(0, new Expression.Test(count, Constraint.Operator.AT_LEAST, new Expression.Fixed(1)));
            }
        }
    }

    @Override
    public Atom asOf(Atom atom, Horizon.Example example) {
        List<Integer> keys = atom.terms().stream()
                .map(term -> example.keys().entrySet().stream()
                        .filter(key -> Horizon.same(term, key.getValue()))
                        .map(Map.Entry::getKey)
                        .findFirst()
                        .orElse(-1))
                .toList();
        int date = IntStream.range(0, keys.size())
                .filter(i -> Horizon.same(atom.terms().get(i), example.date()))
                .findFirst()
                .orElse(-1);
        var use = new Use(atom.predicate(), example.target(), keys, date);
        String name = copies.get(use);
        if (name == null) {
            name = synthetics.freshName(atom.predicate() + "_asof");
            copies.put(use, name);
            originals.put(name, atom.predicate());
            copy(use, name);
        }
        List<Term> terms = new ArrayList<>(atom.terms());
        if (date < 0) {
            terms.add(example.date());
        }
        return atom.renamed(name).withTerms(terms);
    }

    private void copy(Use use, String name) {
        Predicate original = calendar.predicate(use.predicate());
        List<String> types = new ArrayList<>(original.types());
        if (use.dateArgument() < 0) {
            types.add(original.keys().arity(), Predicate.DATE);
        }
        var output = new Predicate(name, types, original.place());
        synthetics.predicates().add(output);
        Term added = calendar.fresh(Predicate.DATE, original.place());
        compile(
                use.predicate(),
                output,
                rule -> horizon(
                        use,
                        rule.head(),
                        use.dateArgument() < 0 ? added : rule.head().terms().get(use.dateArgument())),
                use.dateArgument() < 0 ? List.of(added) : List.of());
    }

    private Horizon horizon(Use use, Atom head, Term date) {
        Map<Integer, Term> known = new TreeMap<>();
        IntStream.range(0, use.keys().size())
                .filter(i -> use.keys().get(i) >= 0)
                .forEach(i -> known.putIfAbsent(use.keys().get(i), head.terms().get(i)));
        Timeline.Dating dating = calendar.timeline.dates(use.target()).orElseThrow();
        if (dating.by().isEmpty()) {
            known.put(dating.keys().get(0), date);
        }
        List<String> types = Timeline.keyTypes(use.target());
        List<Term> keys = IntStream.range(0, types.size())
                .mapToObj(i -> known.containsKey(i) ? known.get(i) : calendar.fresh(types.get(i), head.place()))
                .toList();
        Atom examples = dating.by()
                .map(by -> new Atom(
                        by,
                        Stream.concat(dating.keys().stream().map(keys::get), Stream.of(date))
                                .toList(),
                        true,
                        head.place()))
                .orElseGet(() -> listed(use.target(), keys, head.place()));
        return new Horizon(
                calendar,
                this,
                new Horizon.Example(use.target(), known, date),
                Set.copyOf(head.variables()),
                List.of(examples),
                any -> {});
    }

    @Override
    public Atom listed(Predicate target, List<Term> keys, Place place) {
        String name = listed.computeIfAbsent(target, own -> {
            var output = new Predicate(
                    synthetics.freshName(target.name() + "_listed"), Timeline.keyTypes(target), target.place());
            synthetics.add(new Listed(output, target), List.of(output));
            return output.name();
        });
        return new Atom(name, keys, true, place);
    }
}
