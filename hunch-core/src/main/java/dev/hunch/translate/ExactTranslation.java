package dev.hunch.translate;

import static java.util.Objects.requireNonNull;

import dev.hunch.directed.combine.CombiningRules;
import dev.hunch.directed.combine.LogisticTable;
import dev.hunch.logic.Aggregator;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Attribute;
import dev.hunch.logic.Cases;
import dev.hunch.logic.Constraint;
import dev.hunch.logic.Dependency;
import dev.hunch.logic.Distribution;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Formula;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Literal;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.Name;
import dev.hunch.logic.NumericTerm;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Slope;
import dev.hunch.logic.Statement;
import dev.hunch.logic.Template;
import dev.hunch.logic.Term;
import dev.hunch.logic.TypeDeclaration;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.text.Place;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A directed model, with its numbers, as Markov logic of the same distribution. Hidden atoms play out the combining rules:
 * each instance draws an outcome from its row, a mean picks one of the outcomes, and a noisy-or takes the highest.
 *
 * <p>Every draw is a set of conjunctions weighted by log probabilities, and all else is hard. Each adds only a factor that
 * the evidence fixes, so the targets' distribution is the directed one.
 */
public final class ExactTranslation {
    public static final String LABEL = "mln-exact";

    private static final double ALMOST_NEVER = 1e-100;

    private final FociModel model;
    private final Place place;
    private final List<Predicate> hidden = new ArrayList<>();
    private final List<TypeDeclaration> types = new ArrayList<>();
    private final List<WeightedFormula> formulas = new ArrayList<>();

    /** A statement's result for some keys, and whether it has an instance there. */
    private record Vote(Attribute result, Atom applies) {}

    /** The function gives the keyword of each target's outer rule. */
    public ExactTranslation(FociModel model, Function<Dependency, String> outerRule) {
        this.model = model;
        place = model.influences().get(0).statement().place();
        Translation.refuseObstacle(model.program());
        model.dependencies().forEach(dependency -> add(dependency, outerRule.apply(dependency)));
        new TreeMap<>(model.missing()).forEach((name, rate) -> addMissing(model.attribute(name), rate.normalised()));
    }

    static void refuseMissingInAggregates(FociModel model) {
        for (String name : new TreeSet<>(model.missing().keySet())) {
            for (Aggregator aggregator : model.aggregators()) {
                if (aggregator.inputs().contains(name)) {
                    throw aggregator
                            .written()
                            .error(
                                    "Markov logic cannot sum over the missing values of '" + name
                                            + "' inside an aggregator",
                                    "If the data marks none unknown, remove the line 'missing " + name
                                            + "'. Otherwise keep to the directed model.");
                }
            }
        }
    }

    /** The formulas cover the known atoms too, which a rate of 0 must not rule out. */
    private void addMissing(Attribute attribute, double[] rate) {
        draw(
                List.of(),
                attribute,
                keys(attribute),
                Arrays.stream(rate).map(p -> Math.max(p, ALMOST_NEVER)).toArray());
    }

    public MarkovModel network() {
        Schema schema = model.schema()
                .with(types)
                .withPredicates(Lists.concat(model.schema().predicates(), hidden));
        return CandidateFormulas.addTo(new MarkovModel(schema, formulas), model);
    }

    public List<String> hidden() {
        return hidden.stream().map(Predicate::name).toList();
    }

    private List<Term> keys(Attribute attribute) {
        return IntStream.range(0, attribute.predicate().blockKey().length)
                .<Term>mapToObj(i -> new Term.Variable("key" + (i + 1) + "#", place))
                .toList();
    }

    private void add(Dependency dependency, String rule) {
        Attribute target = dependency.target();
        List<Term> keys = keys(target);
        List<Vote> votes = dependency.influences().stream()
                .map(influence -> vote(influence, target, keys))
                .toList();
        double[] weights = dependency.statements().stream()
                .mapToDouble(s -> s.weight().map(Statement.Weight::value).orElse(1.0))
                .toArray();
        switch (rule) {
            case "WeightedMean" -> pickOne(target, keys, votes, weights);
            case "NoisyOr" -> takeHighest(target, keys, votes, weights);
            default ->
                throw dependency
                        .outerRule()
                        .map(Name::place)
                        .orElse(place)
                        .error(
                                "the rule " + rule + " has no exact form in Markov logic",
                                "Use WeightedMean or NoisyOr, or translate to mln-table.");
        }
        dependency.otherwise().ifPresent(otherwise -> {
            Atom idle = declare("idle", target.predicate().keyTypes(), keys);
            Stream<Formula> none =
                    votes.stream().map(vote -> Formula.of(vote.applies().negate()));
            define(
                    idle,
                    Stream.concat(CandidateFormulas.candidacy(dependency, keys).stream(), none)
                            .toList());
            draw(List.of(idle), target, keys, otherwise.normalised());
        });
    }

