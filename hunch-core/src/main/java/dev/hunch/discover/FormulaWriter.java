package dev.hunch.discover;

import dev.hunch.discover.Findings.Found;
import dev.hunch.logic.Constants;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Predicate;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Writes rules as weighted formulas. */
final class FormulaWriter extends RuleWriter {
    FormulaWriter(Terrain terrain) {
        super(terrain);
    }

    @Override
    public List<String> model(Findings findings) {
        List<String> rules = new ArrayList<>(comment(findings.symmetry()));
        rules.addAll(List.of("", weighted(findings.intercept(), head(variables(phrasing.head())))));
        for (Found rule : findings.rules()) {
            rules.add("");
            rules.addAll(comment(rule));
            List<String> formulas = unweighted(rule.feature(), findings.symmetry());
            rules.add(weighted(rule.weight(), formulas.get(0)));
            formulas.stream()
                    .skip(1)
                    .forEach(mirror -> rules.add(weighted(findings.symmetry().sign * rule.weight(), mirror)));
        }
        findings.rivalry()
                .ifPresent(rivalry -> rules.addAll(List.of(
                        "",
                        String.format(Locale.ROOT, "// Candidates compete: gain %.1f", rivalry.gain()),
                        weighted(rivalry.cost() / 2, competition(rivalry.argument())))));
        return Lists.concat(block("#data", data()), rules);
    }

    private static String weighted(double weight, String formula) {
        return Words.number(weight) + "  " + formula;
    }

    /** It counts each pair of true rivals twice. */
    String competition(int argument) {
        List<String> names = new ArrayList<>(phrasing.head());
        names.add("Other" + names.get(argument));
        List<String> variables = variables(names);
        List<String> other = new ArrayList<>(variables);
        other.set(argument, variables.get(variables.size() - 1));
        return head(variables) + " ^ " + head(other) + " => " + variables.get(argument) + " = " + other.get(argument);
    }

    @Override
    List<String> unweighted(FactorProduct feature, Symmetry symmetry) {
        if (feature.reads(terrain.target().name()) > 0) {
            return List.of(collective(feature.first().body()));
        }
        return symmetry == Symmetry.NONE
                ? List.of(formula(feature, false))
                : List.of(formula(feature, false), formula(feature, true));
    }

    private String formula(FactorProduct feature, boolean mirrored) {
        List<String> variables = variables(phrasing.head());
        List<String> tests = feature.factors().stream()
                .filter(Factor.Test.class::isInstance)
                .map(test -> literal(glossary.literal((Factor.Test) test), variables))
                .toList();
        String formula =
                (tests.isEmpty() ? "" : String.join(" ^ ", tests) + " => ") + head(ordered(variables, mirrored));
        return feature.first() instanceof Factor.Test
                ? formula
                : (tests.isEmpty() ? formula : "(" + formula + ")") + " * "
                        + literal(glossary.atom(feature.first()), variables);
    }

    /** An implication would also reward making its other atoms of the target false. */
    private String collective(Body body) {
        List<String> variables = variables(phrasing.names(body));
        List<String> parts = new ArrayList<>(List.of(head(variables)));
        Phrasing.ordered(body).forEach(condition -> parts.add(literal(condition, variables)));
        Collective.distinctPairs(body, terrain.target())
                .forEach(pair -> parts.add(variables.get(pair[0]) + " != " + variables.get(pair[1])));
        return String.join(" ^ ", parts);
    }

    private String head(List<String> variables) {
        return Predicate.applied(
                terrain.target().name(), variables.subList(0, terrain.target().arity()), ", ");
    }

    static String literal(Condition condition, List<String> variables) {
        return Phrasing.condition(
                condition,
                variables,
                name -> Constants.isBareInMarkovLogic(name) ? name : Constants.quoted(Constants.text(name)));
    }

    private List<String> variables(List<String> names) {
        List<String> variables = new ArrayList<>();
        names.forEach(name -> variables.add(variable(name, variables)));
        return variables;
    }

    /** A variable starts in lower case, and is not the name of a type. */
    String variable(String name, List<String> others) {
        Set<String> taken = new HashSet<>(others);
        for (Predicate predicate : terrain.schema().predicates()) {
            taken.addAll(predicate.arity() == 0 ? List.of(predicate.name()) : predicate.types());
        }
        terrain.schema().declared().forEach(type -> taken.add(type.type()));
        String stem = name.substring(0, 1).toLowerCase(Locale.ROOT) + name.substring(1);
        return taken.add(stem) ? stem : Words.numbered(stem, 1, taken::add);
    }
}
