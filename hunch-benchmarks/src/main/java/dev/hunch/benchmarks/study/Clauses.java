package dev.hunch.benchmarks.study;

import dev.hunch.Model;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Markov logic file that has a declaration or a formula on each line. Its methods read no data, and so no label. */
record Clauses(List<String> declarations, List<String> formulas) {
    private static final Pattern CONNECTIVE = Pattern.compile(" (v|=>) ");
    private static final Pattern IDENTITY = Pattern.compile("\\bEXIST\\b|\\bsame[A-Z]\\w*\\(");
    private static final Pattern PREDICATE = Pattern.compile("(\\w+)\\(");
    private static final String TARGET = "advisedBy";
    private static final Set<String> ROLES = Set.of(TARGET, "student", "professor");

    static Clauses parse(String text) {
        List<String> lines = text.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("//"))
                .toList();
        return new Clauses(
                lines.stream().filter(CONNECTIVE.asPredicate().negate()).toList(),
                lines.stream().filter(CONNECTIVE.asPredicate()).toList());
    }

    /** The study's own criterion for its large rule set: no EXIST, samePerson, sameCourse or the like. */
    Clauses withoutIdentity() {
        return with(formulas.stream().filter(IDENTITY.asPredicate().negate()).toList());
    }

    /** The rules that tie advising to evidence other than who is a student or a professor, which all candidates agree on. */
    Clauses aboutAdvising() {
        return with(formulas.stream()
                .filter(formula -> {
                    List<String> predicates = PREDICATE
                            .matcher(formula)
                            .results()
                            .map(match -> match.group(1))
                            .toList();
                    return predicates.contains(TARGET) && !ROLES.containsAll(predicates);
                })
                .toList());
    }

    Clauses first(int count) {
        return with(formulas.stream().limit(count).toList());
    }

    Clauses shuffled(long seed) {
        List<String> order = new ArrayList<>(formulas);
        Collections.shuffle(order, new Random(seed));
        return with(order);
    }

    /** A stated weight is the mean of the prior. */
    Clauses weighted(double weight) {
        return with(formulas.stream().map(formula -> weight + " " + formula).toList());
    }

    Clauses plus(Clauses more) {
        return new Clauses(
                Stream.concat(declarations.stream(), more.declarations.stream())
                        .distinct()
                        .toList(),
                Stream.concat(formulas.stream(), more.formulas.stream()).toList());
    }

    Clauses plus(String formula) {
        return plus(new Clauses(List.of(), List.of(formula)));
    }

    /** Its row in a comparison has the given name. */
    Model model(String name) {
        return Model.parse(
                name + ".mln", String.join("\n", declarations) + "\n\n" + String.join("\n", formulas) + "\n");
    }

    private Clauses with(List<String> others) {
        return new Clauses(declarations, others);
    }
}
