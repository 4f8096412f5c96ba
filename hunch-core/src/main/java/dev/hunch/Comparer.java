package dev.hunch;

import dev.hunch.common.Listener;
import dev.hunch.common.Metric;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.evaluate.CrossValidation;
import dev.hunch.evaluate.Fold;
import dev.hunch.evaluate.HeldOut;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Progress;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Runs one comparison. Rows and folds often have the same thing to say, so it passes each note on once. */
final class Comparer implements Listener {
    private static final int DEFAULT_FOLDS = 5;

    private final Settings settings;
    private final Listener listener;
    private final Set<String> said = new HashSet<>();

    Comparer(Settings settings, Listener listener) {
        this.settings = settings;
        this.listener = listener;
    }

    @Override
    public void note(String message) {
        if (said.add(message)) {
            listener.note(message);
        }
    }

    Comparison compare(List<Model> models, List<World> worlds) {
        if (models.isEmpty()) {
            throw new UsageException("at least one model is needed");
        }
        List<Contender> contenders = Contender.chosen(models, settings);
        List<Problem> problems =
                models.stream().map(model -> Problem.of(model, worlds, this)).toList();
        List<Examples> shared = problems.get(0).examples(settings);
        List<List<Examples>> examples = new ArrayList<>(List.of(shared));
        problems.stream().skip(1).forEach(problem -> examples.add(problem.adopt(shared)));
        List<Fold> folds = folds(shared, worlds);

        List<Comparison.Row> rows = new ArrayList<>();
        for (Contender contender : contenders) {
            List<HeldOut> results = CrossValidation.run(
                    contender.learner().apply(problems.get(contender.model()).model()),
                    examples.get(contender.model()),
                    folds,
                    Progress.of(listener, "Comparing").part(rows.size(), contenders.size()));
            results.forEach(result -> result.fit().notes().forEach(this::note));
            var row = new Comparison.Row(contender.name(), results, shared);
            remarkOn(row);
            rows.add(row);
        }
        return new Comparison(shared.get(0).target().name(), rows);
    }

    private List<Fold> folds(List<Examples> examples, List<World> worlds) {
        if (worlds.size() == 1) {
            return Fold.stratified(examples.get(0), settings.folds().orElse(DEFAULT_FOLDS), settings.seed());
        }
        if (settings.folds().isPresent()) {
            note("the number of folds is not used: with several worlds, each is held out in turn");
        }
        return Fold.byWorld(
                examples, ShortNames.of(worlds.stream().map(World::name).toList(), "world"));
    }

    private void remarkOn(Comparison.Row row) {
        for (Comparison.Score fold : row.folds()) {
            if (!fold.converged()) {
                note(row.name() + " did not converge with fold " + fold.name() + " held out");
            }
        }
        if (Double.isInfinite(row.pooled().metric(Metric.LOG_LIKELIHOOD))) {
            note(row.name() + " gave a held-out example's label the probability 0, so its log-likelihood is -inf;"
                    + " such examples had only the other label in training");
        }
    }
}
