package dev.hunch.network;

import dev.hunch.common.Note;
import dev.hunch.common.Settings;
import dev.hunch.data.Evidence;
import dev.hunch.learn.Labels;
import dev.hunch.learn.Marginals;
import dev.hunch.text.Words;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Keeps which slots were not solved exactly, and says how far to trust them. */
final class Diagnostics {
    static final double MAX_RHAT = 1.05;

    /** Fixed points whose probabilities are closer than this count as one. */
    private static final double MAX_GAP = 1e-3;

    private final Variables variables;
    private final Evidence world;
    private final Labels given;

    private final BitSet approximate = new BitSet();
    private final BitSet doubtful = new BitSet();
    private final BitSet disputed = new BitSet();
    private double widestGap;
    private double[] errors = {};
    private double worstRhat = 1;

    /** These are sorted, since threads add to them in any order. */
    private final NavigableSet<String> aids = new TreeSet<>();

    private final NavigableSet<String> barriers = new TreeSet<>();
    private boolean frozen;

    /** The sweeps of a sampler, or the most rounds that an iteration took. */
    private int effort;

    Diagnostics(Variables variables, Evidence world, Labels given) {
        this.variables = variables;
        this.world = world;
        this.given = given;
    }

    /** Takes, for each slot of an iteration, how far its probability is from that at another fixed point. */
    synchronized void compare(int[] own, double[] gaps) {
        for (int i = 0; i < own.length; i++) {
            disputed.set(own[i], gaps[i] > MAX_GAP);
            widestGap = Math.max(widestGap, gaps[i]);
        }
    }

    /** The slot on which an atom is true, or a negative number if the atom is settled. */
    private int slotOf(int atom) {
        return given.has(atom) ? -1 : variables.slotOf(atom);
    }

    /** Takes slots that an iteration or a search gave. */
    synchronized void add(int[] own, int rounds, boolean converged) {
        effort = Math.max(effort, rounds);
        for (int slot : own) {
            approximate.set(slot);
            doubtful.set(slot, !converged);
        }
    }

    /** Takes the slots of an estimate, in its order. */
    synchronized void add(int[] own, Estimate estimate, List<String> ownAids) {
        aids.addAll(ownAids);
        add(own, estimate.sweeps(), true);
        errors = errors.length == 0 ? new double[variables.slots()] : errors;
        for (int i = 0; i < own.length; i++) {
            errors[own[i]] = estimate.standardError(i);
            worstRhat = Math.max(worstRhat, estimate.splitRhat(i));
            doubtful.set(own[i], estimate.splitRhat(i) > MAX_RHAT);
        }
    }

    /** Takes note that some chains stayed in modes of their own. */
    synchronized void frozen(Optional<String> barrier) {
        frozen = true;
        barrier.ifPresent(barriers::add);
    }

    double standardError(int atom) {
        return errors.length == 0 || slotOf(atom) < 0 ? 0 : errors[slotOf(atom)];
    }

    /** Whether nothing casts doubt on the approximate slots. */
    private boolean isSound() {
        return doubtful.isEmpty();
    }

    /** Says how many atoms a method gave, unless it gave none. The title is the method's name in a sentence. */
    Marginals.Report report(Settings.Method method, String title) {
        return approximate.isEmpty()
                ? new Marginals.Report(
                        method == Settings.Method.MAP ? method : Settings.Method.EXACT, true, true, List.of())
                : new Marginals.Report(method, false, isSound(), List.of(new Note(Note.Kind.INFERENCE, split(title))));
    }

    /** The same for an iteration. */
    Marginals.Report iterationReport(Settings.Method method, String title) {
        String rounds = Words.count(effort, "round");
        Marginals.Report report = report(
                method,
                title
                        + (isSound()
                                ? "; it converged in " + rounds
                                : "; it did not converge in " + rounds + " for " + unsure()));
        if (!isSound()) {
            List<Note> doubts = report.notes().stream()
                    .map(note -> new Note(Note.Kind.WARNING, note.text()))
                    .toList();
            report = new Marginals.Report(method, false, false, doubts);
        }
        if (disputed.isEmpty()) {
            return report;
        }
        String warning = String.format(
                Locale.ROOT,
                "from other starts, belief propagation converges to other probabilities for %s (by up to %.2g), so they may be"
                        + " far off; the model has several modes, and a fixed point sees only one",
                some(disputed),
                widestGap);
        return new Marginals.Report(method, false, false, report.notes())
                .plus(List.of(new Note(Note.Kind.WARNING, warning)));
    }

    /** The same for a sampler. */
    Marginals.Report samplingReport(Settings.Method method, String title) {
        Marginals.Report report = report(
                method,
                title + " (" + Words.count(effort, "sweep") + ")"
                        + (aids.isEmpty() ? "" : ", with " + String.join(", and with ", aids))
                        + atomsOn(approximate, variables.asked)
                                .boxed()
                                .max(Comparator.comparingDouble(this::standardError))
                                .map(atom -> String.format(
                                        Locale.ROOT,
                                        "; the largest standard error is %.2g, for %s",
                                        standardError(atom),
                                        variables.atoms.text(world, atom)))
                                .orElse(""));
        return isSound()
                ? report
                : report.plus(List.of(new Note(
                        Note.Kind.WARNING,
                        "the chains disagree on " + unsure() + " (split R-hat "
                                + (worstRhat < 100 ? String.format(Locale.ROOT, "up to %.2f", worstRhat) : "over 100")
                                + "), so the probabilities may be far off; " + cause())));
    }

    private String cause() {
        return frozen
                ? "each stays in a mode of its own"
                        + (barriers.isEmpty() ? "" : ", held apart by " + barriers.first())
                        + ", so more evidence or weaker rules will help sooner than more samples"
                : "they move, but too slowly for so few sweeps, so more samples should help";
    }

    private String split(String method) {
        long rough = atomsOn(approximate, variables.asked).count();
        long open = IntStream.range(0, variables.asked)
                .filter(atom -> slotOf(atom) >= 0)
                .count();
        return "inferred " + Words.count(open - rough, "atom") + " exactly and " + Words.count(rough, "atom") + " by "
                + method;
    }

    private String unsure() {
        return some(doubtful);
    }

    private String some(BitSet slots) {
        return atomsOn(slots, variables.atoms.size())
                .limit(1)
                .mapToObj(atom ->
                        Words.count(atomsOn(slots, variables.atoms.size()).count(), "atom") + ", such as "
                                + variables.atoms.text(world, atom))
                .findFirst()
                .orElse("missing values");
    }

    private IntStream atomsOn(BitSet own, int count) {
        return own.isEmpty()
                ? IntStream.empty()
                : IntStream.range(0, count).filter(atom -> slotOf(atom) >= 0 && own.get(slotOf(atom)));
    }
}
