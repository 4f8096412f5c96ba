package dev.hunch.learn;

import dev.hunch.common.Note;
import dev.hunch.data.Atoms;
import dev.hunch.run.Parallel;
import dev.hunch.run.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * Chooses the scale of a prior on weights by cross-validation inside the training labels. It doubles or halves the scale for as long as
 * the held-out log loss falls. Any learner can use it, by saying how it learns under a scale.
 *
 * <p>With many weak features, the narrow prior that ranks best makes every probability too timid, and the wide one that mends that
 * fits noise. So where log-odds are linear in the weights, each scale is judged with its best {@linkplain HeldOutOdds stretch}.
 */
public final class PriorScale<G> {
    /** How a message names it. */
    public static final String METHOD = "the choice of a prior's scale";

    /** Learns from one set of labels under one scale after another, so that each search can start where the last ended. */
    public interface Path<G> {
        /** Gives the probabilities of a world's atoms, given the labels that come with it. */
        Function<Training<G>, Marginals> at(double scale);
    }

    private static final int FOLDS = 5;

    /** About how many times a model is learned in all. */
    public static final int USUAL_FITS = 4 * FOLDS;

    /** With this many worlds, whole ones are held out. With fewer, variables are. */
    private static final int WORLDS = 3;

    private static final double FIRST = 0.25;
    private static final double LEAST = 1.0 / 1024;
    private static final double MOST = 64;

    /** A step that gains less than this share of the loss ends the search. */
    private static final double GAIN = 5e-3;

    /** A stretch must gain this share of the loss. */
    private static final double STRETCH_GAIN = 0.01;

    private record Trial(double scale, double stretch, double loss) {}

    /** Labels to score, and the others of their world that are given. */
    private record Test<G>(Training<G> given, Labels held) {}

    private record Fold<G>(Path<G> path, List<Test<G>> tests) {}

    private final Function<G, Atoms> atoms;
    private final List<Fold<G>> folds;
    private final Progress progress;
    private final boolean mayStretch;
    private int tried;

    private PriorScale(
            List<Training<G>> worlds,
            Function<G, Atoms> atoms,
            Function<List<Training<G>>, Path<G>> paths,
            boolean mayStretch,
            long seed,
            Progress progress) {
        this.atoms = atoms;
        this.mayStretch = mayStretch;
        this.progress = progress;
        // The order of the worlds must not matter.
        List<Training<G>> sorted = worlds.stream()
                .sorted(Comparator.<Training<G>>comparingLong(
                                world -> world.labels().size())
                        .thenComparingInt(world -> world.labels().positives()))
                .toList();
        folds = Parallel.map(
                        sorted.size() < WORLDS ? FOLDS : Math.min(FOLDS, sorted.size()),
                        fold -> fold(sorted, fold, paths, seed))
                .stream()
                .flatMap(Optional::stream)
                .toList();
    }

    /** A way to fit with the scale filled in, and a note that says how. */
    public record Chosen(Fitting fitting, Note note) {}

    /**
     * The best scale is a power of 2. If there are too few labels to hold any out, the one that is set stays.
     *
     * @param atoms those of a grounding, which its labels are of
     * @param mayStretch whether the learner can multiply all log-odds by a factor
     */
    public static <G> Chosen choose(
            Fitting fitting,
            List<Training<G>> worlds,
            Function<G, Atoms> atoms,
            Function<List<Training<G>>, Path<G>> paths,
            boolean mayStretch,
            Progress progress) {
        var search = new PriorScale<>(worlds, atoms, paths, mayStretch, fitting.seed(), progress);
        Fitting.Priors open = fitting.priors();
        Trial best = search.folds.isEmpty()
                ? new Trial(Math.min(open.gaussian(), open.laplace()), 1, Double.NaN)
                : search.best();
        Fitting.Priors priors = open.scaled(best.scale()).stretched(best.stretch());
        String how = search.folds.isEmpty()
                ? "the labels are too few for cross-validation, so learning used"
                : "cross-validation inside the training labels chose";

        return new Chosen(fitting.with(priors), new Note(Note.Kind.SETTINGS, how + " --prior " + priors.ofWeights()));
    }

    /** The same, for a learner that starts each search afresh. */
    public static <G> Chosen choose(
            Fitting fitting,
            List<Training<G>> worlds,
            Function<G, Atoms> atoms,
            Function<Fitting, Learner<G>> learners,
            Progress progress) {
        Function<List<Training<G>>, Path<G>> paths = some -> scale -> {
            Predictor<G> learned =
                    learners.apply(fitting.with(fitting.priors().scaled(scale))).learn(some, Progress.none());
            return world -> learned.predict(world.grounding(), world.labels(), Progress.none());
        };
        return choose(fitting, worlds, atoms, paths, false, progress);
    }

