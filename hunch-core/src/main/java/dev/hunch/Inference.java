package dev.hunch;

import dev.hunch.learn.BestValues;
import dev.hunch.task.Infer;
import java.util.stream.Stream;

/** What a model makes of the candidates that a world leaves unknown. */
public final class Inference {
    private final Infer.Result result;

    Inference(Infer.Result result) {
        this.result = result;
    }

    /** As {@link Hunch#predictions}. */
    public Stream<Prediction> predictions() {
        var best = new BestValues(result.world(), result.marginals());
        return result.candidates().get().map(candidate -> new Prediction(candidate, result.marginals(), best));
    }

    public Columns columns() {
        return new Columns(result.targets());
    }

    /** Whether the target is a number, so that each prediction has a {@linkplain Prediction#number number}. */
    public boolean isNumeric() {
        return result.world().labels().isNumeric();
    }
}