    private Vote vote(Influence influence, Attribute target, List<Term> keys) {
        Map<String, Term> renamed = new HashMap<>();
        List<Literal> equalities =
                CandidateFormulas.match(influence.conditions().head(), keys, renamed);
        UnaryOperator<Literal> rename = literal -> literal.substitute(renamed);
        Map<String, String> others = new TreeMap<>(influence.conditions().types());
        others.keySet().removeAll(renamed.keySet());
        List<Term> all = Stream.concat(
                        keys.stream(), others.keySet().stream().map(name -> new Term.Variable(name, place)))
                .toList();
        List<String> keyTypes = target.predicate().keyTypes();
        List<String> allTypes = Lists.concat(keyTypes, others.values());

        Atom instance = declare("instance", allTypes, all);
        define(instance, conditions(influence, equalities, rename));
        refuseUnknownRows(influence);
        if (influence.isProduct()) {
            var vote = new Vote(declareLike(target, "result", keyTypes), declare("applies", keyTypes, keys));
            hard(List.of(instance), Formula.of(vote.applies()));
            hard(List.of(vote.applies()), some(others.keySet(), instance));
            hard(List.of(vote.applies().negate()), Formula.of(vote.result().literal(keys, 0, place)));
            outcomes(influence, instance, rename, vote.result(), keys);
            return vote;
        }
        Attribute outcome = declareLike(target, "outcome", allTypes);
        hard(List.of(instance.negate()), Formula.of(outcome.literal(all, 0, place)));
        outcomes(influence, instance, rename, outcome, all);
        if (others.isEmpty()) {
            return new Vote(outcome, instance);
        }
        var vote = new Vote(declareLike(target, "result", keyTypes), declare("applies", keyTypes, keys));
        hard(List.of(instance), Formula.of(vote.applies()));
        hard(List.of(vote.applies().negate()), Formula.of(vote.result().literal(keys, 0, place)));
        Name written = influence.statement().innerRule();
        String rule = CombiningRules.inner(written).orElseThrow().keyword();
        if (rule.equals("Mean")) {
            Atom chosen = declare(
                    new Predicate(
                            fresh("chosen"),
                            allTypes,
                            IntStream.range(keys.size(), all.size()).boxed().toList(),
                            place),
                    all);
            hard(List.of(vote.applies()), some(others.keySet(), chosen)); // it fails only where a type is empty
            hard(List.of(vote.applies(), chosen), Formula.of(instance));
            levels(target, 0)
                    .forEach(level -> hard(
                            List.of(vote.applies(), chosen, outcome.literal(all, level, place)),
                            Formula.of(vote.result().literal(keys, level, place))));
        } else if (rule.equals("NoisyOr")) {
            hard(List.of(vote.applies()), some(others.keySet(), instance));
            levels(target, 1).forEach(level -> {
                hard(List.of(outcome.literal(all, level, place)), atLeast(vote.result(), keys, level));
                hard(
                        List.of(vote.result().literal(keys, level, place)),
                        some(others.keySet(), outcome.literal(all, level, place)));
            });
        } else {
            throw written.error(
                    "the rule " + rule + " has no exact form in Markov logic",
                    "Use Mean, NoisyOr or Product, or translate to mln-table.");
        }
        return vote;
    }

    /** A logistic table divides by a sum that depends on the row, so the evidence must fix the row. */
    private void refuseUnknownRows(Influence influence) {
        for (Cases influent : influence.isLogistic() ? influence.influents() : List.<Cases>of()) {
            if (model.isTarget(influent.source()) || model.missing().containsKey(influent.source())) {
                throw influent.literals()
                        .get(0)
                        .error(
                                "beside a slope, a template or a product, an influent that may be unknown has no exact form in Markov logic",
                                "Give it a statement of its own, or translate to mln-table.");
            }
        }
    }

