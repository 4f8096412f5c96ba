package dev.hunch.learn;

import java.util.List;

/** One worker's share of the training worlds, with the learner that grounded them there. */
public record Grounded<L extends Learner<G>, G>(L learner, List<Training<G>> worlds) {
    public List<G> groundings() {
        return worlds.stream().map(Training::grounding).toList();
    }
}
