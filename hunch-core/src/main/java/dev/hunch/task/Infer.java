package dev.hunch.task;

import dev.hunch.common.Listener;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.data.Atoms;
import dev.hunch.family.Family;
import dev.hunch.family.ParsedModel;
import dev.hunch.learn.CandidateSet;
import dev.hunch.learn.Examples;
import dev.hunch.learn.IndependentDraw;
import dev.hunch.learn.Marginals;
import dev.hunch.logic.Predicate;
import dev.hunch.run.Progress;
import dev.hunch.source.WorldSource;
import dev.hunch.text.Words;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Gives the candidates that a world leaves unknown their probabilities, or draws a label for each. */
public record Infer(Settings settings, Listener listener) {
    /** Candidates, and the marginals of the atoms that stand for them. The stream is made only as it is read. */
    public record Result(
            Examples world,
            List<Predicate> targets,
            Supplier<Stream<Examples.Candidate>> candidates,
            Marginals marginals) {}

    /** What is wanted of the unknown candidates. */
    public enum Goal {
        PROBABILITIES,
        DRAW,
        /** Those that come out true in a draw. */
        DRAWN_TRUE
    }

    public Result run(ParsedModel<?> model, WorldSource world, Goal goal) {
        boolean draw = goal != Goal.PROBABILITIES;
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
        var shown = Shown.of(problem, settings);
        CandidateSet candidates = problem.candidates(
                problem.worlds().get(0),
                settings,
                shown.patterns().isEmpty() ? problem.model()::questions : Problem.Questions.NONE);
        Examples all = candidates.listedExamples();
        Marginals marginals = solve(problem.modelFor(candidates), candidates, draw && !all.isGrouped());
        if (!draw) {
            return result(shown, all, marginals, settings.minProbability(), settings.top());
        }
        double least = goal == Goal.DRAWN_TRUE ? 1 : 0;
        if (!all.isGrouped()) {
            return result(shown, all, marginals, least, OptionalInt.empty());
        }
        var drawn = IndependentDraw.of(all, marginals, settings.seed());
        return result(shown, drawn.world(), drawn.marginals(), least, OptionalInt.empty());
    }

    private static Result result(Shown shown, Examples world, Marginals marginals, double least, OptionalInt top) {
        BitSet atoms = shown.atoms(world);
        IntToDoubleFunction score =
                atom -> !atoms.get(atom) ? -1 : marginals.isNumeric() ? 1 : marginals.probability(atom);
        return new Result(world, shown.predicates(world), () -> world.candidates(score, least, top), marginals);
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
