package dev.hunch.evaluate;

import dev.hunch.common.InputException;
import dev.hunch.data.Atoms;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Labels;
import dev.hunch.learn.Shuffle;
import dev.hunch.text.Words;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Examples of one world that are held out together. Folds of different worlds that have one name are one fold: they are held out at
 * once. All the other examples are for training, but for those that are withheld.
 *
 * @param withheld labels that are neither scored nor seen
 */
public record Fold(String name, int world, Labels heldOut, Labels withheld) {
    public Fold(String name, int world, Labels heldOut) {
        this(name, world, heldOut, Labels.none());
    }

    /** Those of the world's labels that learning and prediction may see. */
    public Labels visible(Labels all) {
        return all.without(heldOut).without(withheld);
    }

    static <T> List<List<T>> byName(List<T> parts, Function<T, String> name) {
        return List.copyOf(parts.stream()
                .collect(Collectors.groupingBy(name, LinkedHashMap::new, Collectors.toList()))
                .values());
    }

    /** One fold for each world. */
    public static List<Fold> byWorld(List<Examples> worlds, List<String> names) {
        return IntStream.range(0, worlds.size())
                .mapToObj(world ->
                        new Fold(names.get(world), world, worlds.get(world).labels()))
                .toList();
    }

    /** Deals out whole worlds, first those with a true example, in a random order that does not depend on the given one. */
    public static List<Fold> ofWorlds(List<Examples> worlds, int count, long seed) {
        int[] byName = IntStream.range(0, worlds.size())
                .boxed()
                .sorted(Comparator.comparing(world -> worlds.get(world).world().name()))
                .mapToInt(world -> world)
                .toArray();
        int[] deck = deck(byName, world -> worlds.get(world).labels().positives() > 0, seed);
        return IntStream.range(0, deck.length)
                .boxed()
                .sorted(Comparator.comparing(card -> card % count))
                .map(card -> new Fold(
                        Integer.toString(card % count + 1),
                        deck[card],
                        worlds.get(deck[card]).labels()))
                .toList();
    }

    private static int[] deck(int[] cards, IntPredicate first, long seed) {
        int[] shuffled = Shuffle.of(cards, new SplittableRandom(seed));
        return IntStream.concat(
                        Arrays.stream(shuffled).filter(first),
                        Arrays.stream(shuffled).filter(first.negate()))
                .toArray();
    }

    /**
     * Deals out the true examples of a single world, and then the false ones, in random order. The atoms of a block go
     * together, since any one of them tells about the others. A grouped target's false examples go by their objects, and its groups must be
     * {@linkplain ObjectFolds#align aligned} with the folds.
     */
    public static List<Fold> stratified(Examples world, int count, long seed) {
        Labels labels = world.labels();
        if (world.count(labels) < count) {
            throw new InputException(
                    world.world().name() + ": the world has " + Words.count(world.count(labels), "example")
                            + ", too few for " + count + " folds; ask for fewer folds, or give more data");
        }
        List<BitSet> members = Stream.generate(BitSet::new).limit(count).toList();
        dealByObjects(world, new ObjectFolds(count, seed), members);
        var dealt = new BitSet();
        members.forEach(dealt::or);
        dealByVariables(labels.without(labels.only(dealt)), world.atoms().variables(), seed, members);
        return IntStream.range(0, count)
                .filter(fold -> !members.get(fold).isEmpty())
                .mapToObj(fold -> new Fold(Integer.toString(fold + 1), 0, labels.only(members.get(fold))))
                .toList();
    }

    private static void dealByObjects(Examples world, ObjectFolds folds, List<BitSet> members) {
        for (int index = 0; index < world.groups().size(); index++) {
            if (!world.groups().get(index).isListed()) {
                Atoms.Part part = world.atoms().parts().get(index);
                IntUnaryOperator foldOf = folds.foldOfRow(world, index);
                IntStream.range(part.first(), part.first() + part.atoms().size())
                        .filter(atom ->
                                world.labels().has(atom) && !world.labels().isTrue(atom))
                        .forEach(atom -> members.get(foldOf.applyAsInt(atom - part.first()))
                                .set(atom));
            }
        }
    }

    private static void dealByVariables(Labels labels, int[] variableOf, long seed, List<BitSet> members) {
        var labelled = new BitSet();
        var positive = new BitSet();
        for (int atom : labels.atoms()) {
            labelled.set(variableOf[atom]);
            if (labels.isTrue(atom)) {
                positive.set(variableOf[atom]);
            }
        }
        int[] deck = deck(labelled.stream().toArray(), positive::get, seed);
        int[] foldOf = new int[variableOf.length];
        for (int card = 0; card < deck.length; card++) {
            foldOf[deck[card]] = card % members.size();
        }
        for (int atom : labels.atoms()) {
            members.get(foldOf[variableOf[atom]]).set(atom);
        }
    }
}
