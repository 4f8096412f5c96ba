package dev.hunch.alchemy;

import dev.hunch.common.InputException;
import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.family.Family;
import dev.hunch.learn.CandidateSet;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Release;
import dev.hunch.learn.Scaling;
import dev.hunch.logic.Compatibility;
import dev.hunch.logic.Lists;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.Prelude;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Target;
import dev.hunch.markov.CheckedMln;
import dev.hunch.markov.clausal.ClauseForm;
import dev.hunch.markov.infer.InferenceMethod;
import dev.hunch.markov.train.WeightLearner;
import dev.hunch.run.Parallel;
import dev.hunch.task.Learn;
import dev.hunch.task.Stages;
import dev.hunch.text.Source;
import dev.hunch.text.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Alchemy's {@code learnwts}. */
final class LearnJob implements Job {
    private static final Flags.Spec FLAGS = new Flags.Spec("""
            i= o= t= l= d g ne= multipleDatabases noAddUnitClauses priorMean= priorStdDev= noPrior dCG dNewton dVP infer=
            dNumIter= withEM queryEvidence ow= cw= gMaxIter= gNoEqualPredWt seed=
            """, """
            dMaxSec= dMaxMin= dMaxHour= dLearningRate= dMomentum= dNoPW cgLambda= cgMaxLambda= cgMinLLChange= cgNoPrecond
            dInitWithLogOdds dMwsMaxSubsequentSteps= gConvThresh= periodic lvg lis ic=
            """);
    private static final Flags.Spec INNER =
            new Flags.Spec("seed= " + InferJob.METHODS, "maxSteps= numChains= " + InferJob.INTERNAL);

    private final List<String> words;
    private final Flags flags;
    private final Listener listener;
    private final boolean generative;
    private final Settings settings;
    private final InferenceMethod inference;
    private final List<Path> training = new ArrayList<>();

    LearnJob(List<String> words, Listener listener) {
        this.words = List.copyOf(words);
        this.listener = listener;
        flags = new Flags(words, FLAGS, listener);
        generative = flags.has("g") && !flags.has("d");
        flags.require("i", "the model file");
        flags.require("o", "the file for the learned model");
        if (!flags.has("l")) {
            flags.require("t", "the training files, unless -l names a list of them");
        }
        if (generative) {
            flags.noteUnused(
                    "dCG dNewton dVP infer dNumIter withEM queryEvidence ow cw", "learning is generative", listener);
        } else {
            flags.require("ne", "the predicates to predict");
            flags.noteUnused("g gMaxIter gNoEqualPredWt", "learning is discriminative", listener);
        }
        var inner = new Flags(Flags.words(generative ? "" : flags.text("infer").orElse("")), INNER, listener);
        String method = inner.oneOf(InferJob.METHODS);
        long seed = (long) inner.number("seed", flags.number("seed", InferJob.DEFAULT_SEED));
        inference = new InferenceMethod(
                Settings.Method.AUTO, InferJob.sampler(method, listener), OptionalInt.empty(), false, seed);
        settings = settings(method, seed);
        training.addAll(flags.files("t"));
        flags.text("l")
                .ifPresent(list -> Source.read(Path.of(list))
                        .text()
                        .replace("\uFEFF", "")
                        .lines()
                        .map(String::strip)
                        .filter(line -> !line.isEmpty())
                        .map(Path::of)
                        .forEach(training::add));
        if (training.isEmpty()) {
            throw new InputException(flags.text("l").orElseThrow() + ": the list names no training file");
        }
    }

    private Settings settings(String method, long seed) {
        if (method.equals("bp")) {
            listener.note(new Note(
                    Note.Kind.SETTINGS,
                    "learning does not use belief propagation; its counts are exact, or else sampled"));
        } else if (method.matches("[ma]")) {
            listener.note(
                    new Note(
                            Note.Kind.SETTINGS,
                            "counts come from the most probable world, as -infer asks; they draw each weight towards its prior mean"));
        }
        return Settings.builder()
                .loss(generative ? Settings.Loss.PSEUDO : Settings.Loss.LOG)
                .optimizer(
                        switch (generative ? "" : flags.oneOf("dCG dNewton dVP")) {
                            case "dCG" -> Settings.Optimizer.CG;
                            case "dNewton" -> Settings.Optimizer.NEWTON;
                            case "dVP" -> Settings.Optimizer.PERCEPTRON;
                            default -> Settings.Optimizer.LBFGS;
                        })
                .mapCounts(method.matches("[ma]"))
                .gaussianPrior(
                        flags.has("noPrior")
                                ? Double.POSITIVE_INFINITY
                                : flags.number("priorStdDev", generative ? 100 : 2))
                .seed(seed)
                .build();
    }

