package dev.hunch.task;

import dev.hunch.common.UsageException;
import dev.hunch.evaluate.HeldOut;
import dev.hunch.family.Family;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Labels;
import dev.hunch.logic.Predicate;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;

/** Explains the held-out atoms of one row of a comparison, each by the model of its own fold. */
public record Hindsight(Compare.Result whole, int row) {
    /** Empty if the row has no rules to explain it by. */
    public Optional<Explain.Result> explain(HeldOut result, Examples.Candidate candidate) {
        if (whole.rows().get(row).results().stream()
                .noneMatch(own -> own.marginals().equals(result.marginals()))) {
            throw new UsageException("a row can explain only the examples of its own scores");
        }
        Compare comparison = whole.comparison();
        return FoldModel.of(comparison, comparison.contenders().get(row), result)
                .map(model -> {
                    Examples world = model.worlds().apply(result.fold().world());
                    Predicate target = world.atoms().partOf(candidate.atom()).predicate();
                    int[] ids = Explain.ids(world.world(), target, candidate.constants());
                    Family.Reasons reasons = Explain.reasons(
                            model.account()::reasons,
                            world,
                            trues(world, result, candidate.atom()),
                            candidate.atom(),
                            ids);
                    return Explain.withRemainder(
                            model.account().schema(), world, candidate, result.marginals(), reasons);
                });
    }

    /** The other atoms: those whose labels the prediction was given have them, and the rest have their more probable values. */
    private BitSet trues(Examples world, HeldOut result, int atom) {
        BitSet trues = Explain.likely(world.atoms(), result.marginals(), atom);
        Labels given = whole.givenLabels() ? world.labels() : result.fold().visible(world.labels());
        int[] variables = world.atoms().variables();
        Arrays.stream(given.atoms())
                .filter(other -> variables[other] != variables[atom])
                .forEach(other -> trues.set(other, given.isTrue(other)));
        return trues;
    }
}
