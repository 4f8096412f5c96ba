package dev.hunch.translate;

import dev.hunch.logic.Aggregator;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Attribute;
import dev.hunch.logic.Binning;
import dev.hunch.logic.Cases;
import dev.hunch.logic.Clause;
import dev.hunch.logic.Constraint;
import dev.hunch.logic.Dependency;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.FociProgram;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Influent;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Query;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Slope;
import dev.hunch.logic.Statement;
import dev.hunch.logic.Term;
import dev.hunch.syntax.FociNotation;
import dev.hunch.text.Place;
import dev.hunch.text.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Gives each number, test and aggregate in a model's statements a definition of its own. */
final class Lowering {
    private final FociModel model;
    private final Map<String, Predicate> predicates = new LinkedHashMap<>();
    private final List<String> definitions = new ArrayList<>();

    /** By name: the number of arguments of each predicate that the model declares or defines. */
    private final Map<String, Integer> arities = new HashMap<>();

    Lowering(FociModel model) {
        this.model = model;
        Stream.concat(model.declarations().stream(), model.program().predicates().stream())
                .forEach(own -> predicates.putIfAbsent(own.name(), own));
        predicates.forEach((name, own) -> arities.put(name, own.arity()));
        for (FociProgram.Definition definition : model.program().definitions()) {
            arities.put(definition.head().predicate(), definition.head().terms().size());
            definitions.add(definition.text());
        }
    }

    Lowered run() {
        List<Dependency> dependencies = model.dependencies().stream()
                .map(own -> own.with(own.influences().stream()
                        .map(influence -> new Scope(own.target(), influence).lowered())
                        .toList()))
                .toList();
        List<String> block = new ArrayList<>(definitions);
        model.program().dated().forEach(line -> block.add(line.place().text()));
        Schema schema = model.schema().withPredicates(predicates.values());
        return new Lowered(model.withDefined(schema, dependencies), block);
    }

    private String fresh(String stem) {
        Set<String> taken = arities.keySet();
        return Words.numbered(
                stem, 1, name -> taken.stream().noneMatch(own -> own.equals(name) || own.startsWith(name + "_")));
    }

    /** One statement. Its variables are those that stand for constants, and not for numbers. */
    private final class Scope {
        private final Influence influence;
        private final Statement statement;
        private final Place place;
        private final boolean dated;
        private final Map<String, String> types;

        /** Its conditions as they are written, without the names of types, and those of them that no formula can have. */
        private final List<Literal> conditions;

        private final List<Literal> tests;

        Scope(Attribute target, Influence influence) {
            this.influence = influence;
            statement = influence.statement();
            place = statement.place();
            dated = model.prelude().timeline().dates(target.predicate()).isPresent();
            types = new HashMap<>(influence.conditions().types());
            types.keySet().retainAll(Clause.variables(statement.literals().toList()));
            conditions = statement.conditions().stream()
                    .filter(literal -> !(literal instanceof Atom atom) || arities.containsKey(atom.predicate()))
                    .toList();
            tests = conditions.stream().filter(literal -> !isPlain(literal)).toList();
        }

        private boolean isPlain(Literal literal) {
            boolean readsNumber = literal instanceof Atom atom
                    ? Optional.ofNullable(predicates.get(atom.predicate()))
                            .filter(own -> own.isNumeric()
                                    && own.arity() == atom.terms().size())
                            .isPresent()
                    : ((Constraint) literal).isOrdering()
                            && literal.variables().stream().anyMatch(name -> Predicate.DATE.equals(types.get(name)));
            return !readsNumber
                    && literal.terms().stream().allMatch(Term::isSimple)
                    && types.keySet().containsAll(literal.variables());
        }

        Influence lowered() {
            List<Literal> body = new ArrayList<>(conditions);
            body.removeAll(tests);
            if (!tests.isEmpty()) {
                Atom passes = head(fresh("test"), Clause.variables(tests));
                define(passes, withoutTheRest(passes), false);
                body.add(passes);
            }
            Iterator<Cases> checked = influence.influents().iterator();
            List<Cases> influents = statement.influents().stream()
                    .filter(own -> !(own instanceof Influent.Each)
                            && !(own instanceof Influent.Numeric number && number.slope()))
                    .map(own -> cases(own, checked.next()))
                    .toList();
            List<Slope> slopes = influence.slopes().stream()
                    .map(own -> new Slope(own.number().at(number(own.number().written())), own.trend(), own.line()))
                    .toList();
            return new Influence(
                    statement,
                    new Query(influence.conditions().head(), body, types),
                    influence.variants(),
                    influents,
                    influence.table(),
                    slopes,
                    influence.template());
        }

        /** Tests of the resultant's variables alone pick the candidates, so no other condition may narrow them. */
        private List<Literal> withoutTheRest(Atom head) {
            List<String> keys = influence.conditions().head().variables();
            return conditions.stream()
                    .filter(own -> !keys.containsAll(head.variables())
                            || tests.contains(own)
                            || keys.containsAll(own.variables()))
                    .toList();
        }

