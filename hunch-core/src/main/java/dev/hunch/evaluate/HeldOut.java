package dev.hunch.evaluate;

import dev.hunch.learn.Fit;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Parameter;
import dev.hunch.learn.Predictor;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What a learner made of one fold.
 *
 * @param marginals for the atoms of the fold's world
 * @param learningTime the time to learn, and an equal share of the time to ground, which the folds do together
 * @param trainedOn the number of training examples
 * @param predictor what was learned, if it is in this process
 */
public record HeldOut(
        Fold fold,
        Classes classes,
        Marginals marginals,
        Fit fit,
        Duration learningTime,
        long trainedOn,
        Supplier<List<Parameter>> parameters,
        Optional<Predictor<?>> predictor) {

    /** The probability that an atom's label was given. */
    public double right(int atom) {
        return fold.heldOut().isTrue(atom) ? marginals.probability(atom) : 1 - marginals.probability(atom);
    }

    /** The same, with only these atoms held out. */
    HeldOut only(BitSet atoms) {
        return new HeldOut(
                new Fold(fold.name(), fold.world(), fold.heldOut().only(atoms)),
                classes,
                marginals,
                fit,
                learningTime,
                trainedOn,
                parameters,
                predictor);
    }
}
