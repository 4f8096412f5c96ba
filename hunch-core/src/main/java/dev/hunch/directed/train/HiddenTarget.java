package dev.hunch.directed.train;

import com.carrotsearch.hppc.IntArrayList;
import dev.hunch.common.InputException;
import dev.hunch.common.Note;
import dev.hunch.common.Settings;
import dev.hunch.directed.combine.CombiningRules;
import dev.hunch.directed.combine.Counts;
import dev.hunch.directed.combine.OuterLogistic;
import dev.hunch.directed.combine.OuterRule;
import dev.hunch.directed.combine.Rounding;
import dev.hunch.directed.ground.GroundModel;
import dev.hunch.directed.ground.Instances;
import dev.hunch.directed.ground.Uncertainty;
import dev.hunch.learn.Coupling;
import dev.hunch.learn.Fit;
import dev.hunch.learn.Labels;
import dev.hunch.logic.Dependency;
import dev.hunch.logic.Distribution;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Name;
import dev.hunch.optimize.Logistic;
import dev.hunch.optimize.Vectors;
import dev.hunch.run.Parallel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * EM for a target that has few labels or none. The target is taken for the hidden cause of its statements' rows, which are independent
 * given it, as in Fellegi and Sunter, "A theory for record linkage" (1969). Bayes' rule then gives a Logistic block with weights of 1.
 *
 * <p>EM finds two classes in any data, so 'raises' and 'lowers' say which one is meant: that which lies high on those statements. It starts
 * there. If it ends elsewhere, it has found some other class, and runs again with the true class held at its start.
 */
public final class HiddenTarget {
    private static final int MAX_ITERATIONS = 200;

    /** EM stops when the expected counts of true candidates move by less than this share of their number. */
    private static final double SETTLED = 1e-4;

    /** The least share of the true candidates' ordered rows that are in the upper half. */
    private static final double LEAST_AGREEMENT = 0.65;

    /** The same, where the coupling speaks for the class. */
    private static final double LEAST_IF_CORROBORATED = 0.35;

    private static final double START_RATE = 0.05;

    public record Result(FociModel model, Fit fit) {}

    private final FociModel model;
    private final Dependency dependency;
    private final Labels labels;
    private final Coupling coupling;
    private final List<Emission> emissions;

    /** By atom: its pattern. By pattern: the row of each statement, or −1 where it has no instance. */
    private final int[] patternOf;

    private final int[][] patterns;

    private double rate;
    private int iterations;

    /** Refuses a model that this cannot learn. */
    public static void requireSuited(FociModel model, OuterRule open) {
        Dependency first = model.dependencies().get(0);
        if (model.dependencies().size() > 1
                || !first.target().isBinary()
                || model.program().hasNumericTarget()
                || !(CombiningRules.of(first, open) instanceof OuterLogistic)) {
            throw refusal(
                    first.influences().get(0),
                    "one true-or-false target in a Logistic block",
                    "Put all the statements in Logistic { }.");
        }
        for (Influence influence : first.influences()) {
            if (influence.isLogistic() || influence.binnings().stream().anyMatch(model.openBinnings()::contains)) {
                throw refusal(
                        influence,
                        "plain tables",
                        "Give each number its bins, as in bins(0.5, 0.9), and use no slope, template or Product.");
            }
            if (influence.influents().size() > 1
                    && influence.influents().stream().anyMatch(Emission::hasTrend)) {
                throw refusal(
                        influence,
                        "a statement with 'raises' or 'lowers' to have one influent",
                        "Split the statement, or drop the word.");
            }
        }
    }

    private static InputException refusal(Influence influence, String need, String fix) {
        return influence.error("learning without labels needs " + need, fix);
    }

    public HiddenTarget(GroundModel ground, Labels labels, Coupling coupling) {
        model = ground.model;
        dependency = model.dependencies().get(0);
        this.labels = labels;
        this.coupling = coupling;
        emissions = dependency.influences().stream().map(Emission::new).toList();
        if (!ground.isFlat()) {
            throw refusal(
                    emissions.get(0).influence,
                    "influents that are all observed",
                    "Leave out those that read the target or an unknown atom.");
        }
        int[] levels = ground.levels(Labels.none());
        Instances instances = ground.instances(
                dependency, () -> new Uncertainty(model, ground.world, ground.variables, levels), Set.of());
        patternOf = new int[instances.range().keys.size()];
        patterns = new int[instances.kinds()][];
        int[][] templates = instances.copiesIn(dependency);
        var shape = new Counts(dependency);
        for (int atom = 0; atom < patternOf.length; atom++) {
            int variable = ground.variables.variableOf(atom);
            patternOf[atom] = instances.kind(variable);
            if (patterns[patternOf[atom]] == null) {
                Counts counts = shape.blank();
                instances.count(variable, levels, templates, counts);
                patterns[patternOf[atom]] = rows(counts.byEntry);
            }
            int[] rows = patterns[patternOf[atom]];
            for (int s = 0; s < rows.length; s++) {
                if (rows[s] >= 0) {
                    emissions.get(s).all[rows[s]]++;
                }
            }
        }
    }

