package dev.hunch.learn;

import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import java.util.ArrayList;
import java.util.List;

/**
 * A way to learn, in either family. Grounding sees no label, so one grounding of a world serves every fold.
 *
 * @param <G> the family's grounding of one world
 */
public interface Learner<G> {
    G ground(Evidence world, Atoms atoms, Progress progress);

    Predictor<G> learn(List<Training<G>> worlds, Progress progress);

    default List<Training<G>> groundAll(List<Examples> worlds, Progress progress) {
        List<Training<G>> grounded = new ArrayList<>();
        for (Examples examples : worlds) {
            G grounding = ground(examples.world(), examples.atoms(), progress.part(grounded.size(), worlds.size()));
            grounded.add(new Training<>(grounding, examples.labels()));
        }
        return grounded;
    }
}
