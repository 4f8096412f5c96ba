package dev.hunch.family;

import dev.hunch.data.Evidence;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Learner;
import dev.hunch.learn.Predictor;
import dev.hunch.text.Source;
import java.util.List;
import java.util.Optional;

/** One of several ways to learn the same rules, and so a row of a comparison. */
public interface Variant {
    String name();

    /** Whether a comparison runs it unless told which rows to run. */
    boolean isUsual();

    /** The model to learn, which may be of another family. */
    Family.Checked apply(Family.Checked model);

    default Learner<?> learner(Family.Checked model) {
        return apply(model).learner();
    }

    /** Tells of what it learned from the model, in the terms of that model. */
    default Optional<Account> account(Family.Checked model, Predictor<?> learned) {
        return apply(model).account(learned);
    }

    /**
     * If it is of another family: the model in that language, with no numbers, as a file that needs nothing but the data. The examples
     * settle what that family cannot learn.
     */
    default Optional<Source> file(Family.Checked model, List<Examples> examples) {
        return Optional.empty();
    }

    /** What it loses of the model in these worlds, as the rest of a sentence that starts with its name. */
    default Optional<String> caveat(Family.Checked model, List<Evidence> worlds) {
        return Optional.empty();
    }
}
