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

/** Examples of one world that are held out together. All the other examples are for training. */
public record Fold(String name, int world, Labels heldOut) {

    /** One fold for each world. */
    public static List<Fold> byWorld(List<Examples> worlds, List<String> names) {
        return IntStream.range(0, worlds.size())
                .mapToObj(world ->
                        new Fold(names.get(world), world, worlds.get(world).labels()))
                .toList();
    }

    /** Deals out the true examples of a single world, and then the false ones, in random order. */
    public static List<Fold> stratified(Examples world, int count, long seed) {
        Labels labels = world.labels();
        if (labels.size() < count) {
            throw new InputException(world.world().name() + ": the world has " + Words.count(labels.size(), "example")
                    + ", too few for " + count + " folds; ask for fewer folds, or give more data");
        }
        int[] shuffled = Shuffle.of(labels.atoms(), new SplittableRandom(seed));
        int[] deck = IntStream.concat(
                        Arrays.stream(shuffled).filter(labels::isTrue),
                        Arrays.stream(shuffled).filter(atom -> !labels.isTrue(atom)))
                .toArray();
        return IntStream.range(0, count)
                .mapToObj(fold -> {
                    var members = new BitSet();
                    for (int card = fold; card < deck.length; card += count) {
                        members.set(deck[card]);
                    }
                    return new Fold(Integer.toString(fold + 1), 0, labels.only(members));
                })
                .toList();
    }
}