    /** The factors that an instance puts on an outcome: its own or, in a product, the statement's. */
    private void outcomes(
            Influence influence, Atom instance, UnaryOperator<Literal> rename, Attribute outcome, List<Term> keys) {
        for (int row = 0; row < influence.rows(); row++) {
            List<Literal> cell = Stream.concat(
                            Stream.of(instance),
                            influence.literals(row).stream().map(rename))
                    .toList();
            double[] shared = requireNonNull(influence.table().get(row)).normalised();
            if (!influence.isLogistic()) {
                draw(cell, outcome, keys, shared);
                continue;
            }
            Arrays.setAll(shared, level -> Math.log(Math.max(LogisticTable.TINY, shared[level])));
            weigh(cell, outcome, keys, level -> shared[level], UnaryOperator.identity());
            for (Template.Copy copy : influence.template().copies()) {
                Distribution own = copy.table().get(row);
                if (own != null) {
                    double[] entry = own.normalised();
                    weigh(
                            withConstants(cell, influence.template(), copy, rename),
                            outcome,
                            keys,
                            level -> Math.log(Math.max(LogisticTable.TINY, entry[level])) - shared[level],
                            UnaryOperator.identity());
                }
            }
        }
        for (Slope slope : influence.slopes()) {
            Slope.Line line = slope.line().orElseThrow();
            var number = (Atom) rename.apply(slope.number().atom());
            NumericTerm term = Translation.centred(new Slope(slope.number().at(number), slope.trend(), slope.line()));
            weigh(List.of(instance), outcome, keys, line.perUnit()::get, formula -> formula.times(term));
            weigh(List.of(instance, number.negate()), outcome, keys, line.missing()::get, UnaryOperator.identity());
        }
    }

    private List<Literal> withConstants(
            List<Literal> cell, Template template, Template.Copy copy, UnaryOperator<Literal> rename) {
        List<Literal> narrowed = new ArrayList<>(cell);
        for (int i = 0; i < copy.constants().size(); i++) {
            var constant = new Term.Constant(copy.constants().get(i), place);
            narrowed.add(rename.apply(
                    new Constraint(template.variables().get(i), Constraint.Operator.EQUAL, constant, place)));
        }
        return narrowed;
    }

    private void weigh(
            List<Literal> given,
            Attribute outcome,
            List<Term> keys,
            IntToDoubleFunction weight,
            UnaryOperator<WeightedFormula> finish) {
        levels(outcome, 0).filter(level -> weight.applyAsDouble(level) != 0).forEach(level -> {
            formulas.add(finish.apply(fixed(given, outcome.literal(keys, level, place), weight.applyAsDouble(level))));
        });
    }

    /** An instance meets the conditions, is no influent of itself, and has a value for each influent. */
    private static List<Formula> conditions(
            Influence influence, List<Literal> equalities, UnaryOperator<Literal> rename) {
        List<Formula> parts = new ArrayList<>(Stream.concat(
                        equalities.stream(),
                        influence.conditions().body().stream().map(rename))
                .map(Formula::of)
                .toList());
        if (!influence.variants().get(0).isEmpty()) {
            parts.add(Formula.join(
                    Formula.Connective.OR,
                    influence.variants().stream()
                            .map(v -> Formula.allOf(v.stream().map(rename).toList()))
                            .toList()));
        }
        influence.influents().stream()
                .filter(influent -> influent.literals().stream().allMatch(Atom::positive))
                .forEach(influent -> parts.add(
                        Formula.anyOf(influent.literals().stream().map(rename).toList())));
        return parts;
    }

    private void pickOne(Attribute target, List<Term> keys, List<Vote> votes, double[] weights) {
        List<String> names = IntStream.rangeClosed(1, votes.size())
                .mapToObj(i -> "Statement" + i)
                .toList();
        types.add(new TypeDeclaration(fresh("statement"), names));
        List<String> signature = Lists.append(
                target.predicate().keyTypes(), types.get(types.size() - 1).type());
        var picked = new Attribute(new Predicate(fresh("picked"), signature, List.of(keys.size()), place), names);
        hidden.add(picked.predicate());
        draw(List.of(), picked, keys, weights);
        for (int i = 0; i < votes.size(); i++) {
            Vote vote = votes.get(i);
            Atom own = picked.literal(keys, i, place);
            votes.stream()
                    .filter(other -> !other.equals(vote))
                    .forEach(other -> hard(List.of(other.applies(), own), Formula.of(vote.applies())));
            levels(target, 0)
                    .forEach(level -> hard(
                            List.of(own, vote.applies(), vote.result().literal(keys, level, place)),
                            Formula.of(target.literal(keys, level, place))));
        }
    }

