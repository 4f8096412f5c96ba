package dev.hunch;

import dev.hunch.common.InputException;
import dev.hunch.common.Listener;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.data.TypedWorld;
import dev.hunch.directed.CombiningRules;
import dev.hunch.directed.DirectedLearner;
import dev.hunch.directed.DirectedModel;
import dev.hunch.directed.OuterRule;
import dev.hunch.learn.CandidateSet;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Progress;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.Target;
import dev.hunch.syntax.FociWriter;
import dev.hunch.syntax.MlnWriter;
import dev.hunch.text.Words;
import dev.hunch.translate.Translation;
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
        return Provenance.version();
    }

    /** Fills in the model's numbers from the examples of the worlds. Numbers that it already has are replaced. */
    public Learned learn(Model model, List<World> worlds) {
        OuterRule rule = CombiningRules.choose(model.program(), settings);
        var problem = Problem.of(model, worlds, listener);
        List<Examples> examples = problem.examples(settings);
        var learner = new DirectedLearner(problem.model(), rule, settings);
        Progress progress = Progress.of(listener, "Learning");
        DirectedLearner.Learned learned =
                learner.learn(learner.groundAll(examples, progress.part(0, 2)), progress.part(1, 2));
        progress.accept(1);
        learned.fit().notes().forEach(listener::note);
        String text = FociWriter.write(
                learned.model().program(), Provenance.ofLearning(settings, rule.name(), examples, learned.fit()));
        return new Learned(Model.parse(model.name() + " (learned)", text), learned.fit());
    }

    /** The probability of each candidate that the world leaves unknown, in the order of the atoms' arguments. */
    public List<Prediction> infer(Model model, World world) {
        OuterRule rule = CombiningRules.choose(model.program(), settings);
        var problem = Problem.of(model, List.of(world), listener);
        FociModel checked = problem.model();
        DirectedModel directed = DirectedModel.typed(checked, rule);
        Target target = checked.target();
        TypedWorld typed = TypedWorld.of(world.facts(), checked.schema(), target.predicate(), listener);
        Evidence evidence = typed.evidence();
        Relation atoms = new CandidateSet(typed, checked.schema(), target, listener).queries(listener);
        Progress progress = Progress.of(listener, "Inferring");
        Marginals marginals = directed.predict(DirectedModel.count(checked, evidence, atoms, progress));
        progress.accept(1);
        return new AbstractList<>() {
            @Override
            public Prediction get(int atom) {
                return new Prediction(evidence.atom(target.predicate(), atoms, atom), marginals.probability(atom));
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
        MarkovModel network = translation.apply(Problem.check(model, worlds, listener), settings.unitClauses());
        if (model.program().statements().stream().anyMatch(s -> !s.table().isEmpty())) {
            listener.note(model.name() + ": its numbers are not carried over; the "
                    + Words.count(network.clauses().size(), "clause weight") + " must be learned");
        }
        return MlnWriter.write(network, Provenance.ofTranslation(settings, model.name(), to), listener);
    }
}