        private Cases cases(Influent written, Cases checked) {
            if (checked.binning().isPresent()) {
                Binning binning = checked.binning().get();
                return cut(binning.number().written(), checked, Optional.empty(), binning.cuts());
            }
            if (written instanceof Influent.Aggregate aggregate) {
                if (aggregate.kind() == Aggregator.Kind.MODE) {
                    throw aggregate.error(
                            "a mode has no definition in a #data block, which this model's numbers, dates or bindings need",
                            "Use a count or a share of each value, or keep to the directed model.");
                }
                return aggregate.cuts().isEmpty()
                        ? cut(
                                aggregate.summary(),
                                checked,
                                Optional.of(Constraint.Operator.AT_LEAST),
                                List.of(BigDecimal.ONE))
                        : cut(aggregate.summary(), checked, aggregate.operator(), aggregate.cuts());
            }
            Atom atom = ((Influent.Plain) written).atom();
            return checked.source().equals(atom.predicate())
                    ? checked
                    : new Cases(
                            Cases.TRUTH,
                            List.of(atom, atom.negate()),
                            checked.trend(),
                            atom.predicate(),
                            atom.terms(),
                            Optional.empty());
        }

        /** A predicate for each side of a threshold or, with no operator, for each bin. */
        private Cases cut(Term written, Cases checked, Optional<Constraint.Operator> operator, List<BigDecimal> cuts) {
            Atom number = number(written);
            var value = new Term.Application(number.predicate(), number.terms(), "", place);
            BiFunction<Constraint.Operator, Integer, Literal> test = (own, cut) -> new Constraint(
                    value, own, new Term.Constant(Words.number(cuts.get(cut).doubleValue()), place), place);
            String stem = fresh(number.predicate() + "_cut");
            List<Atom> literals = new ArrayList<>();
            for (int i = 0; i < checked.size(); i++) {
                List<Literal> body = new ArrayList<>(List.of(number));
                if (operator.isPresent()) {
                    body.add(test.apply(i == 0 ? operator.get() : operator.get().opposite(), 0));
                }
                if (operator.isEmpty() && i > 0) {
                    body.add(test.apply(Constraint.Operator.AT_LEAST, i - 1));
                }
                if (operator.isEmpty() && i < cuts.size()) {
                    body.add(test.apply(Constraint.Operator.LESS, i));
                }
                literals.add(head(stem + "_" + checked.names().get(i), number.variables()));
                define(literals.get(i), body, false);
            }
            return new Cases(
                    checked.names(),
                    literals,
                    checked.trend(),
                    stem,
                    number.terms(),
                    Optional.empty(),
                    checked.binning());
        }

        /** The numeric predicate, applied to its keys. */
        private Atom number(Term written) {
            Optional<Atom> named = written instanceof Term.Application call ? call.asAtom() : Optional.empty();
            if (named.isPresent()) {
                return named.get();
            }
            List<String> variables = new ArrayList<>(written.parts()
                    .filter(Term.Variable.class::isInstance)
                    .map(Term::text)
                    .toList());
            variables.addAll(Clause.variables(tests));
            Atom keys = head(
                    fresh(written instanceof Term.Summary summary ? Words.lower(summary.kind()) : "number"), variables);
            List<Literal> body = new ArrayList<>(conditions);
            body.add(new Constraint(value(), Constraint.Operator.EQUAL, written, place));
            define(keys, body, true);
            return keys;
        }

        private Term value() {
            List<String> taken = Clause.variables(statement.literals().toList());
            return new Term.Variable(
                    Stream.iterate("Value", name -> name + "'")
                            .filter(name -> !taken.contains(name))
                            .findFirst()
                            .orElseThrow(),
                    place);
        }

        /** An example's own objects are in its sight whatever their dates, so the definitions of a dated one have them all. */
        private Atom head(String name, List<String> variables) {
            Stream<String> own = influence.conditions().head().variables().stream()
                    .filter(key -> variables.contains(key) || (dated && !Predicate.DATE.equals(types.get(key))));
            return Atom.over(
                    name,
                    Stream.concat(own, variables.stream())
                            .filter(types::containsKey)
                            .distinct()
                            .toList(),
                    place);
        }

        /** A variable that no atom gives its values gets them from its type. */
        private void define(Atom keys, List<Literal> given, boolean numeric) {
            List<String> bound = Clause.variables(
                    Clause.atoms(given).stream().filter(Atom::positive).toList());
            List<Literal> body = new ArrayList<>();
            Stream.concat(keys.variables().stream(), Clause.variables(given).stream())
                    .distinct()
                    .filter(name ->
                            types.containsKey(name) && !bound.contains(name) && !Predicate.DATE.equals(types.get(name)))
                    .forEach(name -> body.add(Atom.over(type(name), List.of(name), place)));
            body.addAll(given);
            List<String> signature =
                    new ArrayList<>(keys.variables().stream().map(this::type).toList());
            List<Term> terms = new ArrayList<>(keys.terms());
            if (numeric) {
                signature.add(Predicate.NUMBER);
                terms.add(value());
            }
            predicates.put(keys.predicate(), new Predicate(keys.predicate(), signature, place));
            arities.put(keys.predicate(), signature.size());
            definitions.add(FociNotation.definition(keys.withTerms(terms), body));
        }

        private String type(String variable) {
            return Objects.requireNonNull(types.get(variable));
        }
    }
}
