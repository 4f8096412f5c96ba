package dev.hunch;

import dev.hunch.common.InputException;
import dev.hunch.common.Listener;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.data.Facts;
import dev.hunch.learn.CandidateSet;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Progress;
import dev.hunch.learn.Release;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.FociProgram;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.syntax.MlnWriter;
import dev.hunch.text.Words;
import dev.hunch.translate.Translation;
import dev.hunch.typing.FociChecker;
import java.util.AbstractList;
import java.util.List;

/**
 * Learns, infers, compares and translates, under one choice of settings.
 *
 * <pre>{@code
 * var hunch = new Hunch(Settings.defaults());
 * Model model = hunch.learn(Model.read(rules), List.of(World.read(past))).model();
 * hunch.infer(model, World.read(present)).forEach(System.out::println);
 * }</pre>
 *
 * <p>A fault in a model or in data is an {@link InputException}. Settings that are at odds with the request are a
 * {@link UsageException}.
 */
public final class Hunch {
    private final Settings settings;
    private final Listener listener;

    /** With no listener, notes about the model and the data go unheard. */
    public Hunch(Settings settings) {
        this(settings, new Listener() {});
    }

    public Hunch(Settings settings, Listener listener) {
        this.settings = settings;
        this.listener = listener;
    }

    public static String version() {
        return Release.version();
    }

    /** Fills in the model's numbers from the examples of the worlds. In Markov logic, stated weights are the prior's means. */
    public Learned learn(Model model, List<World> worlds) {
        var problem = Problem.of(model, worlds, settings, listener);
        Progress progress = Progress.of(listener, "Learning");
        Learned learned = Family.of(model, problem, settings).learn(problem.examples(settings), progress);
        progress.accept(1);
        learned.notes().forEach(listener::note);
        return learned;
    }

    /** The probability of each candidate that the world leaves unknown, in the order of the atoms' arguments. */
    public List<Prediction> infer(Model model, World world) {
        var problem = Problem.of(model, List.of(world), settings, listener);
        CandidateSet candidates = problem.candidates(problem.worlds().get(0), settings);
        Evidence evidence = candidates.labelledEvidence();
        Atoms atoms = candidates.queries(listener);
        Progress progress = Progress.of(listener, "Inferring");
        Marginals marginals = Family.of(model, problem, settings).infer(evidence, atoms, progress);
        progress.accept(1);
        marginals.notes().forEach(listener::note);
        return new AbstractList<>() {
            @Override
            public Prediction get(int atom) {
                return new Prediction(
                        atoms.text(evidence, atom), marginals.probability(atom), marginals.standardError(atom));
            }

            @Override
            public int size() {
                return atoms.size();
            }
        };
    }

    /**
     * Scores each model, in each family, on held-out examples. One world is held out at a time, or a single world is
     * cut into stratified folds. The first model sets the candidates.
     */
    public Comparison compare(List<Model> models, List<World> worlds) {
        return new Comparer(settings, listener).compare(models, worlds);
    }

    /**
     * The model's rules as the text of a Markov logic network, with no weights.
     *
     * @param to {@code mln-clause} or {@code mln-table}
     * @param worlds data that supplies the declarations that the model leaves out; it may be empty
     */
    public String translate(Model model, String to, List<World> worlds) {
        Translation translation = Translation.named(to);
        if (!(model.program() instanceof FociProgram program)) {
            throw new UsageException(model.name() + " is Markov logic already; translate takes a FOCI model");
        }
        FociModel checked = FociChecker.check(
                program, Facts.vocabulary(worlds.stream().map(World::facts).toList()), listener);
        MarkovModel network = translation.standalone(checked, settings.unitClauses());
        if (program.statements().stream().anyMatch(s -> !s.table().isEmpty())) {
            long weights = network.formulas().stream()
                    .filter(f -> f.kind() == WeightedFormula.Kind.SOFT)
                    .count();
            listener.note(model.name() + ": its numbers are not carried over; the "
                    + Words.count(weights, "clause weight") + " must be learned");
        }
        return MlnWriter.write(network, Provenance.ofTranslation(settings, model.name(), to), listener);
    }
}
