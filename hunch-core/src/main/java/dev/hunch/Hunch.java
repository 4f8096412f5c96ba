package dev.hunch;

import dev.hunch.common.InputException;
import dev.hunch.common.Listener;
import dev.hunch.common.Settings;
import dev.hunch.common.Stage;
import dev.hunch.common.UsageException;
import dev.hunch.family.ParsedModel;
import dev.hunch.learn.Release;
import dev.hunch.run.Indivisible;
import dev.hunch.run.Parallel;
import dev.hunch.run.Portable;
import dev.hunch.run.Progress;
import dev.hunch.run.Recipe;
import dev.hunch.run.Workers;
import dev.hunch.source.StoredWorld;
import dev.hunch.source.WorldSource;
import dev.hunch.task.Check;
import dev.hunch.task.Compare;
import dev.hunch.task.CurveStudy;
import dev.hunch.task.Discover;
import dev.hunch.task.Explain;
import dev.hunch.task.Infer;
import dev.hunch.task.Init;
import dev.hunch.task.Learn;
import dev.hunch.task.Match;
import dev.hunch.task.RuleStudy;
import dev.hunch.task.Show;
import dev.hunch.task.Spread;
import dev.hunch.task.SpreadLearn;
import dev.hunch.task.Suggest;
import dev.hunch.task.Translate;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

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
 *
 * <p>One instance may serve many threads. To cancel a call, interrupt its thread, as {@code Future.cancel(true)} does: the work stops, and
 * the call throws a {@link java.util.concurrent.CancellationException}.
 */
public final class Hunch {
    private final Settings settings;
    private final Listener listener;
    private final Spread spread;

    /** With no listener, notes about the model and the data go unheard. */
    public Hunch(Settings settings) {
        this(settings, new Listener() {});
    }

    public Hunch(Settings settings, Listener listener) {
        this(settings, listener, Spread.overThreads(settings));
    }

    private Hunch(Settings settings, Listener listener, Spread spread) {
        this.settings = settings;
        this.listener = listener;
        this.spread = spread;
    }

    /**
     * For Hunch's own Spark module. The types that it takes are not exported, and it is no part of the API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public static Hunch spreadOver(Workers workers, Recipe<Settings> recipe, Listener listener) {
        Recipe<Settings> settings = new Portable<>(recipe);
        return new Hunch(settings.get(), listener, new Spread(workers, settings));
    }

    public static String version() {
        return Release.version();
    }

    /**
     * The text of a FOCI model to start from, with a declaration and a binding for each usable column of a world's tables. Here the
     * settings' target is a column, as {@code loan.status}, or some of its values, as {@code loan.status=B,D}.
     */
    public String init(World world) {
        return new Init(settings, listener).run(world.source());
    }

    /** Fills in the model's numbers from the examples of the worlds. In Markov logic, stated weights are the prior's means. */
    public Learned learn(Model model, List<World> worlds) {
        return new Learned(
                model,
                model.parsed().family(),
                run(() -> new SpreadLearn(settings, listener, spread).run(model.parsed(), unread(worlds, false))));
    }

    /**
     * Learns a row of {@link #compare}, such as {@code noisy-or} or {@code mln-table}, as a model of its own. A row of Markov logic
     * gives a model in that language, which needs the settings to name its target.
     */
    public Learned learnAs(Model model, String row, List<World> worlds) {
        if (spread.workers().areElsewhere()) {
            listener.note(new Indivisible("learning a row of a comparison").note());
        }
        Learn.Row learned = run(() -> new Learn(settings, listener).row(model.parsed(), row, sources(worlds, false)));
        return new Learned(model, learned.family(), learned.learned());
    }

    /** Finds rules for the settings' target in the data alone. For tables, the target is a column, as {@code loan.status}. */
    public Discovery discover(List<World> worlds) {
        return new Discovery(run(() -> new Discover(settings, listener).run(Optional.empty(), sources(worlds, false))));
    }

    /** Finds rules over the predicates that a model has, to add to those of its own rules that are conjunctions of facts. */
    public Discovery discover(Model start, List<World> worlds) {
        return new Discovery(
                run(() -> new Discover(settings, listener).run(Optional.of(start.parsed()), sources(worlds, false))));
    }

    /**
     * The edits of a model that gain something on held-out examples, best first, as far as the settings' {@code top} lets them
     * through. The folds are those of {@link #compare}. An edit may use predicates of the data that the model does not declare.
     */
    public List<Suggestion> suggest(Model model, List<World> worlds) {
        return run(() -> new Suggest(model.parsed(), sources(worlds, false), settings, listener)
                        .run(Progress.of(listener, "Suggesting")))
                .stream()
                .map(Suggestion::new)
                .toList();
    }

    /** What {@link #predictions} gives, as a list. */
    public List<Prediction> infer(Model model, World world) {
        return predictions(model, world).toList();
    }