    @Override
    public List<Path> inputs() {
        return Lists.concat(Databases.withIncludes(flags.files("i")), flags.files("l"), training);
    }

    @Override
    public Path output() {
        return Path.of(flags.text("o").orElseThrow());
    }

    @Override
    public Stream<String> run() {
        Databases data = databases();
        var model = new CheckedMln(
                data.program(),
                data.model(),
                this::learner,
                inference,
                "",
                Compatibility.ALCHEMY,
                Prelude.NONE,
                Scaling.NONE);
        List<Examples> examples = IntStream.range(0, data.size())
                .boxed()
                .flatMap(world -> generative ? byPredicate(data, world) : Stream.of(together(data, world)))
                .toList();
        Family.LearnedModel learned = Parallel.run(
                settings.threads(),
                () -> new Learn(settings, listener)
                        .fit(
                                model,
                                examples,
                                fit -> Release.learned(
                                        "alchemy learnwts " + String.join(" ", words),
                                        generative ? List.of() : Release.data(examples),
                                        fit)));
        listener.note(new Note(Note.Kind.LEARNING, "learning " + learned.fit().summary()));
        return learned.text().lines();
    }

    private WeightLearner learner(MarkovModel model) {
        var clauses = new ClauseForm(
                model,
                !flags.has("noAddUnitClauses"),
                flags.number("priorMean", 0),
                generative ? ClauseForm.Brackets.ONE_FEATURE : ClauseForm.Brackets.SUM);
        return new WeightLearner(
                clauses,
                Stages.fitting(settings),
                inference,
                flags.count(generative ? "gMaxIter" : "dNumIter"),
                generative && !flags.has("gNoEqualPredWt"));
    }

    private Databases databases() {
        List<Path> models = flags.files("i");
        if (!flags.has("multipleDatabases")) {
            return new Databases(models, List.of(training), List.of(), listener);
        }
        if (models.size() > 1 && models.size() != training.size() + 1) {
            throw new UsageException(
                    "with -multipleDatabases, -i takes the model and then either no file of constants or one for each of the "
                            + Words.count(training.size(), "database"));
        }
        return new Databases(
                models.subList(0, 1),
                training.stream().map(List::of).toList(),
                models.subList(1, models.size()),
                listener);
    }

    private Examples together(Databases data, int world) {
        Set<String> targets = data.named(flags, "ne");
        targets.addAll(data.named(flags, "ow"));
        Set<String> closed = data.named(flags, "cw");
        Databases.refuseClosed(closed, targets, "is to be predicted");
        closed.addAll(targets);
        CandidateSet candidates =
                candidates(data, world, targets, data.withoutEvidence(world, closed), flags.has("queryEvidence"));
        if (flags.has("withEM")) {
            return candidates.listedExamples();
        }
        targets.stream()
                .filter(name -> !data.vocabulary().predicates().contains(name))
                .forEach(name -> listener.note(new Note(
                        Note.Kind.DATA,
                        "the data never mentions '" + name
                                + "', so all its atoms count as false; -withEM takes them as unknown")));
        return candidates.examples(settings.negatives(), settings.seed());
    }

    /** Pseudo-likelihood is a sum over predicates. With all the others observed, each grounds to very little. */
    private Stream<Examples> byPredicate(Databases data, int world) {
        Set<String> named = data.named(flags, "ne");
        return data.model().schema().predicates().stream()
                .filter(predicate -> named.isEmpty() ? !predicate.isFunction() : named.contains(predicate.name()))
                .map(predicate -> candidates(data, world, Set.of(predicate.name()), Set.of(), false))
                .filter(candidates -> candidates.all().size() > 0)
                .map(candidates -> candidates.examples(settings.negatives(), settings.seed()));
    }

    private CandidateSet candidates(
            Databases data, int world, Set<String> targets, Set<String> hidden, boolean listed) {
        Schema schema = data.model().schema();
        List<Target> all =
                targets.stream().map(schema::predicate).map(Target::all).toList();
        return new CandidateSet(data.typed(world, schema, targets, hidden), schema, all, listed, listener);
    }
}
