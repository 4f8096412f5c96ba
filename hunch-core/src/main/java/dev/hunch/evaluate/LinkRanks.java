package dev.hunch.evaluate;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntObjectHashMap;
import dev.hunch.data.Atoms;
import dev.hunch.learn.Examples;
import dev.hunch.logic.Predicate;
import dev.hunch.query.Alternatives;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The filtered ranks of link prediction (Bordes and others, 2013). A held-out true atom is ranked twice: among the held-out false atoms
 * of its world that differ from it only at its first end, and among those that differ only at its last. Other true atoms are left out.
 * The rivals come from all folds, or cutting a world into more folds would improve every rank.
 */
final class LinkRanks {
    /** The false atoms that are more probable, and as probable. Each place within the tie is equally likely. */
    record Rank(double above, double tied) {
        private static final double EULER = 0.5772156649015329;
        private static final int SUMMED = 100;
        private static final double[] SUMS = IntStream.range(0, SUMMED)
                .mapToDouble(n ->
                        IntStream.rangeClosed(1, n).mapToDouble(k -> 1.0 / k).sum())
                .toArray();

        double reciprocal() {
            return tied == 0 ? 1 / (above + 1) : (harmonic(above + tied + 1) - harmonic(above)) / (tied + 1);
        }

        double within(int places) {
            return Math.max(0, Math.min(1, (places - above) / (tied + 1)));
        }

        /** Past a hundred terms, the Euler-Maclaurin series is right to the last digit. */
        private static double harmonic(double n) {
            return n < SUMMED
                    ? SUMS[(int) n]
                    : Math.log(n) + EULER + 1 / (2 * n) - 1 / (12 * n * n) + 1 / (120 * Math.pow(n, 4));
        }
    }

    /** By world and atom. */
    private final Map<Integer, IntObjectHashMap<List<Rank>>> ranks = new HashMap<>();

    LinkRanks(List<HeldOut> folds, List<Examples> worlds) {
        folds.stream()
                .collect(Collectors.groupingBy(result -> result.fold().world()))
                .forEach((world, own) -> ranks.put(world, rank(worlds.get(world), own)));
    }

    /** The first and the last argument of a true-or-false target that links objects, and none of any other. A date is no end. */
    static int[] ends(Predicate target) {
        int[] objects = IntStream.range(0, target.arity())
                .filter(key -> !target.types().get(key).startsWith("#"))
                .toArray();
        return target.isBlock() || objects.length < 2
                ? new int[0]
                : new int[] {objects[0], objects[objects.length - 1]};
    }

    private static IntObjectHashMap<List<Rank>> rank(Examples world, List<HeldOut> folds) {
        double[] probabilities = new double[world.atoms().size()];
        Arrays.fill(probabilities, Double.NaN);
        folds.forEach(fold -> Arrays.stream(fold.fold().heldOut().atoms())
                .forEach(atom -> probabilities[atom] = fold.marginals().probability(atom)));
        var ranks = new IntObjectHashMap<List<Rank>>();
        for (int index = 0; index < world.groups().size(); index++) {
            Atoms.Part part = world.atoms().parts().get(index);
            int[] trues = IntStream.range(
                            part.first(), part.first() + part.atoms().size())
                    .filter(atom -> world.labels().isTrue(atom) && !Double.isNaN(probabilities[atom]))
                    .toArray();
            for (int end : ends(part.predicate())) {
                var alternatives = new Alternatives(world.groups().get(index), end);
                questions(part, trues, end).forEach((question, answers) -> {
                    var builder = new Ranking.Builder();
                    alternatives.visit(question.toArray(), (row, count) -> {
                        int atom = part.first() + row;
                        if (!Double.isNaN(probabilities[atom])) {
                            builder.add(probabilities[atom], world.labels().isTrue(atom), count);
                        }
                    });
                    Ranking ranking = builder.build();
                    for (int atom : answers) {
                        ranks.putIfAbsent(atom, new ArrayList<>());
                        ranks.get(atom).add(ranking.amongFalse(probabilities[atom]));
                    }
                });
            }
        }
        return ranks;
    }

    /** The true atoms, by their arguments with 0 at the given end. */
    private static Map<IntArrayList, List<Integer>> questions(Atoms.Part part, int[] trues, int end) {
        return Arrays.stream(trues).boxed().collect(Collectors.groupingBy(atom -> {
            int[] arguments = part.atoms().tuple(atom - part.first());
            arguments[end] = 0;
            return IntArrayList.from(arguments);
        }));
    }

    /** The mean worth of the ranks of the true atoms of some of the folds. */
    Statistic mean(List<HeldOut> folds, ToDoubleFunction<Rank> worth) {
        return Statistic.ratio(
                folds,
                Statistic.Range.UNIT,
                (fold, atom) -> folds.get(fold).fold().heldOut().isTrue(atom)
                        ? of(folds.get(fold), atom).stream().mapToDouble(worth).sum()
                        : 0,
                (fold, atom) -> folds.get(fold).fold().heldOut().isTrue(atom)
                        ? of(folds.get(fold), atom).size()
                        : 0);
    }

    private List<Rank> of(HeldOut result, int atom) {
        return Objects.requireNonNull(ranks.get(result.fold().world())).getOrDefault(atom, List.of());
    }
}
