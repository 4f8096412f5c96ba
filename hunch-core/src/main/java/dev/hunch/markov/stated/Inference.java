package dev.hunch.markov.stated;

import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.learn.Marginals;
import dev.hunch.logic.MarkovModel;

/** Gives the probabilities of some unknown atoms under a model's stated weights. */
@FunctionalInterface
public interface Inference {
    Marginals marginals(MarkovModel model, Evidence world, Atoms unknown);
}
