package dev.hunch.logic;

import dev.hunch.text.Place;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The hard formulas which say that the head of a definite clause is true only if one of its bodies is. This is the decomposed
 * predicate completion of Skarlatidis, Paliouras, Artikis and Vouros, "Probabilistic Event Calculus for Event Recognition" (2015).
 */
public final class Completion {
    /** A head, whose variables have standard names, and the bodies of its clauses under those names. */
    private record Definition(Atom head, List<Formula> bodies, Place place) {}

    /** By the text of the head. */
    private final Map<String, Definition> definitions = new LinkedHashMap<>();

    /** A variable that only the body has is existential. */
    public void add(Atom head, Formula body, Place place) {
        List<String> shared = head.variables();
        // The bodies share one formula, and a name that only a body has may have a type of its own in each.
        UnaryOperator<String> name =
                own -> shared.contains(own) ? "?" + shared.indexOf(own) : "?" + own + "_" + place.start();
        UnaryOperator<Term> rename =
                term -> term instanceof Term.Variable ? new Term.Variable(name.apply(term.text()), term.place()) : term;
        Formula closed = body.rewriteTerms(rename);
        for (String own :
                Clause.variables(body.leaves().map(Formula.Leaf::literal).toList())) {
            closed = shared.contains(own) ? closed : new Formula.Quantified(true, name.apply(own), closed);
        }
        var standard = (Atom) head.rewrite(rename);
        definitions
                .computeIfAbsent(Notation.distinct().literal(standard), key -> definition(standard, place))
                .bodies()
                .add(closed);
    }

    private Definition definition(Atom head, Place place) {
        for (Definition earlier : definitions.values()) {
            if (earlier.head().predicate().equals(head.predicate())
                    && overlap(earlier.head().terms(), head.terms())) {
                throw place.error(
                        "definite clauses whose heads overlap are not supported, and this one overlaps that at "
                                + earlier.place(),
                        "Give both the more general head, and test its arguments in the body, as in x = Foo.");
            }
        }
        return new Definition(head, new ArrayList<>(), place);
    }

    private static boolean overlap(List<Term> some, List<Term> others) {
        return some.size() == others.size()
                && IntStream.range(0, some.size()).allMatch(i -> overlap(some.get(i), others.get(i)));
    }

    private static boolean overlap(Term one, Term other) {
        if (one instanceof Term.Application f && other instanceof Term.Application g) {
            return f.text().equals(g.text()) && overlap(f.arguments(), g.arguments());
        }
        return one instanceof Term.Variable
                || other instanceof Term.Variable
                || one.text().equals(other.text());
    }

    public List<WeightedFormula> formulas() {
        Map<String, List<Definition>> byShape = new LinkedHashMap<>();
        for (Definition definition : definitions.values()) {
            byShape.computeIfAbsent(Notation.plain().literal(shape(definition)), key -> new ArrayList<>())
                    .add(definition);
        }
        return Stream.concat(
                        definitions.values().stream().map(own -> onlyIf(own.head(), own.bodies(), own.place())),
                        byShape.values().stream().flatMap(Completion::noOtherHead))
                .toList();
    }

    /** Heads that differ in their constants alone cover their shape: its atoms with other constants are false. */
    private static Stream<WeightedFormula> noOtherHead(List<Definition> alike) {
        Atom shape = shape(alike.get(0));
        List<Term> slots = leaves(shape);
        List<Formula> cases = new ArrayList<>();
        for (Definition definition : alike) {
            List<Term> terms = leaves(definition.head());
            List<Constraint> tests = IntStream.range(0, slots.size())
                    .filter(i -> terms.get(i) instanceof Term.Constant)
                    .mapToObj(i ->
                            new Constraint(slots.get(i), Constraint.Operator.of("="), terms.get(i), definition.place()))
                    .toList();
            if (tests.isEmpty()) {
                return Stream.empty();
            }
            cases.add(Formula.allOf(tests));
        }
        return Stream.of(onlyIf(shape, cases, alike.get(0).place()));
    }

    /** The head with a variable of its own for each variable and constant. */
    private static Atom shape(Definition definition) {
        int[] count = {0};
        return (Atom) definition
                .head()
                .rewrite(term ->
                        term instanceof Term.Application ? term : new Term.Variable("?" + count[0]++, term.place()));
    }

    private static List<Term> leaves(Atom atom) {
        return atom.terms().stream()
                .flatMap(Term::parts)
                .filter(term -> !(term instanceof Term.Application))
                .toList();
    }

    private static WeightedFormula onlyIf(Atom head, List<Formula> cases, Place place) {
        var formula = new Formula.Binary(
                Formula.Connective.IMPLIES, Formula.of(head), Formula.join(Formula.Connective.OR, cases));
        return WeightedFormula.plain(formula, WeightedFormula.Kind.HARD, Map.of(), place);
    }
}