    private void takeHighest(Attribute target, List<Term> keys, List<Vote> votes, double[] weights) {
        List<Attribute> passed = new ArrayList<>();
        for (Vote vote : votes) {
            double weight = weights[passed.size()];
            Attribute own = declareLike(target, "passed", target.predicate().keyTypes());
            passed.add(own);
            levels(target, 0).forEach(level -> {
                double[] row = new double[target.values().size()];
                row[0] = 1 - weight;
                row[level] += weight;
                draw(List.of(vote.result().literal(keys, level, place)), own, keys, row);
            });
            levels(target, 1)
                    .forEach(level -> hard(List.of(own.literal(keys, level, place)), atLeast(target, keys, level)));
        }
        for (Vote vote : votes) {
            levels(target, 1)
                    .forEach(level -> hard(
                            List.of(vote.applies(), target.literal(keys, level, place)),
                            Formula.anyOf(passed.stream()
                                    .map(own -> own.literal(keys, level, place))
                                    .toList())));
        }
    }

    private static IntStream levels(Attribute attribute, int from) {
        return IntStream.range(from, attribute.values().size());
    }

    private Formula atLeast(Attribute attribute, List<Term> keys, int level) {
        return Formula.anyOf(levels(attribute, level)
                .mapToObj(own -> attribute.literal(keys, own, place))
                .toList());
    }

    private static Formula some(Set<String> variables, Atom atom) {
        Formula formula = Formula.of(atom);
        for (String variable : variables) {
            formula = new Formula.Quantified(true, variable, formula);
        }
        return formula;
    }

    private void draw(List<Literal> given, Attribute attribute, List<Term> keys, double[] probabilities) {
        for (int level = 0; level < probabilities.length; level++) {
            Atom value = attribute.literal(keys, level, place);
            if (probabilities[level] == 0) {
                hard(given, Formula.of(value.negate()));
            } else if (probabilities[level] != 1) {
                formulas.add(fixed(given, value, Math.log(probabilities[level])));
            }
        }
    }

    private WeightedFormula fixed(List<Literal> given, Atom value, double weight) {
        Formula cell = Formula.allOf(Lists.append(given, value));
        return WeightedFormula.plain(cell, WeightedFormula.Kind.FIXED, Map.of(), place)
                .withWeight(weight);
    }

    private void define(Atom atom, List<Formula> parts) {
        hard(
                List.of(),
                parts.isEmpty()
                        ? Formula.of(atom)
                        : new Formula.Binary(
                                Formula.Connective.IFF, Formula.of(atom), Formula.join(Formula.Connective.AND, parts)));
    }

    private void hard(List<Literal> body, Formula head) {
        formulas.add(
                WeightedFormula.plain(Formula.implication(body, head), WeightedFormula.Kind.HARD, Map.of(), place));
    }

    private Atom declare(String stem, List<String> signature, List<Term> terms) {
        return declare(new Predicate(fresh(stem), signature, place), terms);
    }

    private Atom declare(Predicate predicate, List<Term> terms) {
        hidden.add(predicate);
        return new Atom(predicate.name(), terms, true, place);
    }

    /** A hidden predicate that has the target's values. */
    private Attribute declareLike(Attribute target, String stem, List<String> keyTypes) {
        Predicate predicate = target.isBinary()
                ? new Predicate(fresh(stem), keyTypes, place)
                : new Predicate(
                        fresh(stem), Lists.append(keyTypes, target.valueType()), List.of(keyTypes.size()), place);
        hidden.add(predicate);
        return new Attribute(predicate, target.values());
    }

    private String fresh(String stem) {
        Set<String> taken = Stream.concat(model.schema().predicates().stream(), hidden.stream())
                .flatMap(predicate -> Stream.concat(Stream.of(predicate.name()), predicate.types().stream()))
                .collect(Collectors.toSet());
        return Words.numbered(stem, 1, name -> !taken.contains(name));
    }
}
