package dev.hunch.evaluate;
import java.util.function.Supplier;
import dev.hunch.learn.Marginals;
import java.time.Duration;
import dev.hunch.learn.Parameter;
import java.util.List;
import dev.hunch.learn.Fit;

/**
 * What a learner made of one fold.
 *
 * @param marginals for the atoms of the fold's world
 * @param learningTime the time to learn, and an equal share of the time to ground, which the folds do together
 * @param trainedOn the number of training examples
 */
public record HeldOut(Fold fold, Classes classes, Marginals marginals, Fit fit, Duration learningTime, long trainedOn, Supplier<List<Parameter>> parameters) {
    /** The probability that an atom's label was given. */
    public double right(int atom) {
        return fold.heldOut().isTrue(atom) ? marginals.probability(atom) : 1 - marginals.probability(atom);
    }
}
