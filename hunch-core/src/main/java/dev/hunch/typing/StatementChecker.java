package dev.hunch.typing;

import static java.util.Objects.requireNonNull;

import dev.hunch.logic.Aggregator;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Attribute;
import dev.hunch.logic.Cases;
import dev.hunch.logic.Clause;
import dev.hunch.logic.Constraint;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Influent;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Notation;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Quantity;
import dev.hunch.logic.Query;
import dev.hunch.logic.Slope;
import dev.hunch.logic.Statement;
import dev.hunch.logic.Template;
import dev.hunch.logic.Term;
import dev.hunch.text.Place;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks one statement. It first gives the terms their types, and is compiled once all the model's types have names. */
final class StatementChecker {
    private final Statement statement;
    private final Map<String, Attribute> manyValued;
    private final StatementTypes types;
    private final Signatures signatures;

    /** The statement's, with each number as a {@link Influent.Numeric} one. */
    private final List<Influent> influents;

    StatementChecker(Statement statement, Signatures signatures, Map<String, Attribute> manyValued) {
        this.statement = statement;
        this.manyValued = manyValued;
        this.signatures = signatures;
        types = new StatementTypes(signatures);
        statement.conditions().forEach(types::condition);
        influents = statement.influents().stream().map(this::asNumber).toList();
        for (Influent influent : influents) {
            if (influent instanceof Influent.Plain plain) {
                type(plain.atom());
            } else if (influent instanceof Influent.Numeric numeric) {
                typeNumber(numeric.bare());
            }
        }
        Atom resultant = statement.resultant();
        Attribute target = manyValued.get(resultant.predicate());
        if (target != null
                && open(resultant).isEmpty()
                && resultant.terms().size() == target.predicate().arity()) {
            throw resultant
                    .terms()
                    .get(target.valueArgument())
                    .error(
                            "the table gives the value of '" + target.name() + "', so the statement cannot restrict it",
                            "Put a variable here that the statement has nowhere else, or leave the argument out.");
        }
        if (signatures.isNumeric(resultant.predicate())) {
            types.literal(resultant.withTerms(resultantKeys()));
        } else {
            type(resultant);
        }
        for (Influent influent : statement.influents()) {
            if (influent instanceof Influent.Aggregate aggregate) {
                types.inside(aggregate.summary());
            }
        }
    }

    Stream<StatementTypes> scopes() {
        return types.scopes();
    }

    /** An atom of a numeric predicate stands for its number, if that is left out or is a variable that occurs nowhere else. */
    private Influent asNumber(Influent influent) {
        Optional<Term> written = influent.bare() instanceof Influent.Plain own ? asTerm(own.atom()) : Optional.empty();
        if (written.isPresent()) {
            var bare = new Influent.Calculated(written.get(), influent.trend());
            return influent instanceof Influent.Numeric numeric
                    ? new Influent.Numeric(bare, numeric.slope(), numeric.cuts(), numeric.text())
                    : new Influent.Numeric(
                            bare, false, List.of(), Notation.plain().term(written.get()));
        }
        if (!(influent.bare() instanceof Influent.Plain plain)
                || !signatures.isNumeric(plain.atom().predicate())) {
            return influent;
        }
        List<Term> terms = plain.atom().terms();
        int keys = signatures.keys(plain.atom().predicate()).size();
        if (terms.size() != keys && !(terms.size() == keys + 1 && isAlone(terms.get(keys)))) {
            return influent;
        }
        var bare = new Influent.Plain(plain.atom().withTerms(terms.subList(0, keys)), plain.trend());
        return influent instanceof Influent.Numeric numeric
                ? new Influent.Numeric(bare, numeric.slope(), numeric.cuts(), numeric.text())
                : new Influent.Numeric(bare, false, List.of(), Notation.plain().literal(bare.atom()));
    }

