package dev.hunch.task;

import dev.hunch.common.Listener;
import dev.hunch.common.Settings;
import dev.hunch.data.Facts;
import dev.hunch.family.Family;
import dev.hunch.family.ParsedModel;
import dev.hunch.learn.Release;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Vocabulary;
import dev.hunch.run.Indivisible;
import dev.hunch.run.Listeners;
import dev.hunch.run.Progress;
import dev.hunch.run.Recipe;
import dev.hunch.run.Shares;
import dev.hunch.source.StoredWorld;
import dev.hunch.source.WorldSource;
import java.util.List;

/** The steps of {@link Learn}, with each world read, typed and grounded by the worker that it is dealt to, and never by this process. */
public record SpreadLearn(Settings settings, Listener listener, Spread spread) {
    /** Where the worlds cannot be dealt out, this process learns alone. */
    public Family.LearnedModel run(ParsedModel<?> model, List<WorldSource> worlds) {
        if (spread.suiting(List.of(model), listener).workers().areElsewhere()) {
            try {
                return dealOut(model, worlds);
            } catch (Indivisible e) {
                listener.note(e.note());
            }
        }
        return new Learn(settings, listener).run(model, StoredWorld.opened(worlds));
    }

    private Family.LearnedModel dealOut(ParsedModel<?> model, List<WorldSource> worlds) {
        new Unsuited(settings, model, listener).refuseForLearning();
        if (worlds.size() < 2) {
            throw new Indivisible("learning from one file or folder");
        }
        Progress progress = Progress.of(listener, "Learning");
        Shares<List<WorldSource>> sources =
                spread.workers().deal(worlds, listener).map(StoredWorld::opened);
        Shares<List<Facts>> facts = read(model.portable(), spread.settings(), sources, progress.part(0));
        Vocabulary data = new GatheredVocabulary(facts);
        Problem problem = Problem.withoutWorlds(model, data, settings, listener);

        Shares<Problem> problems = check(model.portable(), spread.settings(), data, facts, progress.part(0));
        Vocabulary split = settings.splitBy().isEmpty() ? data : new GatheredVocabulary(problems.map(Problem::worlds));
        problem.noteOnAll(split);
        problem.requireLabels(split);
        Shares<Family.Lesson> lessons = examples(spread.settings(), problems, progress.part(0));

        List<String> lines = lessons.gather(own -> Release.data(own.examples()));
        List<String> reading = sources.gather(own -> Provenance.withReading(List.of(), own));
        Family.Checked checked = problem.model();
        Family.LearnedModel learned = checked.learn(
                lessons,
                fit -> Lists.concat(
                        Provenance.ofLearning(settings, model.family(), checked.ownOptions(), lines, fit), reading),
                progress);
        progress.accept(1);
        learned.fit().notes().forEach(listener::note);
        return learned;
    }

    private static Shares<List<Facts>> read(
            Recipe<ParsedModel<?>> model,
            Recipe<Settings> settings,
            Shares<List<WorldSource>> sources,
            Progress progress) {
        return sources.then(
                (own, part) -> {
                    TestSets.refuseFolds(own);
                    List<Facts> facts =
                            Problem.read(model.get(), own, settings.get().splitBy());
                    Problem.noteReading(facts, Listeners.to(part::note));
                    return facts;
                },
                progress);
    }

    /** The driver has given the notes on the model. */
    private static Shares<Problem> check(
            Recipe<ParsedModel<?>> model,
            Recipe<Settings> settings,
            Vocabulary data,
            Shares<List<Facts>> facts,
            Progress progress) {
        return facts.then(
                (own, part) -> {
                    Problem problem = Problem.withoutWorlds(model.get(), data, settings.get(), new Listener() {})
                            .heardBy(Listeners.to(part::note))
                            .on(own, settings.get().splitBy());
                    problem.checkMissingValues();
                    problem.noteOnEach();
                    return problem;
                },
                progress);
    }

    private static Shares<Family.Lesson> examples(
            Recipe<Settings> settings, Shares<Problem> problems, Progress progress) {
        return problems.then(
                (own, part) -> {
                    Problem problem = own.heardBy(Listeners.to(part::note));
                    return new Family.Lesson(
                            own.model(),
                            problem.noted(problem.candidateExamples(settings.get(), own.model()::questions)));
                },
                progress);
    }
}
