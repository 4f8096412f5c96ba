package dev.hunch.markov.stated;

import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.learn.Marginals;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Formula;
import dev.hunch.logic.Lists;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Term;
import dev.hunch.logic.WeightedFormula;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Measures the mean probabilities of some formulas, under weights on them. Inference gives only those of atoms, so any other formula
 * gets a predicate that a hard formula makes equivalent to it, which changes no probability.
 */
final class Gauge {
    /** The groundings of a literal: how many its atom has, how many of those are facts, and the run of unknown ones among those asked about. */
    private record Reading(boolean positive, double groundings, int facts, int first, int count) {
        ProportionalFitting.Mean mean(Marginals marginals) {
            double trues = facts;
            double variance = 0;
            for (int atom = first; atom < first + count; atom++) {
                trues += marginals.probability(atom);
                variance += Math.pow(marginals.standardError(atom), 2);
            }
            double share = trues / groundings;
            return new ProportionalFitting.Mean(positive ? share : 1 - share, Math.sqrt(variance) / groundings);
        }
    }

    private final Inference inference;
    private final List<WeightedFormula> literals = new ArrayList<>();
    private final List<Reading> readings;
    private MarkovModel model;
    private Evidence world;
    private Atoms asked;

    Gauge(MarkovModel model, List<WeightedFormula> formulas, Evidence world, Atoms unknown, Inference inference) {
        this.model = model;
        this.world = world;
        this.inference = inference;
        asked = unknown;
        formulas.forEach(formula -> literals.add(isPlainLiteral(formula) ? formula : named(formula)));
        readings = literals.stream().map(this::reading).toList();
    }

    /** Whether it is a literal that is ground, or else has a variable of its own for each argument. */
    private static boolean isPlainLiteral(WeightedFormula formula) {
        return formula.formula() instanceof Formula.Leaf leaf
                && leaf.literal() instanceof Atom atom
                && (atom.variables().isEmpty()
                        || atom.variables().size() == atom.terms().size());
    }

    private WeightedFormula named(WeightedFormula formula) {
        var free = new TreeMap<>(formula.freeTypes());
        var predicate = new Predicate("#" + literals.size(), List.copyOf(free.values()), formula.place());
        Formula atom = Formula.of(Atom.over(predicate.name(), List.copyOf(free.keySet()), formula.place()));
        var equivalence = WeightedFormula.plain(
                new Formula.Binary(Formula.Connective.IFF, atom, formula.formula()),
                WeightedFormula.Kind.HARD,
                formula.types(),
                formula.place());
        model = new MarkovModel(model.schema().plus(predicate), Lists.append(model.formulas(), equivalence));
        world = world.opening(predicate);
        return formula.withFormula(atom).withTypes(free);
    }

    private Reading reading(WeightedFormula literal) {
        var atom = (Atom) literal.literals().findFirst().orElseThrow();
        Predicate predicate = model.schema().predicate(atom.predicate());
        Atoms.Part part = askedPart(predicate);
        Relation facts = world.relation(predicate.name());
        if (!atom.variables().isEmpty()) {
            return new Reading(
                    atom.positive(),
                    world.atomCount(predicate),
                    facts.size(),
                    part.first(),
                    part.atoms().size());
        }
        List<Term> terms = atom.terms();
        int[] ids = IntStream.range(0, terms.size())
                .map(i -> world.domain(predicate.types().get(i)).id(terms.get(i).text()))
                .toArray();
        int row = part.atoms().indexOf(ids);
        return new Reading(atom.positive(), 1, facts.indexOf(ids) < 0 ? 0 : 1, part.first() + row, row < 0 ? 0 : 1);
    }

    /** The unknown atoms of a predicate that is no target are asked about too, where they would only be summed out. */
    private Atoms.Part askedPart(Predicate predicate) {
        if (asked.predicates().stream().noneMatch(own -> own.name().equals(predicate.name()))) {
            asked = asked.plus(
                    predicate, world.unknown().getOrDefault(predicate.name(), Relation.empty(predicate.arity())));
            world = world.withUnknown(predicate.name(), Relation.empty(predicate.arity()));
        }
        return asked.part(predicate.name());
    }

    double[] groundings() {
        return readings.stream().mapToDouble(Reading::groundings).toArray();
    }

    ProportionalFitting.Measured measure(double[] weights) {
        Marginals marginals = inference.marginals(weighted(model, literals, weights), world, asked);
        return new ProportionalFitting.Measured(
                readings.stream().map(reading -> reading.mean(marginals)).toList(),
                marginals.report().exact());
    }

    /** A model with some more formulas, each with its whole weight. */
    static MarkovModel weighted(MarkovModel model, List<WeightedFormula> formulas, double[] weights) {
        List<WeightedFormula> added = IntStream.range(0, weights.length)
                .mapToObj(k -> formulas.get(k).undivided().withWeight(weights[k]))
                .toList();
        return new MarkovModel(model.schema(), Lists.concat(model.formulas(), added));
    }
}