    /**
     * The probability of each candidate that the world leaves unknown, in the order of the atoms' arguments, and as far as the
     * settings' {@code top} and {@code minProbability} let it through. Inference is done when this returns, but the atoms are made
     * only as they are read, so there may be more than memory holds.
     */
    public Stream<Prediction> predictions(Model model, World world) {
        return inference(model, world).predictions();
    }

    /** The same {@link #predictions}, with the columns of a table to hold them. */
    public Inference inference(Model model, World world) {
        return infer(model, world, Infer.Goal.PROBABILITIES);
    }

    /**
     * Draws a label for each candidate that the world leaves unknown, given those that it has. The result is lines of the
     * {@code .db} format. The seed decides the draw.
     */
    public List<String> sample(Model model, World world) {
        return draws(model, world, false).toList();
    }

    /**
     * The lines of {@link #sample}, which are made only as they are read. With {@code onlyTrue} those of false atoms are left out of the same
     * draw, and cost nothing where candidates are grouped.
     */
    public Stream<String> draws(Model model, World world, boolean onlyTrue) {
        return infer(model, world, onlyTrue ? Infer.Goal.DRAWN_TRUE : Infer.Goal.DRAW)
                .predictions()
                .map(Prediction::drawn);
    }

    private Inference infer(Model model, World world, Infer.Goal goal) {
        return new Inference(run(() -> new Infer(settings, listener).run(model.parsed(), world.source(), goal)));
    }

    /**
     * Scores each model, in each family, on held-out examples. One world is held out at a time, or a single world is
     * cut into stratified folds. The first model sets the candidates.
     */
    public Comparison compare(List<Model> models, List<World> worlds) {
        return run(() -> new Comparison(
                comparison(models, worlds, Compare.Grouping.BY_FOLD).run(Progress.of(listener, "Comparing"))));
    }

    /** A comparison that is run again on a sixteenth, an eighth, a quarter and half of the training data. */
    public Study studyCurve(List<Model> models, List<World> worlds) {
        return run(() -> new Study(new CurveStudy(
                        comparison(models, worlds, Compare.Grouping.BY_FOLD_AND_SHARE),
                        Progress.of(listener, "Studying"))
                .run()));
    }

    /** A comparison that is run again without each rule, and with the rules added one at a time. Hard formulas always stay. */
    public Study studyRules(List<Model> models, List<World> worlds) {
        return run(() -> new Study(
                new RuleStudy(comparison(models, worlds, Compare.Grouping.BY_FOLD), Progress.of(listener, "Studying"))
                        .run()));
    }

    /** Why a candidate, written as in the data, has its probability. Its own label, if it has one, is not used. */
    public Explanation explain(Model model, World world, String atom) {
        return new Explanation(run(() -> new Explain(settings, listener).run(model.parsed(), world.source(), atom)));
    }

    public Explanation explain(Model model, World world, GroundAtom atom) {
        return explain(model, world, atom.toString());
    }

    /** Finds the records that stand for one thing, within one table or between two. It needs no model and no labels. */
    public Matching match(MatchRequest request) {
        return new Matching(run(() -> new Match(settings, listener).run(request.job())));
    }

    /** Checks a model, and counts what it would have to learn from. There may be no worlds. */
    public Checkup check(Model model, List<World> worlds) {
        return new Checkup(run(() -> new Check(settings, listener).run(model.parsed(), sources(worlds))));
    }

    /** What one stage makes of a model, as lines of text. They are for reading, and later releases may word them otherwise. */
    public List<String> show(Model model, List<World> worlds, Stage stage) {
        return run(() -> new Show(settings, listener).run(model.parsed(), sources(worlds), stage));
    }

    /**
     * The model as the text of a Markov logic network.
     *
     * @param to {@code mln-clause} or {@code mln-table}, which have no weights, or {@code mln-exact}
     * @param worlds data that supplies the declarations that the model leaves out; it may be empty
     */
    public String translate(Model model, String to, List<World> worlds) {
        return new Translate(settings, listener).run(model.parsed(), to, sources(worlds));
    }

    /** For each world, the lines of a {@code .db} file with its facts of a FOCI model's predicates, derived ones included. */
    public List<List<String>> derive(Model model, List<World> worlds) {
        return new Translate(settings, listener).derive(model.parsed(), sources(worlds));
    }

    private <T> T run(Supplier<T> task) {
        return Parallel.run(settings.threads(), task);
    }

    private Compare comparison(List<Model> models, List<World> worlds, Compare.Grouping grouping) {
        return new Compare(
                models.stream().<ParsedModel<?>>map(Model::parsed).toList(),
                sources(worlds, false),
                sources(worlds, true),
                grouping,
                settings,
                listener,
                spread);
    }

    private static List<WorldSource> sources(List<World> worlds) {
        return worlds.stream().map(World::source).toList();
    }

    private static List<WorldSource> sources(List<World> worlds, boolean testSets) {
        return StoredWorld.opened(unread(worlds, testSets));
    }

    private static List<WorldSource> unread(List<World> worlds, boolean testSets) {
        return sources(
                worlds.stream().filter(world -> world.isTestSet() == testSets).toList());
    }
}