    private Trial best() {
        Trial best = trial(FIRST);
        for (double step : new double[] {0.5, 2}) {
            for (double scale = best.scale() * step; scale >= LEAST && scale <= MOST; scale *= step) {
                Trial next = trial(scale);
                if (!(next.loss() < best.loss() * (1 - GAIN))) {
                    break;
                }
                best = next;
            }
            if (best.scale() != FIRST) {
                break;
            }
        }
        return best;
    }

    private Trial trial(double scale) {
        List<List<Marginals>> predicted = Parallel.map(
                folds.size(),
                i -> folds.get(i).tests().stream()
                        .map(Test::given)
                        .map(folds.get(i).path().at(scale))
                        .toList());
        var odds = new HeldOutOdds();
        for (int fold = 0; fold < folds.size(); fold++) {
            Iterator<Marginals> next = predicted.get(fold).iterator();
            folds.get(fold)
                    .tests()
                    .forEach(test -> odds.add(atoms.apply(test.given().grounding()), test.held(), next.next()));
        }
        progress.accept(1 - Math.exp(- ++tried / 3.0));
        var plain = new Trial(scale, 1, odds.loss(1));
        double stretch = mayStretch ? odds.bestStretch() : 1;
        if (stretch == 1) {
            return plain;
        }
        var stretched = new Trial(scale, stretch, odds.loss(stretch) * (1 + STRETCH_GAIN));
        return stretched.loss() < plain.loss() ? stretched : plain;
    }

    private Optional<Fold<G>> fold(
            List<Training<G>> worlds, int fold, Function<List<Training<G>>, Path<G>> paths, long seed) {
        List<Training<G>> training = new ArrayList<>();
        List<Test<G>> tests = new ArrayList<>();
        for (int i = 0; i < worlds.size(); i++) {
            Training<G> world = worlds.get(i);
            Labels all = world.labels();
            if (worlds.size() < WORLDS) {
                IntToLongFunction out = heldOut(world, fold, seed);
                Labels held = some(all, out);
                training.add(
                        new Training<>(world.grounding(), some(all, atom -> all.copies(atom) - out.applyAsLong(atom))));
                tests.add(new Test<>(new Training<>(world.grounding(), all.without(held)), held));
            } else if (i % FOLDS == fold) {
                tests.add(new Test<>(new Training<>(world.grounding(), Labels.none()), all));
            } else {
                training.add(world);
            }
        }
        training.removeIf(world -> world.labels().isEmpty());
        tests.removeIf(test -> test.held().isEmpty());
        return training.isEmpty() || tests.isEmpty()
                ? Optional.empty()
                : Optional.of(new Fold<>(paths.apply(training), tests));
    }

    /**
     * By atom: how many of the candidates that it stands for are in a fold. They are dealt round in a random order, those with the
     * same value one after another, so that each fold has its share of each value and of each large group.
     */
    private IntToLongFunction heldOut(Training<G> world, int fold, long seed) {
        Labels labels = world.labels();
        int[] variables = atoms.apply(world.grounding()).variables();
        int[] lastAtom = new int[variables.length];
        int[] atomsSoFar = new int[variables.length];
        int[] value = new int[variables.length];
        for (int atom : labels.atoms()) {
            int variable = variables[atom];
            lastAtom[variable] = atom;
            atomsSoFar[variable]++;
            value[variable] = labels.isTrue(atom) ? atomsSoFar[variable] : value[variable];
        }
        int[] shuffled = Shuffle.of(
                IntStream.range(0, variables.length)
                        .filter(variable -> atomsSoFar[variable] > 0)
                        .toArray(),
                new SplittableRandom(seed));
        long[] out = new long[variables.length];
        long dealt = FOLDS - 1L - fold;
        for (int variable : Arrays.stream(shuffled)
                .boxed()
                .sorted(Comparator.comparingInt(own -> value[own]))
                .toList()) {
            long copies = labels.copies(lastAtom[variable]);
            out[variable] = (dealt + copies) / FOLDS - dealt / FOLDS;
            dealt += copies;
        }
        return atom -> out[variables[atom]];
    }

    private static Labels some(Labels labels, IntToLongFunction copies) {
        var known = new BitSet();
        var truths = new BitSet();
        for (int atom : labels.atoms()) {
            known.set(atom, copies.applyAsLong(atom) > 0);
            truths.set(atom, labels.isTrue(atom));
        }
        return new Labels(known, truths, copies);
    }
}