    /** What reads as an atom is a function, a similarity or a variable of the conditions, if no predicate has its name. */
    private Optional<Term> asTerm(Atom atom) {
        String name = atom.predicate();
        if (signatures.isPredicate(name)) {
            return Optional.empty();
        }
        if (atom.terms().isEmpty()) {
            return Optional.<Term>of(new Term.Variable(name, atom.place()))
                    .filter(any -> Clause.variables(statement.conditions()).contains(name));
        }
        var call = new Term.Application(name, atom.terms(), "", atom.place());
        return call.asAtom().isPresent() ? Optional.empty() : Optional.of(call);
    }

    private void typeNumber(Influent number) {
        if (number instanceof Influent.Calculated calculated) {
            types.number(calculated.number());
            return;
        }
        if (number instanceof Influent.Plain plain
                && !signatures.isPredicate(plain.atom().predicate())) {
            throw signatures.unknown(plain.atom());
        }
        if (!(number instanceof Influent.Plain plain)
                || !signatures.isNumeric(plain.atom().predicate())
                || plain.atom().terms().size()
                        != signatures.keys(plain.atom().predicate()).size()) {
            throw number.error(
                    "this influent is no number, so it takes neither a slope nor bins",
                    "Declare a predicate as in grid(result, #number), and leave its number out: slope grid(R).");
        }
        types.literal(plain.atom());
    }

    /** The numeric predicate that has the number of each instance, applied to its keys. */
    private Atom quantity(Influent number, Synthetics synthetics) {
        return number instanceof Influent.Calculated calculated
                ? synthetics.number(calculated.number(), types)
                : synthetics.seen(((Influent.Plain) number).atom(), types);
    }

    private static Term term(Influent number) {
        if (number instanceof Influent.Calculated calculated) {
            return calculated.number();
        }
        Atom keys = ((Influent.Plain) number).atom();
        return new Term.Application(keys.predicate(), keys.terms(), "", keys.place());
    }

    private void type(Atom atom) {
        open(atom).ifPresentOrElse(attribute -> types.keys(attribute, atom), () -> types.literal(atom));
    }

    /** The attribute of a many-valued atom whose value is left out, or is a variable that occurs nowhere else. */
    private Optional<Attribute> open(Atom atom) {
        return Optional.ofNullable(manyValued.get(atom.predicate())).filter(attribute -> {
            int missing = attribute.predicate().arity() - atom.terms().size();
            return missing == 1 || (missing == 0 && isAlone(atom.terms().get(attribute.valueArgument())));
        });
    }

    /** Whether the term is a variable that occurs nowhere else in the statement. */
    private boolean isAlone(Term term) {
        Stream<Term> marked = statement.influents().stream()
                .flatMap(influent ->
                        influent instanceof Influent.Each each ? Stream.of(each.variable()) : Stream.empty());
        return term instanceof Term.Variable
                && Stream.concat(
                                        marked,
                                        statement
                                                .literals()
                                                .flatMap(l -> l.terms().stream())
                                                .flatMap(Term::parts))
                                .filter(t ->
                                        t instanceof Term.Variable && t.text().equals(term.text()))
                                .count()
                        == 1;
    }

    /** A numeric resultant leaves out its number, or has a variable for it that occurs nowhere else. */
    private List<Term> resultantKeys() {
        Atom resultant = statement.resultant();
        if (!signatures.isNumeric(resultant.predicate())) {
            return bound(resultant);
        }
        List<Term> terms = resultant.terms();
        int keys = signatures.keys(resultant.predicate()).size();
        if (terms.size() != keys && !(terms.size() == keys + 1 && isAlone(terms.get(keys)))) {
            throw resultant.error(
                    "the table gives the number of '" + resultant.predicate() + "', so the resultant has only its "
                            + Words.count(keys, "other argument"),
                    "Leave the number out, or put a variable there that the statement has nowhere else.");
        }
        return terms.subList(0, keys);
    }

    /** The terms of an atom that are not left to the table. */
    private List<Term> bound(Atom atom) {
        return open(atom).map(attribute -> attribute.keysOf(atom)).orElse(atom.terms());
    }

