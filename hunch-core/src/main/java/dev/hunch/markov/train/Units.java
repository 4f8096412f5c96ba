package dev.hunch.markov.train;

import com.carrotsearch.hppc.procedures.IntDoubleProcedure;
import dev.hunch.common.Note;
import dev.hunch.data.Evidence;
import dev.hunch.learn.Grounded;
import dev.hunch.learn.Training;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.markov.clausal.ClauseForm;
import dev.hunch.markov.clausal.Weight;
import dev.hunch.markov.ground.GroundMln;
import dev.hunch.markov.ground.UsedWeights;
import dev.hunch.network.GroundNetwork;
import dev.hunch.run.Shares;
import dev.hunch.text.Place;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The weights that one run of learning sets, and the units that it has them in. A hybrid formula's weight is learned per
 * <em>typical value</em> of its term: the root mean square of the values, other than 0, that it has for the labelled examples. So
 * the prior means the same whatever the units of the data. The copies of a formula share one typical value. A weight that sizes multiply is
 * likewise learned per typical multiplier.
 */
final class Units {
    /** A term whose mean is this many standard deviations from 0 is nearly a constant, which the prior then holds back. */
    private static final double OFF_CENTRE = 10;

    private final UsedWeights used;
    private final double[] scales;
    private final List<Note> notes = new ArrayList<>();

    /** The sizes of one formula's values. */
    private static final class Sizes implements Serializable {
        private static final long serialVersionUID = 1L;

        long count;
        double sum;
        double squares;

        void add(double value) {
            count += value == 0 ? 0 : 1;
            sum += Math.abs(value);
            squares += value * value;
        }

        void add(Sizes other) {
            count += other.count;
            sum += other.sum;
            squares += other.squares;
        }
    }

    /** All that a worker needs to put its worlds in these units. */
    @SuppressWarnings("ArrayRecordComponent")
    record Scales(int[] indexes, double[] scales) implements Serializable {
        /** The worlds over these weights, in these units. */
        List<Training<GroundMln>> apply(Grounded<WeightLearner, GroundMln> share) {
            UsedWeights used = UsedWeights.of(share.learner().model(), Arrays.stream(indexes));
            return share.worlds().stream()
                    .map(world -> new Training<>(world.grounding().over(used, scales), world.labels()))
                    .toList();
        }
    }

    Units(ClauseForm model, Shares<Grounded<WeightLearner, GroundMln>> shares) {
        used = UsedWeights.of(
                model,
                shares
                        .ask(own -> UsedWeights.byAny(own.learner().model(), own.groundings())
                                .indexes())
                        .stream()
                        .flatMapToInt(Arrays::stream));
        scales = new double[used.size()];
        Arrays.fill(scales, 1);
        if (used.stream().anyMatch(weight -> weight.sizing().isPresent())) {
            List<Evidence> evidence =
                    shares.whole("learning weights that follow the sizes of types").groundings().stream()
                            .map(GroundMln::world)
                            .toList();
            Arrays.setAll(
                    scales, j -> used.get(j).sizing().isPresent() ? used.get(j).typicalMultiplier(evidence) : 1);
        }
        Map<Place, Integer> hybrids = new LinkedHashMap<>();
        int[] formulaOf = used.stream()
                .mapToInt(weight -> weight.hybrid() && weight.kind() == WeightedFormula.Kind.SOFT
                        ? hybrids.computeIfAbsent(weight.place(), place -> hybrids.size())
                        : -1)
                .toArray();
        if (!hybrids.isEmpty()) {
            List<Sizes> sizes = sizes(shares, scales(), formulaOf, hybrids.size());
            hybrids.forEach((place, formula) -> check(place, sizes.get(formula)));
            for (int j = 0; j < scales.length; j++) {
                if (formulaOf[j] >= 0 && sizes.get(formulaOf[j]).count > 0) {
                    Sizes own = sizes.get(formulaOf[j]);
                    scales[j] = Math.sqrt(own.squares / (double) own.count);
                }
            }
        }
    }

    /** By hybrid formula. The worlds' own sums are added in order, so it is of no account how the worlds were dealt out. */
    private static List<Sizes> sizes(
            Shares<Grounded<WeightLearner, GroundMln>> shares, Scales units, int[] formulaOf, int formulas) {
        List<Sizes> all = Stream.generate(Sizes::new).limit(formulas).toList();
        for (List<Sizes> own : shares.gather(share -> units.apply(share).stream()
                .map(world -> sizes(world, formulaOf, formulas))
                .toList())) {
            IntStream.range(0, formulas).forEach(formula -> all.get(formula).add(own.get(formula)));
        }
        return all;
    }

    private static List<Sizes> sizes(Training<GroundMln> world, int[] formulaOf, int formulas) {
        List<Sizes> sizes = Stream.generate(Sizes::new).limit(formulas).toList();
        visitLabelled(world, (weight, coefficient) -> {
            if (formulaOf[weight] >= 0) {
                sizes.get(formulaOf[weight]).add(coefficient);
            }
        });
        return sizes;
    }

    private void check(Place formula, Sizes sizes) {
        if (sizes.count > 0 && !(sizes.squares >= Double.MIN_NORMAL && Double.isFinite(sizes.squares))) {
            throw formula.error(
                    "this formula's numbers are too " + (sizes.squares > 1 ? "large" : "small") + " to learn from",
                    "Change their units, or take their logarithm.");
        }
        double mean = sizes.sum / (double) sizes.count;
        double spread = Math.sqrt(sizes.squares / (double) sizes.count - mean * mean);
        if (spread > 1e-6 * mean && OFF_CENTRE * spread < mean) {
            notes.add(
                    formula.note(
                            Note.Kind.LEARNING,
                            "this formula's numbers vary little for their size, so the prior holds its weight back; subtract a usual value from them"));
        }
    }

    /** Visits the row of each term that has a labelled variable. */
    private static void visitLabelled(Training<GroundMln> world, IntDoubleProcedure visitor) {
        GroundMln grounding = world.grounding();
        GroundNetwork network = grounding.network();
        var labelled = new BitSet();
        Arrays.stream(world.labels().atoms())
                .map(grounding.variables()::variableOf)
                .forEach(labelled::set);
        for (int term = 0; term < network.terms(); term++) {
            if (network.row(term) != 0
                    && Arrays.stream(network.slotsOf(term))
                            .map(network::variableOf)
                            .anyMatch(labelled::get)) {
                grounding.rows().visit(network.row(term), visitor);
            }
        }
    }

    Scales scales() {
        return new Scales(used.indexes(), scales.clone());
    }

    List<Weight> weights() {
        return IntStream.range(0, scales.length)
                .mapToObj(j -> used.get(j).withStated(used.get(j).stated() * scales[j]))
                .toList();
    }

    /** What a weight in the data's units is multiplied by. */
    double scale(int weight) {
        return scales[weight];
    }

    List<Note> notes() {
        return notes;
    }
}
