package dev.hunch.testing;

import dev.hunch.common.Settings;
import dev.hunch.data.DbReader;
import dev.hunch.data.Facts;
import dev.hunch.data.TypedWorld;
import dev.hunch.learn.CandidateSet;
import dev.hunch.learn.Training;
import dev.hunch.logic.Compatibility;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.Target;
import dev.hunch.logic.Vocabulary;
import dev.hunch.markov.clausal.ClauseForm;
import dev.hunch.markov.clausal.Weight;
import dev.hunch.markov.ground.GroundMln;
import dev.hunch.markov.train.WeightLearner;
import dev.hunch.syntax.MlnReader;
import dev.hunch.task.Stages;
import dev.hunch.text.Source;
import dev.hunch.typing.MlnChecker;
import java.util.List;
import java.util.Set;

/** A Markov logic model and the candidates of one world, made from text, for tests below the API. */
public record MarkovSetup(ClauseForm clauses, CandidateSet candidates) {
    public static MarkovSetup of(String model, String data, String targets) {
        Facts facts = DbReader.parse(new Source("data.db", data));
        MarkovModel checked = MlnChecker.check(
                MlnReader.read(List.of(new Source("model.mln", model)), Compatibility.HUNCH, Setup.SILENT),
                Vocabulary.none());
        List<String> names = List.of(targets.split(", ", -1));
        TypedWorld world = TypedWorld.of(facts, checked.schema(), Set.copyOf(names), Set.of(), Setup.SILENT);
        return new MarkovSetup(
                new ClauseForm(checked, false, 0, ClauseForm.Brackets.NOTHING),
                new CandidateSet(
                        world,
                        checked.schema(),
                        names.stream()
                                .map(checked.schema()::predicate)
                                .map(Target::all)
                                .toList(),
                        false,
                        Setup.SILENT));
    }

    public double[] stated() {
        return clauses.weights().stream().mapToDouble(Weight::stated).toArray();
    }

    /** With all the candidates unknown. */
    public GroundMln ground() {
        return training().get(0).grounding();
    }

    public List<Training<GroundMln>> training() {
        return new WeightLearner(clauses, Stages.fitting(Settings.defaults()), Stages.solving(Settings.defaults()))
                .groundAll(List.of(candidates.listedExamples()), Setup.NO_PROGRESS);
    }
}
