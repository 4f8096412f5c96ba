package dev.hunch.evaluate;

import dev.hunch.learn.Examples;
import dev.hunch.learn.Labels;
import dev.hunch.learn.Learner;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Parallel;
import dev.hunch.learn.Predictor;
import dev.hunch.learn.Progress;
import dev.hunch.learn.Training;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Learns without each fold in turn, and predicts it. The learner is never handed a held-out label. */
public final class CrossValidation {
    private CrossValidation() {}

    public static <G> List<HeldOut> run(
            Learner<G> learner, List<Examples> worlds, List<Fold> folds, boolean givenLabels, Progress progress) {
        long start = System.nanoTime();
        List<Training<G>> grounded = learner.groundAll(worlds, progress.part(0.5));
        long groundingShare = (System.nanoTime() - start) / folds.size();
        return Parallel.map(folds.size(), index -> {
            Fold fold = folds.get(index);
            Progress part = progress.part(0.5 / folds.size());
            long begun = System.nanoTime();
            Training<G> own = grounded.get(fold.world());
            Labels rest = own.labels().without(fold.heldOut());
            List<Training<G>> training = new ArrayList<>(grounded);
            training.set(fold.world(), new Training<>(own.grounding(), rest));
            training.removeIf(world -> world.labels().isEmpty());
            Predictor<G> predictor = learner.learn(training, part.part(0.5));
            Duration time = Duration.ofNanos(System.nanoTime() - begun + groundingShare);
            Examples world = worlds.get(fold.world());
            Marginals marginals = givenLabels
                    ? GivenLabels.predict(predictor, own.grounding(), world, fold.heldOut(), part.part(0.5))
                    : predictor.predict(own.grounding(), rest, part.part(0.5));
            part.accept(1);
            return new HeldOut(fold, new Classes(world.world(), world.atoms()), marginals, predictor.fit(), time);
        });
    }
}
