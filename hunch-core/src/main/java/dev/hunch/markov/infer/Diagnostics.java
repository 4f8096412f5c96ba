package dev.hunch.markov.infer;

import dev.hunch.markov.ground.GroundNetwork;
import dev.hunch.markov.ground.Grounding;
import dev.hunch.markov.ground.Variables;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Keeps what was not solved exactly, and says how far to trust it. */
final class Diagnostics {
    private static final double MAX_RHAT = 1.05;

    private final Grounding grounding;

    /** By slot of the whole network. */
    private final BitSet approximate = new BitSet();

    private final BitSet doubtful = new BitSet();
    private double[] errors = {};

    private double worstRhat = 1;

    /** The sweeps of a sampler, or the most rounds that belief propagation took. */
    private int effort;

    Diagnostics(Grounding grounding) {
        this.grounding = grounding;
    }

    void add(GroundNetwork component) {
        IntStream.range(0, component.slots()).map(component::origin).forEach(approximate::set);
    }

    void add(GroundNetwork component, BeliefPropagation beliefs) {
        add(component);
        effort = Math.max(effort, beliefs.rounds());
        if (!beliefs.converged()) {
            IntStream.range(0, component.slots()).map(component::origin).forEach(doubtful::set);
        }
    }

    void add(GroundNetwork component, Estimate estimate, int sweeps) {
        add(component);
        effort = sweeps;
        errors = errors.length == 0 ? new double[grounding.network().slots()] : errors;
        for (int slot = 0; slot < component.slots(); slot++) {
            errors[component.origin(slot)] = estimate.standardError(slot);
            worstRhat = Math.max(worstRhat, estimate.splitRhat(slot));
            doubtful.set(component.origin(slot), estimate.splitRhat(slot) > MAX_RHAT);
        }
    }

    double standardError(int atom) {
        int slot = grounding.variables().slotOf(atom);
        return slot == Variables.FALSE || errors.length == 0 ? 0 : errors[slot];
    }

    /** Nothing, if all was exact. */
    List<String> notes(Inference inference) {
        if (approximate.isEmpty()) {
            return List.of();
        }
        int[] atoms = atomsOn(approximate, grounding.variables().asked());
        String split = "inferred " + Words.count(grounding.variables().asked() - (long) atoms.length, "atom")
                + " exactly and " + Words.count(atoms.length, "atom") + " by ";
        int[] unsure = atomsOn(doubtful, grounding.variables().atoms().size());
        String which = unsure.length == 0 ? "" : Words.count(unsure.length, "atom") + ", such as " + text(unsure[0]);
        return switch (inference.method()) {
            case MAP -> List.of(split + "MaxWalkSAT, which may miss the most probable world");
            case BP ->
                List.of(split + "belief propagation, which is approximate where clauses form loops; "
                        + (unsure.length == 0
                                ? "it converged in " + Words.count(effort, "round")
                                : "it did not converge in " + Words.count(effort, "round") + " for " + which));
            default -> sampled(split + inference.sampler().title(), atoms, which);
        };
    }

    private List<String> sampled(String split, int[] atoms, String unsure) {
        List<String> notes = new ArrayList<>();
        notes.add(split + " (" + Words.count(effort, "sweep") + ")"
                + Arrays.stream(atoms)
                        .boxed()
                        .max(Comparator.comparingDouble(this::standardError))
                        .map(atom -> String.format(
                                Locale.ROOT,
                                "; the largest standard error is %.2g, for %s",
                                standardError(atom),
                                text(atom)))
                        .orElse(""));
        if (!unsure.isEmpty()) {
            notes.add("the chains disagree on " + unsure + " (split R-hat "
                    + (worstRhat < 100 ? String.format(Locale.ROOT, "up to %.2f", worstRhat) : "over 100")
                    + "), so the probabilities may be far off; more samples may help");
        }
        return notes;
    }

    private int[] atomsOn(BitSet slots, int atoms) {
        Variables variables = grounding.variables();
        return IntStream.range(0, atoms)
                .filter(atom -> variables.slotOf(atom) != Variables.FALSE && slots.get(variables.slotOf(atom)))
                .toArray();
    }

    private String text(int atom) {
        return grounding.variables().atoms().text(grounding.world(), atom);
    }
}
