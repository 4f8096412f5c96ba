package dev.hunch.task;

import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.source.WorldSource;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells the worlds to learn from and a fixed test set apart. */
final class TestSets {
    private TestSets() {}

    static List<WorldSource> requireIndependent(List<WorldSource> training) {
        if (training.size() > 1) {
            refuseFolds(training);
        }
        return training;
    }

    /** For some of several worlds. */
    static void refuseFolds(List<WorldSource> training) {
        if (training.stream().anyMatch(world -> world.testSet().isPresent())) {
            throw new UsageException(
                    "the training parts of BoostSRL's folds overlap, so they are not independent worlds; give one fold, or the test part of each");
        }
    }

    /** The test set of a comparison, if it has one: that which was given, or else the training world's own. */
    static Optional<WorldSource> choose(List<WorldSource> training, List<WorldSource> given, Settings settings) {
        requireIndependent(training);
        boolean cut = settings.folds().isPresent() || settings.splitBy().isPresent();
        if (!given.isEmpty() && (given.size() > 1 || training.isEmpty())) {
            throw new UsageException("a comparison takes one test set, and at least one world to learn from");
        }
        if (!given.isEmpty() && settings.splitTime().isPresent()) {
            throw new UsageException("--test and --split-time both say what to hold out; give one of them");
        }
        if (!given.isEmpty() && cut) {
            throw new UsageException(
                    "a fixed test set is the only fold, so --test goes with neither --folds nor --split-by");
        }
        return cut || settings.splitTime().isPresent()
                ? Optional.empty()
                : Stream.concat(given.stream(), training.stream().flatMap(world -> world.testSet().stream()))
                        .findFirst();
    }

    /** Says which of BoostSRL's two parts is in use, where that is only one. */
    static void noteUnused(List<WorldSource> worlds, Listener listener) {
        worlds.forEach(world -> world.testSet()
                .filter(test -> worlds.stream().noneMatch(other -> other.name().equals(test.name())))
                .ifPresent(test ->
                        listener.note(new Note(Note.Kind.DATA, "using " + world.name() + ", and not " + test.name()))));
    }
}