    /** In an acyclic model, an atom that bears on itself is kept, to be refused as a cycle. */
    Influence compile(
            Attribute target,
            boolean acyclic,
            Synthetics synthetics,
            BiFunction<String, Place, List<String>> valuesOf) {
        List<Atom> plain = influents.stream()
                .filter(Influent.Plain.class::isInstance)
                .map(i -> ((Influent.Plain) i).atom())
                .toList();
        Atom head = statement.resultant().withTerms(resultantKeys());
        Query conditions = synthetics.resolve(
                types.query(
                        head,
                        statement.conditions(),
                        influents.stream()
                                .flatMap(influent -> influent.bare() instanceof Influent.Plain own
                                        ? bound(own.atom()).stream()
                                        : Stream.empty())
                                .toList()),
                types);
        var numbers = new NumericInfluents(statement, target, synthetics);
        List<Cases> cases = new ArrayList<>();
        List<Slope> slopes = new ArrayList<>();
        for (Influent influent : influents) {
            if (influent instanceof Influent.Aggregate aggregate) {
                cases.add(cases(aggregate, conditions, target, synthetics, valuesOf));
            } else if (influent instanceof Influent.Plain own) {
                cases.add(cases(synthetics.seen(own.atom(), types), influent.trend()));
            } else if (influent instanceof Influent.Numeric numeric) {
                var number = new Quantity(quantity(numeric.bare(), synthetics), term(numeric.bare()), numeric.text());
                if (numeric.slope()) {
                    slopes.add(numbers.sloped(numeric, number));
                } else {
                    cases.add(numbers.binned(numeric, number, keyTypes(number.atom(), conditions)));
                }
            }
        }
        numbers.finish();
        return Tables.read(
                new Influence(
                        statement,
                        conditions,
                        variants(acyclic ? List.of() : plain, conditions.body(), target, head),
                        cases,
                        Map.of(),
                        slopes,
                        template(conditions, cases)),
                target);
    }

    private List<String> keyTypes(Atom number, Query conditions) {
        return number.terms().stream()
                .map(term -> term instanceof Term.Variable
                        ? requireNonNull(conditions.types().get(term.text()))
                        : types.typeOf(term))
                .toList();
    }

    private Template template(Query conditions, List<Cases> cases) {
        List<Term> variables = new ArrayList<>();
        for (int i = 0; i < influents.size(); i++) {
            if (influents.get(i) instanceof Influent.Each each) {
                Term variable = each.variable();
                if (!(variable instanceof Term.Variable)
                        || !conditions.types().containsKey(variable.text())
                        || variables.stream().anyMatch(other -> other.text().equals(variable.text()))) {
                    throw each.error(
                            "'+' takes a variable of the statement's conditions or atoms, once",
                            "A template reads: If {hasWord(P,W)} then +W Qinf (Product) topic(P).");
                }
                if (i > variables.size()) {
                    throw each.error(
                            "this variable must come before the other influents",
                            "Move it: its constant starts each row.");
                }
                variables.add(variable);
            }
        }
        if (!variables.isEmpty() && cases.stream().anyMatch(own -> own.trend() != Influent.Trend.ANY)) {
            throw variables
                    .get(0)
                    .error(
                            "a table for each constant cannot keep to 'raises' or 'lowers'",
                            "Take the word off, or give that influent a statement of its own.");
        }
        return new Template(variables, List.of());
    }

    private Cases cases(Atom atom, Influent.Trend trend) {
        Attribute attribute = manyValued.get(atom.predicate());
        List<Term> keys = attribute == null ? atom.terms() : attribute.keysOf(atom);
        if (attribute == null || open(atom).isEmpty()) {
            Optional<Term> tested =
                    Optional.ofNullable(attribute).map(known -> atom.terms().get(known.valueArgument()));
            return new Cases(Cases.TRUTH, List.of(atom, atom.negate()), trend, atom.predicate(), keys, tested);
        }
        List<Atom> literals = IntStream.range(0, attribute.values().size())
                .mapToObj(level -> attribute.literal(keys, level, atom.place()))
                .toList();
        return new Cases(attribute.values(), literals, trend, atom.predicate(), keys, Optional.empty());
    }

