package dev.hunch.translate;

import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.directed.CheckedFoci;
import dev.hunch.directed.train.Cutting;
import dev.hunch.directed.train.CuttingLearner;
import dev.hunch.family.Family;
import dev.hunch.learn.CandidateSet;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Fit;
import dev.hunch.learn.Learner;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Rule;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Query;
import dev.hunch.logic.Schema;
import dev.hunch.run.Progress;
import dev.hunch.run.Shares;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;

/**
 * The translation of a model whose numbers have no cuts yet. It learns by finding the cuts and translating the model that has them.
 * For all else it is the translation of the model as it stands.
 */
record CutFirst(CheckedFoci statements, Function<FociModel, Family.Checked> translate, Family.Checked uncut)
        implements Family.Checked {
    @Override
    public Learner<?> learner() {
        return new CuttingLearner(
                statements.model(), cut -> translate.apply(cut).learner());
    }

    @Override
    public Family.LearnedModel learn(
            Shares<Family.Lesson> shares, Function<Fit, List<String>> provenance, Progress progress) {
        List<Examples> examples = shares.whole("learning in this family").examples();
        Cutting cutting = statements.cut(examples);
        var lesson = new Family.Lesson(
                translate.apply(cutting.model()),
                examples.stream().map(cutting::derive).toList());
        Family.LearnedModel learned = lesson.model().learn(Shares.of(lesson), provenance, progress);
        return new Family.LearnedModel(learned.text(), learned.parameters(), cutting.with(learned.fit()));
    }

    @Override
    public Optional<List<Query>> questions(Evidence world, Set<String> targets) {
        return Optional.empty();
    }

    /** The clauses that there will be are not known yet, so none can be left out. */
    @Override
    public Optional<Family.Checked> only(IntPredicate keep) {
        return Optional.empty();
    }

    @Override
    public Schema schema() {
        return uncut.schema();
    }

    @Override
    public List<Rule> rules() {
        return uncut.rules();
    }

    @Override
    public List<Rule> rules(Evidence world, Set<String> targets) {
        return uncut.rules(world, targets);
    }

    @Override
    public String ownOptions() {
        return uncut.ownOptions();
    }

    @Override
    public Marginals infer(CandidateSet candidates, Atoms unknown, boolean draw, Progress progress) {
        return uncut.infer(candidates, unknown, draw, progress);
    }

    @Override
    public Family.Reasons reasons(Evidence with, Evidence without, Predicate target, Relation atom) {
        return uncut.reasons(with, without, target, atom);
    }

    @Override
    public List<String> clauses() {
        return uncut.clauses();
    }
}
