package dev.hunch.evaluate;

import dev.hunch.data.Relation;
import dev.hunch.learn.Examples;
import dev.hunch.logic.Predicate;
import dev.hunch.query.Distinctions;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Deals grouped candidates into folds without listing them. Each object gets a random number at each argument, and an atom's fold is the sum
 * of its objects' numbers, modulo the number of folds. So every fold is as likely for an atom, the folds of any two atoms are independent, and
 * each object has atoms in all folds.
 */
public record ObjectFolds(int count, long seed) {
    /** The same examples, with every group inside one fold. */
    public Examples align(Examples world) {
        return world.split(part -> Distinctions.ofObjects(numbers(world, part)));
    }

    /** The fold of each row of one target. */
    IntUnaryOperator foldOfRow(Examples world, int part) {
        List<int[]> numbers = numbers(world, part);
        Relation atoms = world.atoms().parts().get(part).atoms();
        return row -> IntStream.range(0, numbers.size())
                        .map(key -> numbers.get(key)[atoms.get(row, key)])
                        .sum()
                % count;
    }

    private List<int[]> numbers(Examples world, int part) {
        Predicate target = world.atoms().parts().get(part).predicate();
        var random = new SplittableRandom(seed + target.name().hashCode());
        return target.types().stream()
                .map(type ->
                        random.ints(world.world().domain(type).size(), 0, count).toArray())
                .toList();
    }
}
