package dev.hunch;

import dev.hunch.common.Settings;
import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.learn.CandidateSet;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Progress;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.Query;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What {@link Hunch} needs of a family of models. */
sealed interface Family permits DirectedFamily, MarkovFamily {
    static Family of(Model model, Problem problem, Settings settings) {
        return problem.model() instanceof FociModel statements
                ? new DirectedFamily(model, statements, settings)
                : new MarkovFamily(model, (MarkovModel) problem.model(), settings);
    }

    /** What the model asks of a candidate, if its candidates are independent. */
    Optional<List<Query>> questions(Evidence world, Set<String> targets);

    Learned learn(List<Examples> examples, Progress progress);

    /** For the candidates that the data leaves unknown, in order: their probabilities or, if {@code draw}, one outcome. */
    Marginals infer(CandidateSet candidates, Atoms unknown, boolean draw, Progress progress);
}
