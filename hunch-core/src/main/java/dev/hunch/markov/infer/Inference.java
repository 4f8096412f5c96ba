package dev.hunch.markov.infer;

import dev.hunch.common.Settings;
import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.learn.Labels;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Progress;
import dev.hunch.markov.clausal.ClauseForm;
import dev.hunch.markov.clausal.Weight;
import dev.hunch.markov.ground.GroundNetwork;
import dev.hunch.markov.ground.Grounder;
import dev.hunch.markov.ground.Grounding;
import dev.hunch.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A way to infer on ground networks.
 *
 * @param sampler for what the method {@code AUTO} cannot solve exactly
 * @param samples sweeps over all chains together, or the most rounds of belief propagation
 */
public record Inference(Settings.Method method, Sampler sampler, OptionalInt samples, long seed) {
    public static Inference of(Settings settings) {
        Sampler sampler = settings.method() == Settings.Method.MCSAT ? Sampler.MCSAT : Sampler.GIBBS;
        return new Inference(settings.method(), sampler, settings.samples(), settings.seed());
    }

    /** The probability of each atom that was asked about, given some labels. */
    public Marginals marginals(Grounding grounding, double[] weights, Labels given, Progress progress) {
        return new Solver(this, grounding, weights).solve(given, progress);
    }

    /** The same for a model under its stated weights. Its notes also say so when all was exact. */
    public Marginals stated(ClauseForm model, Evidence world, Atoms atoms, Progress progress) {
        Grounding grounding = Grounder.ground(model, weight -> weight.stated() != 0, world, atoms, progress.part(0, 4));
        double[] weights = model.weights().stream().mapToDouble(Weight::stated).toArray();
        Marginals marginals = marginals(grounding, weights, Labels.none(), progress.rest(0.25));
        return marginals.notes().isEmpty() && atoms.size() > 0
                ? marginals.withNotes(List.of("inferred " + Words.count(atoms.size(), "atom") + " exactly"))
                : marginals;
    }

    /** The tree on which to solve a component exactly, if this method calls for one and it fits. */
    public Optional<JunctionTree> tree(Grounding grounding, GroundNetwork component) {
        return switch (method) {
            case GIBBS, MCSAT ->
                component.clauses() == 0 ? JunctionTree.of(component, JunctionTree.Budget.all()) : Optional.empty();
            case AUTO, BP, MAP -> JunctionTree.of(component, JunctionTree.Budget.CHEAP);
            case EXACT ->
                Optional.of(JunctionTree.of(component, JunctionTree.Budget.all())
                        .orElseThrow(() -> grounding.tooWide(component)));
        };
    }
}
