package dev.hunch.testing;

import dev.hunch.common.Listener;
import dev.hunch.common.Settings;
import dev.hunch.data.DbReader;
import dev.hunch.data.Facts;
import dev.hunch.data.Relation;
import dev.hunch.data.TypedWorld;
import dev.hunch.learn.CandidateSet;
import dev.hunch.learn.Examples;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Query;
import dev.hunch.logic.Target;
import dev.hunch.markov.clausal.ClauseForm;
import dev.hunch.markov.train.WeightLearner;
import dev.hunch.query.CountRows;
import dev.hunch.query.Engine;
import dev.hunch.run.Progress;
import dev.hunch.syntax.FociReader;
import dev.hunch.task.Stages;
import dev.hunch.text.Source;
import dev.hunch.translate.Translation;
import dev.hunch.typing.FociChecker;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** A checked model and a world, made from text, for tests below the API. */
public record Setup(FociModel model, TypedWorld world) {
    public static final Listener SILENT = new Listener() {};
    public static final Progress NO_PROGRESS = Progress.none();

    public static Setup of(String model, String data) {
        Facts facts = DbReader.parse(new Source("data.db", data));
        FociModel checked = FociChecker.check(
                FociReader.read(new Source("model.foci", model)), Facts.vocabulary(List.of(facts)), SILENT);
        return new Setup(
                checked,
                TypedWorld.of(
                        facts,
                        checked.schema(),
                        Set.of(checked.dependencies().get(0).target().name()),
                        Set.of(),
                        SILENT));
    }

    public Target target() {
        return model.dependencies().get(0).candidates();
    }

    /** A query for each row of each table. */
    public List<Query> queries() {
        return model.influences().stream()
                .flatMap(influence -> IntStream.range(0, influence.rows())
                        .mapToObj(row -> influence.conditions().and(influence.literals(row))))
                .toList();
    }

    /** For each atom, the instances on each row of each table. */
    public CountRows count(Relation atoms) {
        return new Engine(world.evidence(), model.schema()).count(target().predicate(), atoms, queries());
    }

    public Relation candidates() {
        return new Engine(world.evidence(), model.schema()).candidates(target());
    }

    public Examples examples() {
        return new CandidateSet(world, model.schema(), List.of(target()), false, SILENT)
                .examples(Double.POSITIVE_INFINITY, 1);
    }

    public String text(Relation atoms, int row) {
        return world.evidence().atom(target().predicate(), atoms, row);
    }

    public WeightLearner learner(Translation translation, boolean unitClause, Settings settings) {
        return new WeightLearner(
                new ClauseForm(translation.apply(model, unitClause), false, 0, ClauseForm.Brackets.NOTHING),
                Stages.fitting(settings),
                Stages.solving(settings));
    }
}
