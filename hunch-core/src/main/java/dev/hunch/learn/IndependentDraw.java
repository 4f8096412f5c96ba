package dev.hunch.learn;

import dev.hunch.common.InputException;
import dev.hunch.data.Atoms;
import dev.hunch.data.Relation;
import dev.hunch.query.Distinctions;
import dev.hunch.run.TooLarge;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * One outcome of candidates that do not depend on each other. The members of a group that come out true become groups by themselves, so the
 * cost follows their number, and not that of the candidates.
 *
 * @param marginals 0 or 1 for each atom of the world
 */
public record IndependentDraw(Examples world, Marginals marginals) {
    /** The marginals are by atom. Those that have a label keep it. */
    public static IndependentDraw of(Examples world, Marginals marginals, long seed) {
        var random = new SplittableRandom(seed);
        List<Relation> trues = IntStream.range(0, world.groups().size())
                .mapToObj(part -> trues(world, part, marginals, random))
                .toList();
        Examples apart = world.split(part -> new Distinctions(
                world.atoms().parts().get(part).predicate().types().stream()
                        .map(type -> new int[world.world().domain(type).size()])
                        .toList(),
                trues.get(part)));
        IntUnaryOperator outcome = atom -> {
            Atoms.Part part = apart.atoms().partOf(atom);
            return trues.get(apart.atoms().indexOfPart(atom)).indexOf(part.atoms(), atom - part.first()) >= 0 ? 1 : 0;
        };
        double[] logOdds = {Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY};
        return new IndependentDraw(
                apart, new Marginals(outcome, new double[] {0, 1}, logOdds).with(marginals.report()));
    }

    private static Relation trues(Examples world, int index, Marginals marginals, SplittableRandom random) {
        Atoms.Part part = world.atoms().parts().get(index);
        IntToDoubleFunction probability = row -> marginals.probability(part.first() + row);
        if (part.predicate().isBlock()) {
            return values(part, probability, random);
        }
        if (world.groups().get(index).isListed()) {
            double[] chances = random.doubles(part.atoms().size()).toArray();
            return part.atoms().select(row -> chances[row] < probability.applyAsDouble(row));
        }
        try {
            return world.groups().get(index).pick(probability, random);
        } catch (TooLarge e) {
            throw new InputException(
                    world.world().name() + ": the atoms of '" + part.predicate().name()
                            + "' that come out true do not fit in memory; narrow the candidates, or give Java more memory");
        }
    }

    /** Each variable takes the value with the greatest log p plus Gumbel noise, which is a draw from its distribution. */
    private static Relation values(Atoms.Part part, IntToDoubleFunction probability, SplittableRandom random) {
        Relation.Sorted variables = part.atoms().project(part.predicate().blockKey());
        double[] best = new double[variables.relation().size()];
        int[] winners = new int[best.length];
        Arrays.fill(best, Double.NEGATIVE_INFINITY);
        Arrays.fill(winners, -1);
        for (int row = 0; row < part.atoms().size(); row++) {
            double score = Math.log(probability.applyAsDouble(row) / random.nextExponential());
            if (score > best[variables.rowOf(row)]) {
                best[variables.rowOf(row)] = score;
                winners[variables.rowOf(row)] = row;
            }
        }
        return part.atoms().select(row -> winners[variables.rowOf(row)] == row);
    }
}
