package dev.hunch.learn;

import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.logic.Query;
import dev.hunch.run.Parallel;
import dev.hunch.run.Progress;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A way to learn, in either family. Grounding sees no label, so one grounding of a world serves every fold.
 *
 * @param <G> the family's grounding of one world
 */
public interface Learner<G> {
    G ground(Evidence world, Atoms atoms, Progress progress);

    /**
     * If the world's candidates are independent of each other: queries on the targets, such that candidates with equal counts are
     * alike to this learner.
     */
    default Optional<List<Query>> questions(Evidence world, Set<String> targets) {
        return Optional.empty();
    }

    Cost cost(G grounding);

    /** The sampling that inference on the world takes, if no label is given. */
    default Forecast inferenceTime(G grounding) {
        return Forecast.NONE;
    }

    /** The sampling that the world adds to learning. */
    default Forecast learningTime(G grounding) {
        return Forecast.NONE;
    }

    default Forecast learningTimeOfAll(List<Training<G>> worlds) {
        return Forecast.sum(
                worlds.stream().map(world -> learningTime(world.grounding())).toList());
    }

    Predictor<G> learn(List<Training<G>> worlds, Progress progress);

    default List<Training<G>> groundAll(List<Examples> worlds, Progress progress) {
        return Parallel.map(
                worlds.size(),
                i -> new Training<>(
                        ground(worlds.get(i).world(), worlds.get(i).atoms(), progress.part(1.0 / worlds.size())),
                        worlds.get(i).labels()));
    }
}
