package dev.hunch.discover;

import dev.hunch.discover.Findings.Found;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Notation;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Query;
import dev.hunch.logic.Term;
import dev.hunch.optimize.Logistic;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes rules as statements under the logistic rule, which adds their log-odds. A probability of 0.5 adds nothing. */
final class StatementWriter extends RuleWriter {
    StatementWriter(Terrain terrain) {
        super(terrain);
    }

    @Override
    public List<String> model(Findings findings) {
        List<String> block = new ArrayList<>(List.of("// The rate where no rule says otherwise"));
        String first = phrasing.head().get(0);
        block.add(statement(List.of(), "exists{" + first + " = " + first + "}", false));
        block.addAll(rows(findings.intercept(), findings.intercept()));
        for (Found rule : findings.rules()) {
            block.add("");
            block.addAll(comment(rule));
            List<String> statements = unweighted(rule.feature(), findings.symmetry());
            for (int i = 0; i < statements.size(); i++) {
                double weight = rule.weight() * (i == 0 ? 1 : findings.symmetry().sign);
                block.add(statements.get(i));
                block.addAll(
                        rule.feature().first() instanceof Factor.Test
                                ? rows(weight, 0)
                                : List.of("  base -> 0.5", "  slope " + Words.number(weight)));
            }
        }
        return Lists.concat(data(), comment(findings.symmetry()), List.of(""), block("Logistic", block));
    }

    private static List<String> rows(double ifTrue, double ifFalse) {
        return List.of(
                "  true  -> " + Words.number(Logistic.sigmoid(ifTrue)),
                "  false -> " + Words.number(Logistic.sigmoid(ifFalse)));
    }

    @Override
    List<String> unweighted(FactorProduct feature, Symmetry symmetry) {
        List<String> conditions = feature.factors().stream()
                .skip(1)
                .map(test -> glossary.written(glossary.literal((Factor.Test) test)))
                .toList();
        Condition own =
                feature.first() instanceof Factor.Test test ? glossary.literal(test) : glossary.atom(feature.first());
        if (own.predicate().equals(Condition.EQUALS) || !own.positive()) {
            own = glossary.atom(feature.first());
        }
        String influent = (feature.first() instanceof Factor.Test ? "" : "slope ") + glossary.written(own);
        return symmetry == Symmetry.NONE
                ? List.of(statement(conditions, influent, false))
                : List.of(statement(conditions, influent, false), statement(conditions, influent, true));
    }

    private String statement(List<String> conditions, String influent, boolean mirrored) {
        List<String> head = ordered(phrasing.head(), mirrored);
        return "If {" + Stream.concat(guards(head), conditions.stream()).collect(Collectors.joining(", ")) + "} then "
                + influent + " Qinf " + Predicate.applied(terrain.target().name(), head, ", ") + ".";
    }

    /** The conditions on candidates that can be said in one list, of the head's variables alone. */
    private Stream<String> guards(List<String> head) {
        List<String> guards = new ArrayList<>();
        for (List<Query> either : terrain.conditions()) {
            List<List<String>> each =
                    either.stream().map(query -> written(query, head)).toList();
            each.get(0).stream()
                    .filter(guard -> each.stream().allMatch(own -> own.contains(guard)))
                    .forEach(guards::add);
        }
        return guards.stream().distinct();
    }

    private List<String> written(Query query, List<String> head) {
        Map<String, String> names = new HashMap<>();
        for (int i = 0; i < query.head().terms().size(); i++) {
            names.putIfAbsent(query.head().terms().get(i).text(), head.get(i));
        }
        var notation = new Notation(term ->
                term instanceof Term.Variable ? names.getOrDefault(term.text(), "") : Phrasing.constant(term.text()));
        return query.guard().body().stream()
                .filter(this::isWritable)
                .map(notation::literal)
                .toList();
    }

    private boolean isWritable(Literal literal) {
        return literal.atoms()
                .allMatch(atom -> terrain.evidence().stream()
                        .anyMatch(predicate ->
                                !predicate.isNumeric() && predicate.name().equals(atom.predicate())));
    }
}
