package dev.hunch.task;

import dev.hunch.common.Listener;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.data.Atoms;
import dev.hunch.family.Family;
import dev.hunch.family.ParsedModel;
import dev.hunch.learn.CandidateSet;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Marginals;
import dev.hunch.run.Progress;
import dev.hunch.source.WorldSource;
import dev.hunch.text.Words;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Gives the candidates that a world leaves unknown their probabilities, or draws a label for each. */
public record Infer(Settings settings, Listener listener) {
    /** Candidates, and the marginals of the atoms that stand for them. The stream is made only as it is read. */
    public record Result(Examples world, Supplier<Stream<Examples.Candidate>> candidates, Marginals marginals) {}

    public Result run(ParsedModel<?> model, WorldSource world, boolean draw) {
        if (draw
                && EnumSet.of(
                                Settings.Method.BP,
                                Settings.Method.MAP,
                                Settings.Method.LIFTED,
                                Settings.Method.LIFTED_BP)
                        .contains(settings.method())) {
            throw new UsageException("the method " + Words.lower(settings.method()) + " draws no samples");
        }
        new Unsuited(settings, model, listener).refuseForInference();
        var problem = Problem.of(model, List.of(world), settings, listener);
        if (problem.isNumeric() && (settings.top().isPresent() || settings.minProbability() > 0)) {
            throw new UsageException("--top and --min-probability choose by probability, and this target is a number");
        }
        CandidateSet candidates = problem.candidates(
                problem.worlds().get(0), settings, draw ? Problem.Questions.NONE : problem.model()::questions);
        Marginals marginals = solve(problem.modelFor(candidates), candidates, draw);
        Examples all = candidates.listedExamples();
        return new Result(
                all,
                () -> all.candidates(
                        atom -> all.labels().has(atom) ? -1 : marginals.isNumeric() ? 1 : marginals.probability(atom),
                        draw ? 0 : settings.minProbability(),
                        draw ? OptionalInt.empty() : settings.top()),
                marginals);
    }

    /** The steps that follow the choice of candidates. The marginals are of all their atoms, and a label is certain. */
    public Marginals solve(Family.Checked model, CandidateSet candidates, boolean draw) {
        Atoms unknown = candidates.queries(listener);
        Progress progress = Progress.of(listener, "Inferring");
        Marginals marginals = candidates.byAtom(model.infer(candidates, unknown, draw, progress));
        progress.accept(1);
        marginals.report().notes().forEach(listener::note);
        return marginals;
    }
}
