package dev.hunch;

import dev.hunch.common.Listener;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import java.util.List;
import java.util.stream.Stream;

/** Tells the worlds to learn from and a fixed test set apart. */
final class TestSets {
    private TestSets() {}

    static List<World> training(List<World> worlds) {
        List<World> training =
                worlds.stream().filter(world -> !world.isTestSet()).toList();
        if (training.size() > 1
                && training.stream().anyMatch(world -> world.ownTestSet().isPresent())) {
            throw new UsageException(
                    "the training parts of BoostSRL's folds overlap, so they are not independent worlds; give one fold, or the test part of each");
        }
        return training;
    }

    /** The worlds of a comparison. Any test set comes last: the one that was given, or else the training world's own. */
    static List<World> arrange(List<World> worlds, Settings settings) {
        List<World> training = training(worlds);
        List<World> tests = worlds.stream().filter(World::isTestSet).toList();
        if (!tests.isEmpty() && (tests.size() > 1 || training.isEmpty())) {
            throw new UsageException("a comparison takes one test set, and at least one world to learn from");
        }
        if (!tests.isEmpty()
                && (settings.folds().isPresent() || settings.splitBy().isPresent())) {
            throw new UsageException(
                    "a fixed test set is the only fold, so --test goes with neither --folds nor --split-by");
        }
        if (tests.isEmpty() && settings.folds().isEmpty() && settings.splitBy().isEmpty()) {
            tests = training.stream()
                    .flatMap(world -> world.ownTestSet().stream())
                    .toList();
        }
        return Stream.concat(training.stream(), tests.stream()).toList();
    }

    /** Says which of BoostSRL's two parts is in use, where that is only one. */
    static void noteUnused(List<World> worlds, Listener listener) {
        worlds.forEach(world -> world.ownTestSet()
                .filter(test -> worlds.stream().noneMatch(other -> other.name().equals(test.name())))
                .ifPresent(test -> listener.note("using " + world.name() + ", and not " + test.name())));
    }
}
