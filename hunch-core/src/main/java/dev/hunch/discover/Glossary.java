package dev.hunch.discover;

import dev.hunch.logic.Constants;
import dev.hunch.logic.Predicate;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Gives factors names and definitions, so that a rule in either language has only atoms of the target's arguments. */
final class Glossary {
    private final Predicate target;
    private final Phrasing phrasing;
    private final Set<String> taken = new HashSet<>();
    private final Map<Factor, Condition> atoms = new HashMap<>();
    private final List<String> lines = new ArrayList<>();

    Glossary(Terrain terrain) {
        target = terrain.target();
        phrasing = new Phrasing(terrain);
        taken.addAll(terrain.defined());
        for (Predicate predicate : terrain.schema().predicates()) {
            taken.add(predicate.name());
            taken.addAll(predicate.types());
        }
    }

    /** The definitions so far. */
    List<String> lines() {
        return lines;
    }

    /** The literal that is true where the test is. */
    Condition literal(Factor.Test test) {
        if (test instanceof Factor.Not not) {
            return literal(not.test()).negated();
        }
        Body body = test.body();
        return test instanceof Factor.Exists && !body.hasFreeVariables() && body.size() == 1
                ? body.conditions().get(0)
                : atom(test);
    }

    /** The atom of the factor's definition. That of a number leaves the number out. */
    Condition atom(Factor factor) {
        Condition known = atoms.get(factor);
        if (known != null) {
            return known;
        }
        String body = factor instanceof Factor.AtLeast test
                ? written(atom(test.number())) + " >= " + Words.number(test.cut())
                : factor instanceof Factor.Exists ? phrasing.conditions(factor.body()) : phrasing.text(factor);
        String stem = name(factor);
        String name = taken.add(stem) ? stem : Words.numbered(stem + "_", 2, taken::add);
        var atom = new Condition(
                name,
                IntStream.of(Site.positions(phrasing.frame(factor)))
                        .mapToObj(Condition.Argument::of)
                        .toList(),
                true);
        String head = written(atom);
        // Arithmetic alone does not show that a variable is a date.
        List<String> types =
                atom.variables().mapToObj(target.types()::get).collect(Collectors.toCollection(ArrayList::new));
        if (types.contains(Predicate.DATE)) {
            types.addAll(factor instanceof Factor.Test ? List.of() : List.of(Predicate.NUMBER));
            lines.add(Predicate.applied(name, types, ", "));
        }
        lines.add(
                factor instanceof Factor.Test
                        ? head + " :- " + body + "."
                        : head.substring(0, head.length() - 1) + ", N) :- N = " + body + ".");
        atoms.put(factor, atom);
        return atom;
    }

    String written(Condition condition) {
        return Phrasing.condition(condition, phrasing.head(), Phrasing::constant);
    }

    private static String name(Factor factor) {
        if (factor instanceof Factor.AtLeast test) {
            return "high_" + name(test.number());
        } else if (factor instanceof Factor.Scaled scaled) {
            return "z_" + name(scaled.measure());
        } else if (factor instanceof Factor.Measure measure) {
            String kind = measure.body().hasFreeVariables() ? Words.lower(measure.kind()) : "own";
            return kind + "_" + words(List.of(measure.subject()))
                    + (measure.days().isPresent() ? "_" + measure.days().getAsInt() + "d" : "");
        }
        String form = factor instanceof Factor.Exists
                ? "some"
                : factor instanceof Factor.Share ? "share" : factor instanceof Factor.Count ? "number" : "count";
        return form + "_" + words(Phrasing.ordered(factor.body()));
    }

    private static String words(List<Condition> conditions) {
        return conditions.stream()
                .map(each -> (each.positive() ? "" : "no_")
                        + each.predicate().replace(Condition.EQUALS, "is")
                        + each.arguments().stream()
                                .filter(argument -> !argument.isVariable())
                                .map(argument -> "_" + Constants.text(argument.constant()))
                                .collect(Collectors.joining()))
                .distinct()
                .collect(Collectors.joining("_"))
                .replaceAll("[^A-Za-z0-9_]", "");
    }
}
