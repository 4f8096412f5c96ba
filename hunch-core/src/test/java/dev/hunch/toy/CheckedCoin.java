package dev.hunch.toy;

import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.evaluate.BaseRate;
import dev.hunch.family.Family;
import dev.hunch.learn.CandidateSet;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Fit;
import dev.hunch.learn.Learner;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Parameter;
import dev.hunch.learn.Reason;
import dev.hunch.learn.Rule;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Query;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Target;
import dev.hunch.optimize.Logistic;
import dev.hunch.run.Progress;
import dev.hunch.run.Shares;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntPredicate;

record CheckedCoin(Predicate target, double chance) implements Family.Checked {
    @Override
    public Schema schema() {
        return new Schema(List.of(), List.of(target), List.of());
    }

    @Override
    public List<Target> targets() {
        return List.of(Target.all(target));
    }

    @Override
    public List<Rule> rules() {
        return List.of();
    }

    @Override
    public Family.Checked only(IntPredicate keep) {
        return this;
    }

    @Override
    public Optional<List<Query>> questions(Evidence world, Set<String> targets) {
        return Optional.of(List.of());
    }

    @Override
    public Learner<?> learner() {
        return new BaseRate();
    }

    @Override
    public Family.LearnedModel learn(
            Shares<Family.Lesson> shares, Function<Fit, List<String>> provenance, Progress progress) {
        List<Examples> examples = shares.whole("tossing a coin").examples();
        double trues = examples.stream()
                .mapToDouble(world -> (double) world.trues(world.labels()))
                .sum();
        double share = trues
                / examples.stream()
                        .mapToDouble(world -> (double) world.count(world.labels()))
                        .sum();
        return new Family.LearnedModel(
                "coin " + target + " " + share, List.of(new Parameter("coin", "chance", share)), Fit.closedForm());
    }

    @Override
    public String ownOptions() {
        return "";
    }

    @Override
    public Marginals infer(CandidateSet candidates, Atoms unknown, boolean draw, Progress progress) {
        var random = new SplittableRandom(1);
        return Marginals.of(
                unknown.size(),
                atom -> Logistic.logit(!draw ? chance : random.nextDouble() < chance ? 1 : 0),
                atom -> 0,
                Marginals.Report.EXACT);
    }

    @Override
    public Family.Reasons reasons(Evidence with, Evidence without, Predicate predicate, Relation atom) {
        return new Family.Reasons(List.of(new Reason("The coin", "", chance, List.of())), false);
    }

    @Override
    public List<String> clauses() {
        return List.of(target + " " + chance);
    }
}
