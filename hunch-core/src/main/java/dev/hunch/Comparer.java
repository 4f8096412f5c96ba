package dev.hunch;

import dev.hunch.common.Listener;
import dev.hunch.common.Metric;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.directed.CombiningRules;
import dev.hunch.evaluate.CrossValidation;
import dev.hunch.evaluate.Fold;
import dev.hunch.evaluate.HeldOut;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Progress;
import dev.hunch.logic.CheckedModel;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.FociProgram;
import dev.hunch.logic.Query;
import dev.hunch.text.Once;
import dev.hunch.text.Words;
import dev.hunch.translate.Translation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs one comparison. */
final class Comparer {
    private static final int DEFAULT_FOLDS = 5;

    private final Settings settings;
    private final Listener listener;

    Comparer(Settings settings, Listener listener) {
        this.settings = settings;
        this.listener = new Once(listener);
    }

    Comparison compare(List<Model> models, List<World> worlds) {
        if (models.isEmpty()) {
            throw new UsageException("at least one model is needed");
        }
        List<Contender> contenders = Contender.chosen(models, settings);
        models.forEach(this::noteOwnRule);
        models.forEach(this::noteAbsentRows);
        if (settings.givenLabels()) {
            listener.note("each example is scored with the true labels of the others, which is optimistic");
        }
        Problem first = Problem.of(models.get(0), worlds, settings, listener);
        List<Problem> problems = Stream.concat(
                        Stream.of(first), models.stream().skip(1).map(model -> first.with(model, worlds)))
                .toList();
        // Folds within a world would cut through groups, and another model's types might not know the objects.
        List<Examples> shared = first.examples(
                settings,
                models.size() == 1 && worlds.size() > 1 ? questions(contenders, first) : Problem.Questions.NONE);
        List<List<Examples>> examples = new ArrayList<>(List.of(shared));
        problems.stream().skip(1).forEach(problem -> examples.add(problem.adopt(shared)));
        List<Fold> folds = folds(shared, worlds);

        List<Comparison.Row> rows = new ArrayList<>();
        Progress progress = Progress.of(listener, "Comparing");
        for (Contender contender : contenders) {
            noteUnknownInAggregates(
                    contender, problems.get(contender.model()).model(), examples.get(contender.model()));
            List<HeldOut> results = CrossValidation.run(
                    contender.learner().apply(problems.get(contender.model()).model()),
                    examples.get(contender.model()),
                    folds,
                    settings.givenLabels(),
                    progress.part(1.0 / contenders.size()));
            var row = new Comparison.Row(contender.name(), results, shared);
            remarkOn(row, results, models.get(contender.model()));
            rows.add(row);
        }
        progress.accept(1);
        return new Comparison(String.join(", ", first.targetNames()), settings.givenLabels(), rows);
    }

    private static Problem.Questions questions(List<Contender> rows, Problem problem) {
        return (world, targets) -> {
            List<Optional<List<Query>>> each = rows.stream()
                    .map(row -> row.learner().apply(problem.model()).questions(world, targets))
                    .toList();
            return each.stream().allMatch(Optional::isPresent)
                    ? Optional.of(each.stream()
                            .flatMap(own -> own.orElseThrow().stream())
                            .toList())
                    : Optional.empty();
        };
    }

    private void noteAbsentRows(Model model) {
        if (model.program() instanceof FociProgram program && settings.rows().isEmpty()) {
            Translation.obstacle(program)
                    .ifPresent(
                            place -> listener.note(
                                    place
                                            + ": Markov logic cannot express an aggregate of a target, so this model has only directed rows"));
        }
    }

    private void noteOwnRule(Model model) {
        if (model.program() instanceof FociProgram program && settings.combine().isPresent()) {
            String rule = CombiningRules.choices(program, settings).get(0).name();
            if (!rule.equals(settings.combine().get())) {
                listener.note(model.name() + " names its own outer rule, so its directed row is " + rule);
            }
        }
    }

    /** A translation reads each aggregate as evidence, and so cannot sum over what it leaves unknown. */
    private void noteUnknownInAggregates(Contender row, CheckedModel model, List<Examples> worlds) {
        if (model instanceof FociModel directed
                && row.kind().startsWith("mln-")
                && directed.aggregators().stream()
                        .anyMatch(a -> worlds.stream()
                                .anyMatch(w -> !Collections.disjoint(
                                        a.inputs(), w.world().unknown().keySet())))) {
            listener.note(row.name() + " takes the unknown atoms inside an aggregator as false");
        }
    }

    private List<Fold> folds(List<Examples> examples, List<World> worlds) {
        if (worlds.size() == 1) {
            return Fold.stratified(examples.get(0), settings.folds().orElse(DEFAULT_FOLDS), settings.seed());
        }
        if (settings.folds().isPresent()) {
            listener.note("the number of folds is not used: with several worlds, each is held out in turn");
        }
        return Fold.byWorld(
                examples, ShortNames.of(worlds.stream().map(World::name).toList(), "world"));
    }

    private void remarkOn(Comparison.Row row, List<HeldOut> results, Model model) {
        for (HeldOut result : results) {
            result.fit().notes().forEach(listener::note);
            if (!result.fit().converged()) {
                listener.note(row.name() + " did not converge with fold "
                        + result.fold().name() + " held out");
            }
            result.marginals()
                    .notes()
                    .forEach(note ->
                            listener.note(row.name() + ", fold " + result.fold().name() + ": " + note));
        }
        boolean exact =
                results.stream().allMatch(result -> result.marginals().notes().isEmpty());
        if (exact && !model.isDirected()) {
            listener.note(row.name() + ": inferred all "
                    + Words.count(
                            results.stream()
                                    .mapToLong(result -> result.fold().heldOut().size())
                                    .sum(),
                            "atom") + " exactly");
        }
        if (Double.isInfinite(row.pooled().metric(Metric.LOG_LIKELIHOOD))) {
            listener.note(
                    row.name() + " gave a held-out example's label the probability 0, so its log-likelihood is -inf"
                            + (exact && model.isDirected() && settings.method() != Settings.Method.MAP
                                    ? "; such examples had only the other label in training"
                                    : ""));
        }
    }
}