    private int[] rows(double[] byEntry) {
        var rows = new IntArrayList(emissions.size());
        int entry = 0;
        for (Emission emission : emissions) {
            int found = -1;
            for (int row = 0; row < emission.all.length; row++, entry++) {
                if (byEntry[entry] > 0 && found >= 0) {
                    throw refusal(
                            emission.influence,
                            "all the instances of a candidate on one row",
                            "Summarise them, as in count{...} >= 1 or max{...} bins(0.5).");
                }
                found = byEntry[entry] > 0 ? row : found;
            }
            rows.add(found);
        }
        return rows.toArray();
    }

    public Result run() {
        Emission base = base();
        List<Note> notes = new ArrayList<>();
        if (emissions.stream().noneMatch(Emission::isOrdered) && labels.positives() == 0) {
            throw refusal(
                    base.influence,
                    "to know what a true candidate looks like",
                    "Write 'raises' after each influent that is high for most of them.");
        }
        boolean settled = search(false);
        if (!isTheClassMeant()) {
            settled = search(true);
            notes.add(new Note(
                    Note.Kind.WARNING,
                    "EM found no class of candidates that is high on most of the influents with 'raises', so true ones may be few or none;"
                            + " the tables keep to cautious starting values"));
        }
        var method = new Fit.Method(Settings.Loss.LOG, Settings.Optimizer.EM, true);
        return new Result(learned(base), new Fit(settled, iterations, Double.NaN, method, notes));
    }

    /** The statement whose table takes the share of true candidates: of those that apply to all, the one that says least. */
    private Emission base() {
        return emissions.stream()
                .filter(own -> IntStream.range(0, own.all.length)
                                .filter(row -> !own.isFixed(row))
                                .mapToDouble(row -> own.all[row])
                                .sum()
                        == patternOf.length)
                .min(Comparator.comparingLong(
                        own -> Arrays.stream(own.all).filter(count -> count > 0).count()))
                .orElseThrow(
                        () -> refusal(
                                emissions.get(0).influence,
                                "a statement that applies to every candidate",
                                "Add one whose influent is its condition, as in: If {candidate(A,B)} then candidate(A,B) Qinf same(A,B)."));
    }

    private boolean search(boolean held) {
        rate = START_RATE;
        emissions.forEach(Emission::start);
        for (int step = 0; step < MAX_ITERATIONS; step++) {
            Parallel.stopIfCancelled();
            iterations++;
            double moved = expect();
            emissions.forEach(emission -> emission.update(held));
            if (step > 0 && moved < (held ? 10 : 1) * SETTLED * Math.max(10, rate * patternOf.length)) {
                return true;
            }
        }
        return false;
    }

    /** The E-step. It gives the most that an expected count moved. */
    private double expect() {
        double[] byPattern = new double[patterns.length];
        Arrays.fill(byPattern, Logistic.logit(rate));
        for (int s = 0; s < emissions.size(); s++) {
            double[] own = emissions.get(s).logOdds;
            for (int pattern = 0; pattern < patterns.length; pattern++) {
                byPattern[pattern] += patterns[pattern][s] < 0 ? 0 : own[patterns[pattern][s]];
            }
        }
        double[] logOdds = new double[patternOf.length];
        Arrays.setAll(logOdds, atom -> byPattern[patternOf[atom]]);
        labels.clamp(logOdds);
        double[] probabilities = coupling.probabilities(logOdds);
        double[] trues = new double[patterns.length];
        for (int atom = 0; atom < patternOf.length; atom++) {
            trues[patternOf[atom]] += probabilities[atom];
        }
        // Half an imaginary candidate of each kind keeps the rate off 0, from which EM could not return.
        rate = (Vectors.sum(trues) + 0.5) / (patternOf.length + 1);
        double moved = 0;
        for (int s = 0; s < emissions.size(); s++) {
            double[] own = emissions.get(s).trues;
            double[] before = own.clone();
            Arrays.fill(own, 0);
            for (int pattern = 0; pattern < patterns.length; pattern++) {
                if (patterns[pattern][s] >= 0) {
                    own[patterns[pattern][s]] += trues[pattern];
                }
            }
            for (int row = 0; row < own.length; row++) {
                moved = Math.max(moved, Math.abs(own[row] - before[row]));
            }
        }
        return moved;
    }

    private boolean isTheClassMeant() {
        double least = coupling.corroborates() ? LEAST_IF_CORROBORATED : LEAST_AGREEMENT;
        return emissions.stream()
                        .filter(Emission::isOrdered)
                        .mapToDouble(own -> own.agreeing() - least * Vectors.sum(own.trues))
                        .sum()
                >= 0;
    }

    private FociModel learned(Emission base) {
        List<Influence> influences = emissions.stream()
                .map(own -> own.learned(own.equals(base) ? Logistic.logit(rate) : 0))
                .toList();
        Distribution otherwise = dependency
                .otherwise()
                .filter(Distribution::fixed)
                .orElse(Rounding.distribution(new double[] {1 - rate, rate}));
        var rule = new Name("Logistic", base.influence.place());
        return model.withNumbers(
                List.of(new Dependency(
                        dependency.target(),
                        Optional.of(dependency.outerRule().orElse(rule)),
                        influences,
                        Optional.of(otherwise))),
                Map.copyOf(model.missing()));
    }
}
