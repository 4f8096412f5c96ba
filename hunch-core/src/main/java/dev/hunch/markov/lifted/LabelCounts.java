package dev.hunch.markov.lifted;

import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.learn.Labels;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Query;
import dev.hunch.logic.Schema;
import dev.hunch.query.Answers;
import dev.hunch.query.Engine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Counts the false groundings in a world in which every atom has a label. Labels on pairs are no obstacle to that. */
final class LabelCounts {
    private LabelCounts() {}

    /** By weight, as {@link LiftedMln.Solution#expectedCounts} gives them. */
    static double[] of(LiftedMln lifted, Schema schema, Labels labels, double[] stated) {
        Evidence world = lifted.world.plus(lifted.atoms.select(labels::isTrue));
        var engine = new Engine(world, schema);
        Map<String, Relation> witnessed = new HashMap<>();
        for (ClauseFactor factor : lifted.clauses.factors) {
            if (factor.kind() == ClauseFactor.Kind.HARD && isSkolem(factor)) {
                Atom skolem = skolem(factor);
                List<Literal> rest = factor.clause().literals().stream().skip(1).toList();
                witnessed.merge(
                        skolem.predicate(),
                        falsify(engine, skolem, rest, factor).atoms(),
                        Relation::union);
            }
        }
        double[] counts = new double[stated.length];
        for (ClauseFactor factor : lifted.clauses.factors) {
            double count = 0;
            if (factor.kind() == ClauseFactor.Kind.SKOLEM) {
                count = factor.groundings(world)
                        - witnessed
                                .getOrDefault(skolem(factor).predicate(), Relation.empty(0))
                                .size();
            } else if (!isSkolem(factor)) {
                var nothing = new Atom("", List.of(), true, factor.place());
                Answers all = falsify(engine, nothing, factor.clause().literals(), factor);
                count = IntStream.range(0, all.listed().size())
                        .mapToDouble(all::count)
                        .sum();
            }
            if (count > 0 && Double.isInfinite(factor.weight(stated))) {
                throw new Unliftable(factor.place(), "the labels break this hard formula");
            }
            counts[factor.weight()] += factor.coefficient() * count;
        }
        return counts;
    }

    private static boolean isSkolem(ClauseFactor factor) {
        return factor.clause().literals().stream()
                .anyMatch(literal -> literal instanceof Atom atom && Skolemization.isSkolem(atom.predicate()));
    }

    private static Atom skolem(ClauseFactor factor) {
        return (Atom) factor.clause().literals().get(0);
    }

    /** The bindings of the head's variables under which all the literals are false. */
    private static Answers falsify(Engine engine, Atom head, List<Literal> literals, ClauseFactor factor) {
        return engine.answers(new Query(
                head.renamed(""),
                literals.stream().map(Literal::negate).toList(),
                factor.clause().types()));
    }
}
