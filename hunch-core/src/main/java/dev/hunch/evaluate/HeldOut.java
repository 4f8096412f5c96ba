package dev.hunch.evaluate;

import dev.hunch.learn.Fit;
import dev.hunch.learn.Marginals;
import java.time.Duration;

/**
 * What a learner made of one fold.
 *
 * @param marginals for the atoms of the fold's world
 * @param learningTime the time to learn, and an equal share of the time to ground, which the folds do together
 */
public record HeldOut(Fold fold, Classes classes, Marginals marginals, Fit fit, Duration learningTime) {}
