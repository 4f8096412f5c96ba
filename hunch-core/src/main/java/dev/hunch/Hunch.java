package dev.hunch;

import dev.hunch.common.InputException;
import dev.hunch.common.Listener;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.data.Atoms;
import dev.hunch.data.DbWriter;
import dev.hunch.data.Evidence;
import dev.hunch.data.Truth;
import dev.hunch.learn.CandidateSet;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Progress;
import dev.hunch.learn.Release;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Schema;
import dev.hunch.text.Words;
import java.util.AbstractList;
import java.util.List;
import java.util.Set;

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
        return infer(model, world, false);
    }

    /**
     * Draws a label for each candidate that the world leaves unknown, given those that it has. The result is lines of the
     * {@code .db} format. The seed decides the draw.
     */
    public List<String> sample(Model model, World world) {
        if (settings.method() == Settings.Method.BP || settings.method() == Settings.Method.MAP) {
            throw new UsageException("the method " + Words.lower(settings.method()) + " draws no samples");
        }
        return infer(model, world, true).stream()
                .map(atom -> DbWriter.line(atom.atom(), atom.probability() == 1 ? Truth.TRUE : Truth.FALSE))
                .toList();
    }

    private List<Prediction> infer(Model model, World world, boolean draw) {
        var problem = Problem.of(model, List.of(world), settings, listener);
        CandidateSet candidates = problem.candidates(problem.worlds().get(0), settings);
        Evidence evidence = candidates.labelledEvidence();
        Atoms atoms = candidates.queries(listener);
        Progress progress = Progress.of(listener, "Inferring");
        Marginals marginals = Family.of(model, problem, settings).infer(candidates, atoms, draw, progress);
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
     * The model as the text of a Markov logic network.
     *
     * @param to {@code mln-clause} or {@code mln-table}, which have no weights, or {@code mln-exact}
     * @param worlds data that supplies the declarations that the model leaves out; it may be empty
     */
    public String translate(Model model, String to, List<World> worlds) {
        return new Translator(model, settings, listener).translate(to, worlds);
    }

    /** For each world, the lines of a {@code .db} file with its facts of a FOCI model's predicates, derived ones included. */
    public List<List<String>> derive(Model model, List<World> worlds) {
        var problem = Problem.of(model, worlds, settings, listener);
        Schema schema = problem.model().schema();
        Set<String> derived = problem.model() instanceof FociModel directed ? directed.derived() : Set.of();
        return problem.worlds().stream()
                .map(world -> DbWriter.lines(problem.typed(world, schema), schema, derived)
                        .toList())
                .toList();
    }
}
