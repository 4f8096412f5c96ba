package dev.hunch.typing;

import dev.hunch.logic.Aggregator;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Calculation;
import dev.hunch.logic.Cases;
import dev.hunch.logic.Constraint;
import dev.hunch.logic.Derivation;
import dev.hunch.logic.Expression;
import dev.hunch.logic.Influent;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Query;
import dev.hunch.logic.Similarity;
import dev.hunch.logic.Term;
import dev.hunch.text.Place;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Gives each number, test and aggregator derived predicates of its own, so that a query can read it. */
final class Synthetics {
    private final Signatures signatures;
    private final List<Derivation> derivations = new ArrayList<>();
    private final List<Predicate> predicates = new ArrayList<>();
    private final Set<String> stems = new HashSet<>();

    private record Resolved(CheckedBody body, Query conditions) {}

    private final Set<String> targets;
    private final Map<StatementTypes, Resolved> statements = new HashMap<>();
    private Function<Query, Sight> sights = query -> Sight.ALL;

    Synthetics(Signatures signatures, Set<String> targets) {
        this.signatures = signatures;
        this.targets = targets;
    }

    List<Derivation> derivations() {
        return derivations;
    }

    List<Predicate> predicates() {
        return predicates;
    }

    /** A name with which no predicate of the model starts. */
    String freshName(String word) {
        for (int number = 1; ; number++) {
            String name = word + number;
            if (signatures.predicates().stream()
                            .noneMatch(p -> p.name().equals(name) || p.name().startsWith(name + "_"))
                    && stems.add(name)) {
                return name;
            }
        }
    }

    CheckedBody.Context context() {
        return new CheckedBody.Context(signatures, this::similar);
    }

    /** Gives each statement's scope its sight, once the definitions are dated. */
    void look(Function<Query, Sight> sights) {
        this.sights = sights;
    }

    /** A statement's conditions as a join of ids, with atoms in place of their tests of numbers and of similarity. */
    Query resolve(Query written, StatementTypes types) {
        List<Atom> others = new ArrayList<>(types.atoms());
        others.removeIf(atom ->
                atom.place().equals(written.head().place()) || written.body().contains(atom));
        var body = new CheckedBody(context(), types, written, others, sights.apply(written), null);
        Query conditions = tested(body, written.head(), body.literals);
        statements.put(types, new Resolved(body, conditions));
        return conditions;
    }

    /** The same for the body of an aggregator that lists its bindings, in a statement that is resolved. */
    Query resolve(Influent.Aggregate aggregate, StatementTypes statement) {
        Resolved around = resolved(statement);
        StatementTypes own = statement.inside(aggregate.summary());
        Query written = own.query(new Atom("", List.of(), true, aggregate.place()), aggregate.body(), List.of());
        var body = new CheckedBody(
                context(), own, written, List.of(), around.body().sight.inner(), around.body());
        List<Literal> observed = Stream.concat(around.conditions().body().stream(), body.literals.stream())
                .filter(literal -> literal.atoms().noneMatch(atom -> targets.contains(atom.predicate())))
                .toList();
        Query query = tested(body, written.head(), observed);
        Map<String, String> types = new HashMap<>(query.types());
        written.types().forEach((name, type) -> types.putIfAbsent(name, type));
        types.values().removeIf(Predicate.NUMBER::equals);
        return new Query(query.head(), query.body(), types);
    }

    /** The atom to read in place of an influent of a statement that is resolved. */
    Atom seen(Atom influent, StatementTypes statement) {
        return resolved(statement).body().sight.seen(influent);
    }

    private Resolved resolved(StatementTypes statement) {
        return Objects.requireNonNull(statements.get(statement));
    }

    /** A body's join, with an atom for its tests. They are worked out wherever the conditions in {@code known} hold. */
    Query tested(CheckedBody body, Atom head, List<Literal> known) {
        List<Literal> literals = new ArrayList<>(body.literals);
        if (!body.tests.isEmpty()) {
            Query where = new Query(head, known, body.types);
            literals.add(calculate(freshName("test"), where, body.tests, Optional.empty(), head.place()));
        }
        return body.query(head, literals);
    }

    /**
     * A numeric predicate for a number in a statement that is resolved. The atom has only its keys, which are variables of the
     * statement, and there is a fact for each instance in which the number has a value.
     */
    Atom number(Term number, StatementTypes statement) {
        number.atoms()
                .filter(atom -> targets.contains(atom.predicate()))
                .findFirst()
                .ifPresent(atom -> {
                    throw atom.error(
                            "a number cannot be worked out from the target '" + atom.predicate()
                                    + "', which is not observed",
                            "Use a count, or an aggregate of a variable that is not of the type #number, and give it a threshold or bins.");
                });
        Resolved around = resolved(statement);
        Expression value = around.body().number(number);
        if (value instanceof Expression.Value plain
                && plain.keys().variables().size() == plain.keys().terms().size()) {
            return plain.keys();
        }
        String name = freshName(number instanceof Term.Summary summary ? Words.lower(summary.kind()) : "number");
        return calculate(name, around.conditions(), List.of(), Optional.of(value), number.place());
    }

