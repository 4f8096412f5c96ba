package dev.hunch.evaluate;

import dev.hunch.common.InputException;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Labels;
import dev.hunch.learn.Shuffle;
import dev.hunch.text.Words;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Examples of one world that are held out together. All the other examples are for training. */
public record Fold(String name, int world, Labels heldOut) {

    /** One fold for each world. */
    public static List<Fold> byWorld(List<Examples> worlds, List<String> names) {
        return IntStream.range(0, worlds.size())
                .mapToObj(world ->
                        new Fold(names.get(world), world, worlds.get(world).labels()))
                .toList();
    }

    /**
     * Deals out the true examples of a single world, and then the false ones, in random order. The atoms of a block go
     * together, since any one of them tells about the others.
     */
    public static List<Fold> stratified(Examples world, int count, long seed) {
        Labels labels = world.labels();
        int[] variableOf = world.atoms().variables();
        var labelled = new BitSet();
        var positive = new BitSet();
        for (int atom : labels.atoms()) {
            labelled.set(variableOf[atom]);
            if (labels.isTrue(atom)) {
                positive.set(variableOf[atom]);
            }
        }
        if (labelled.cardinality() < count) {
            throw new InputException(
                    world.world().name() + ": the world has " + Words.count(labelled.cardinality(), "example")
                            + ", too few for " + count + " folds; ask for fewer folds, or give more data");
        }
        int[] shuffled = Shuffle.of(labelled.stream().toArray(), new SplittableRandom(seed));
        int[] deck = IntStream.concat(
                        Arrays.stream(shuffled).filter(positive::get),
                        Arrays.stream(shuffled).filter(variable -> !positive.get(variable)))
                .toArray();
        int[] foldOf = new int[variableOf.length];
        for (int card = 0; card < deck.length; card++) {
            foldOf[deck[card]] = card % count;
        }
        List<BitSet> members = Stream.generate(BitSet::new).limit(count).toList();
        for (int atom : labels.atoms()) {
            members.get(foldOf[variableOf[atom]]).set(atom);
        }
        return IntStream.range(0, count)
                .mapToObj(fold -> new Fold(Integer.toString(fold + 1), 0, labels.only(members.get(fold))))
                .toList();
    }
}
