package dev.hunch.task;

import dev.hunch.common.Listener;
import dev.hunch.common.Settings;
import dev.hunch.family.ParsedModel;
import dev.hunch.run.Indivisible;
import dev.hunch.run.Recipe;
import dev.hunch.run.Workers;
import java.util.List;

/** The workers that a task deals its work out to, and how they get its settings. */
public record Spread(Workers workers, Recipe<Settings> settings) {
    public static Spread overThreads(Settings settings) {
        return new Spread(Workers.THREADS, () -> settings);
    }

    /** This, unless a model is more than its text, which is all that travels. */
    Spread suiting(List<ParsedModel<?>> models, Listener listener) {
        if (workers.areElsewhere()
                && models.stream().anyMatch(model -> !model.program().includes().isEmpty())) {
            listener.note(new Indivisible("a model that includes other files").note());
            return new Spread(Workers.THREADS, settings);
        }
        return this;
    }
}
