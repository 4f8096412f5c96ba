package dev.hunch.markov.ground;

import dev.hunch.markov.clausal.ClauseForm;
import dev.hunch.markov.clausal.Weight;
import dev.hunch.markov.clausal.WeightValues;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The weights that some groundings are over: all of a model's plain ones, and those copies of its templates that fire. */
public final class UsedWeights extends AbstractList<Weight> {
    private final List<Weight> all;
    private final int[] indexes;

    /** Takes over the indexes, which are in ascending order. */
    UsedWeights(List<Weight> all, int[] indexes) {
        this.all = all;
        this.indexes = indexes;
    }

    public static UsedWeights byAny(ClauseForm model, List<GroundMln> groundings) {
        return of(model, groundings.stream().flatMapToInt(grounding -> Arrays.stream(grounding.weights().indexes)));
    }

    /** The plain weights, and those with these indexes. */
    public static UsedWeights of(ClauseForm model, IntStream fired) {
        return new UsedWeights(
                model.weights(),
                IntStream.concat(IntStream.range(0, model.plainWeights()), fired)
                        .sorted()
                        .distinct()
                        .toArray());
    }

    @Override
    public Weight get(int position) {
        return all.get(indexes[position]);
    }

    @Override
    public int size() {
        return indexes.length;
    }

    /** By position: the weight's index in the model. */
    public int[] indexes() {
        return indexes.clone();
    }

    public double[] values(WeightValues values) {
        return Arrays.stream(indexes).mapToDouble(values::get).toArray();
    }

    public double[] stated() {
        return stream().mapToDouble(Weight::stated).toArray();
    }

    /** The position of each of these among others that include them. */
    int[] positionsIn(UsedWeights others) {
        return Arrays.stream(indexes)
                .map(index -> Arrays.binarySearch(others.indexes, index))
                .toArray();
    }
}