    /**
     * The cases of an aggregate that has a threshold or bins, if its number is to be calculated. An aggregator that lists its
     * bindings serves the others, since it can sum over labels and unknown atoms.
     */
    Optional<Cases> calculated(Influent.Aggregate written, StatementTypes statement) {
        Term.Summary summary = written.summary();
        Resolved around = resolved(statement);
        StatementTypes own = statement.inside(summary);
        boolean listable = summary.kind() != Aggregator.Kind.SHARE
                && summary.subject().stream()
                        .allMatch(term -> term.isSimple() && !own.isOfType(term, Predicate.NUMBER));
        boolean plain = around.body().sight.equals(Sight.ALL)
                && summary.body().stream()
                        .noneMatch(literal -> literal instanceof Constraint test
                                && !NumberSyntax.isSimilarityTest(test)
                                && !test.left().isSimple())
                && summary.parts()
                        .noneMatch(term -> own.isOfType(term, Predicate.NUMBER) || own.isOfType(term, Predicate.DATE));
        if (listable
                && (plain
                        || summary.kind() == Aggregator.Kind.MODE
                        || summary.atoms().anyMatch(atom -> targets.contains(atom.predicate())))) {
            return Optional.empty();
        }
        Atom number = number(summary, statement);
        var value = new Expression.Value(number);
        List<Expression> cuts = written.cuts().stream()
                .<Expression>map(cut -> new Expression.Fixed(cut.doubleValue()))
                .toList();
        Map<String, List<Expression.Test>> cases = new LinkedHashMap<>();
        if (written.operator().isPresent() || cuts.isEmpty()) {
            Constraint.Operator operator = written.operator().orElse(Constraint.Operator.AT_LEAST);
            Expression cut = cuts.isEmpty() ? new Expression.Fixed(1) : cuts.get(0);
            cases.put("true", List.of(new Expression.Test(value, operator, cut)));
            cases.put("false", List.of(new Expression.Test(value, operator.opposite(), cut)));
        } else {
            for (int bin = 0; bin <= cuts.size(); bin++) {
                List<Expression.Test> edges = new ArrayList<>();
                if (bin > 0) {
                    edges.add(new Expression.Test(value, Constraint.Operator.AT_LEAST, cuts.get(bin - 1)));
                }
                if (bin < cuts.size()) {
                    edges.add(new Expression.Test(value, Constraint.Operator.LESS, cuts.get(bin)));
                }
                cases.put("bin" + (bin + 1), edges);
            }
        }
        var valued = new Query(number, List.of(number), around.body().types);
        List<Atom> literals = new ArrayList<>();
        cases.forEach((name, tests) -> literals.add(
                calculate(number.predicate() + "_" + name, valued, tests, Optional.empty(), written.place())));
        return Optional.of(new Cases(
                List.copyOf(cases.keySet()),
                literals,
                written.trend(),
                number.predicate(),
                number.terms(),
                Optional.empty()));
    }

    /** A new predicate over the variables of some tests and a value. */
    private Atom calculate(
            String name, Query where, List<Expression.Test> tests, Optional<Expression> value, Place place) {
        List<String> read = Expression.Test.sidesAnd(tests, value)
                .flatMap(Expression::variables)
                .distinct()
                .toList();
        Query query = new Query(Atom.over("", read, place), where.body(), where.types()).withoutUnusedVariables();
        List<String> types = new ArrayList<>();
        query.head()
                .variables()
                .forEach(variable ->
                        types.add(Objects.requireNonNull(where.types().get(variable), variable)));
        value.ifPresent(any -> types.add(Predicate.NUMBER));
        var output = new Predicate(name, types, place);
        add(new Calculation(output, List.of(new Calculation.Rule(query, tests, value))), List.of(output));
        return query.head().renamed(name);
    }

    private List<Atom> similar(Constraint test, StatementTypes types) {
        List<Constraint.Operator> bounds = test.operator() == Constraint.Operator.EQUAL
                ? List.of(Constraint.Operator.AT_LEAST, Constraint.Operator.AT_MOST)
                : List.of(test.operator());
        return bounds.stream()
                .map(operator -> similar(
                        (Term.Application) test.left(),
                        operator,
                        Double.parseDouble(test.right().text()),
                        types))
                .toList();
    }

    /** Few pairs are alike, so those are stored, and a test for the others is their negation. */
    private Atom similar(Term.Application call, Constraint.Operator operator, double threshold, StatementTypes types) {
        Similarity.Measure measure = Similarity.Measure.named(call.text()).orElseThrow();
        boolean alike = operator.holds(measure.isDistance() ? -1 : 1);
        List<Term> pair = call.arguments()
                .subList(call.arguments().size() - 2, call.arguments().size());
        var output = new Predicate(
                freshName(measure.word().toLowerCase(Locale.ROOT)),
                pair.stream().map(types::typeOf).toList(),
                call.place());
        List<String> sets = call.atoms().map(Atom::predicate).toList();
        add(new Similarity(output, measure, sets, threshold, alike != operator.holds(0)), List.of(output));
        return new Atom(output.name(), pair, alike, call.place());
    }

    void add(Derivation derivation, List<Predicate> outputs) {
        derivations.add(derivation);
        predicates.addAll(outputs);
    }
}
