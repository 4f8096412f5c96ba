package dev.hunch.task;

import dev.hunch.common.Listener;
import dev.hunch.common.Settings;
import dev.hunch.evaluate.BaseRate;
import dev.hunch.family.Family;
import dev.hunch.family.ParsedModel;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Fit;
import dev.hunch.learn.Release;
import dev.hunch.run.Progress;
import dev.hunch.run.Shares;
import dev.hunch.source.WorldSource;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Fills in a model's numbers. */
public record Learn(Settings settings, Listener listener) {
    public Family.LearnedModel run(ParsedModel<?> model, List<WorldSource> worlds) {
        new Unsuited(settings, model, listener).refuseForLearning();
        var problem = Problem.split(model, TestSets.requireIndependent(worlds), settings, listener);
        List<Examples> examples = problem.examples(settings, problem.model()::questions);
        return fit(problem.model(), examples, provenance(model, problem.model().ownOptions(), examples, worlds));
    }

    private Function<Fit, List<String>> provenance(
            ParsedModel<?> model, String ownOptions, List<Examples> examples, List<WorldSource> worlds) {
        return fit -> Provenance.withReading(
                Provenance.ofLearning(settings, model.family(), ownOptions, Release.data(examples), fit), worlds);
    }

    /** What was learned, and the family that its text is of. */
    public record Row(Family<?> family, Family.LearnedModel learned) {}

    /** Learns the row of a comparison that has this name. */
    public Row row(ParsedModel<?> model, String name, List<WorldSource> worlds) {
        Contender row = Contender.chosen(List.of(model), List.of(name), settings, listener)
                .get(0);
        if (row.isFile()) {
            return new Row(model.family(), run(model, worlds));
        }
        var problem = Problem.split(model, TestSets.requireIndependent(worlds), settings, listener);
        Family.Checked rules = problem.model();
        List<Examples> examples = problem.examples(settings, Contender.questions(List.of(row), rules));
        Optional<ParsedModel<?>> file =
                row.variant().flatMap(variant -> variant.file(rules, examples)).map(Families.standard()::parse);
        ParsedModel<?> saved = file.orElse(model);
        new Unsuited(settings, saved, listener).refuseForLearning();
        String own = "--as " + name + " "
                + (file.isPresent() ? Stages.options(settings).clausal() : "");
        Function<Fit, List<String>> provenance = provenance(saved, own, examples, worlds);
        if (row.isBaseRate()) {
            Fit none = Fit.closedForm();
            String text = rules.constant(new BaseRate().distributions(examples), provenance.apply(none));
            return new Row(saved.family(), new Family.LearnedModel(text, List.of(), none));
        }
        if (file.isEmpty()) {
            return new Row(saved.family(), fit(row.variant().orElseThrow().apply(rules), examples, provenance));
        }
        Problem other = problem.translated(saved, worlds, settings);
        return new Row(saved.family(), fit(other.model(), other.adopt(examples), provenance));
    }

    /** The steps that follow the choice of examples. */
    public Family.LearnedModel fit(
            Family.Checked model, List<Examples> examples, Function<Fit, List<String>> provenance) {
        Progress progress = Progress.of(listener, "Learning");
        Family.LearnedModel learned = model.learn(Shares.of(new Family.Lesson(model, examples)), provenance, progress);
        progress.accept(1);
        learned.fit().notes().forEach(listener::note);
        return learned;
    }
}