    private Cases cases(
            Influent.Aggregate written,
            Query conditions,
            Attribute target,
            Synthetics synthetics,
            BiFunction<String, Place, List<String>> valuesOf) {
        Place place = written.place();
        Optional<Cases> calculated = synthetics.calculated(written, types);
        if (calculated.isPresent()) {
            return calculated.get();
        }
        Query body = synthetics.resolve(written, types);
        List<Atom> atoms = Clause.atoms(body.body());
        List<List<Literal>> variants = variants(atoms, body.body(), target, conditions.head());
        Map<String, String> variables = new TreeMap<>(body.types());
        variants.forEach(variant ->
                Clause.variables(variant).forEach(name -> variables.computeIfAbsent(name, conditions.types()::get)));
        List<String> keys = variables.keySet().stream()
                .filter(conditions.types()::containsKey)
                .toList();
        Optional<String> subject = written.subject().map(Term::text);
        if (subject.isPresent() && (!variables.containsKey(subject.get()) || keys.contains(subject.get()))) {
            throw written.subject()
                    .orElseThrow()
                    .error(
                            "the aggregator cannot run through the values of " + subject.get(),
                            "Use the variable inside the braces, and nowhere else in the statement.");
        }
        List<Term> columns = Stream.of(keys.stream(), subject.stream(), variables.keySet().stream())
                .flatMap(s -> s)
                .distinct()
                .<Term>map(name -> new Term.Variable(name, place))
                .toList();
        List<String> names = written.kind() == Aggregator.Kind.MODE
                ? valuesOf.apply(requireNonNull(variables.get(subject.orElseThrow())), place)
                : written.cuts().isEmpty() || written.operator().isPresent()
                        ? Cases.TRUTH
                        : IntStream.rangeClosed(0, written.cuts().size())
                                .mapToObj(bin -> "bin" + (bin + 1))
                                .toList();
        var aggregator = new Aggregator(
                new Predicate(
                        synthetics.freshName(Words.lower(written.kind())),
                        keys.stream()
                                .map(name -> requireNonNull(variables.get(name)))
                                .toList(),
                        place),
                written,
                variants.stream()
                        .map(new Query(new Atom("", columns, true, place), body.body(), variables)::and)
                        .toList(),
                names);
        synthetics.add(
                aggregator,
                aggregator.outputs().stream().map(aggregator.keys()::renamed).toList());
        List<Term> terms = columns.subList(0, keys.size());
        List<Atom> literals = IntStream.range(0, names.size())
                .mapToObj(index -> aggregator.literal(index, terms))
                .toList();
        return new Cases(names, literals, written.trend(), aggregator.keys().name(), terms, Optional.empty());
    }

    /** An atom must not bear on itself, or learning would read its label. It differs first in one key, or in the next. */
    private static List<List<Literal>> variants(
            List<Atom> atoms, List<Literal> conditions, Attribute target, Atom head) {
        Set<String> stated =
                conditions.stream().map(Notation.distinct()::literal).collect(Collectors.toSet());
        List<List<Literal>> variants = List.of(List.of());
        for (Atom atom :
                atoms.stream().filter(a -> a.predicate().equals(target.name())).toList()) {
            List<Constraint> differences = IntStream.range(0, head.terms().size())
                    .mapToObj(i -> new Constraint(
                            target.keysOf(atom).get(i),
                            Constraint.Operator.UNEQUAL,
                            head.terms().get(i),
                            atom.place()))
                    .filter(test -> !test.left().text().equals(test.right().text())
                            || test.left().getClass() != test.right().getClass())
                    .toList();
            if (differences.isEmpty()) {
                throw atom.error(
                        "this is the resultant itself, which cannot be its own influent", "Give it another variable.");
            }
            if (differences.stream()
                    .noneMatch(test -> test.variables().isEmpty()
                            || stated.contains(Notation.distinct().literal(test))
                            || stated.contains(Notation.distinct().literal(test.mirrored())))) {
                variants = variants.stream()
                        .flatMap(before -> IntStream.range(0, differences.size())
                                .mapToObj(i -> {
                                    List<Literal> variant = new ArrayList<>(before);
                                    differences.subList(0, i).forEach(test -> variant.add(test.negate()));
                                    variant.add(differences.get(i));
                                    return List.copyOf(variant);
                                }))
                        .toList();
            }
        }
        return variants;
    }
}
