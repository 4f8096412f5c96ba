package dev.hunch.alchemy;

import dev.hunch.common.InputException;
import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.data.TypedWorld;
import dev.hunch.learn.CandidateSet;
import dev.hunch.learn.Marginals;
import dev.hunch.logic.Lists;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Target;
import dev.hunch.markov.CheckedMln;
import dev.hunch.markov.infer.InferenceMethod;
import dev.hunch.markov.infer.Sampler;
import dev.hunch.query.Engine;
import dev.hunch.run.Parallel;
import dev.hunch.task.Infer;
import dev.hunch.task.Stages;
import dev.hunch.text.Source;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Alchemy's {@code infer}. */
final class InferJob implements Job {
    static final String METHODS = "m a p ms bp simtp";
    static final String INTERNAL = """
            lazy lazyNoApprox lazyLowState memLimit= mwsMaxSteps= tries= targetWt= breakHardClauses hard heuristic=
            tabuLength= burnMinSteps= burnMaxSteps= minSteps= maxSeconds= MaxSeconds= subInterval= numRuns= numSwap=
            lifted useHC useCT explicitRep hcCreateType= hcCreateNoise= lncIter= noHC= convThresh= convIterations=
            numSolutions= saRatio= saTemperature= lateSa delta= epsilonError= fracConverged= walksatType=
            testConvergence samplesPerTest= SA SAInterval= SATempDownRatio= PrintSamplePerIteration propstdev= contSamples=
            """;
    static final long DEFAULT_SEED = 2_350_877;

    private static final Flags.Spec FLAGS =
            new Flags.Spec("i= e= r= q= f= ow= cw= queryEvidence seed= maxSteps= numChains= " + METHODS, INTERNAL);
    private static final int DEFAULT_STEPS = 1000;
    private static final int DEFAULT_CHAINS = 10;

    private final Flags flags;
    private final Listener listener;
    private final String method;
    private final InferenceMethod inference;

    InferJob(List<String> words, Listener listener) {
        this.listener = listener;
        flags = new Flags(words, FLAGS, listener);
        flags.require("i", "the model files");
        flags.require("e", "the evidence files, which may be empty");
        flags.require("r", "the file for the results");
        if (!flags.has("f")) {
            flags.require("q", "the queries, unless -f names a file of them");
        }
        method = flags.oneOf(METHODS);
        // Alchemy draws -maxSteps samples from each chain, and only its Gibbs sampler has several.
        long chains = method.matches("p|") ? flags.count("numChains").orElse(DEFAULT_CHAINS) : 1;
        inference = new InferenceMethod(
                isMostProbable()
                        ? Settings.Method.MAP
                        : method.equals("bp") ? Settings.Method.BP : Settings.Method.AUTO,
                sampler(method, listener),
                OptionalInt.of((int) Math.min(
                        Integer.MAX_VALUE, chains * flags.count("maxSteps").orElse(DEFAULT_STEPS))),
                !flags.has("maxSteps"),
                (long) flags.number("seed", DEFAULT_SEED));
    }

    static Sampler sampler(String method, Listener listener) {
        if (method.equals("simtp")) {
            listener.note(
                    new Note(
                            Note.Kind.SETTINGS,
                            "there is no simulated tempering; MC-SAT samples what cannot be solved exactly, and parallel tempering takes over if its chains disagree"));
        }
        return method.matches("ms|simtp") ? Sampler.MCSAT : Sampler.GIBBS;
    }

    private boolean isMostProbable() {
        return method.matches("[ma]");
    }

    @Override
    public List<Path> inputs() {
        return Lists.concat(Databases.withIncludes(flags.files("i")), flags.files("e"), flags.files("f"));
    }

    @Override
    public Path output() {
        return Path.of(flags.text("r").orElseThrow());
    }

    @Override
    public Stream<String> run() {
        var data = new Databases(flags.files("i"), List.of(flags.files("e")), List.of(), listener);
        Queries typed = typedQueries(data);
        var filed = new Queries(flags.text("f").map(Path::of).map(Source::read), data, listener);
        Queries reported = flags.has("q") ? typed : filed;
        if (flags.has("q") && flags.has("f")) {
            listener.note(new Note(Note.Kind.SETTINGS, "with both -q and -f, only the atoms of -q are reported"));
        }
        List<Predicate> conjunctions = isMostProbable() ? List.of() : reported.conjunctions();
        if (method.equals("bp") && !conjunctions.isEmpty()) {
            throw new UsageException("belief propagation gives only single atoms; for a conjunction, leave out -bp");
        }
        MarkovModel model = conjunctions.isEmpty() ? data.model() : reported.withDefinitions(data.model());

        List<Target> open = Stream.concat(typed.patterns().stream(), filed.patterns().stream())
                .map(Target::predicate)
                .distinct()
                .map(Target::all)
                .toList();
        List<Target> targets = Stream.concat(conjunctions.stream().map(Target::all), open.stream())
                .toList();
        TypedWorld world = world(data, model.schema(), targets).listingUnknown(conjunctions);
        boolean listed = flags.has("queryEvidence");
        var labelled = new CandidateSet(world, model.schema(), targets, listed, listener);
        CandidateSet candidates = listed ? labelled.withoutLabels() : labelled;
        Settings settings = Settings.defaults();
        CheckedMln checked = CheckedMln.of(data.program(), model, false, Stages.options(settings))
                .inferredBy(inference);
        Marginals marginals =
                Parallel.run(settings.threads(), () -> new Infer(settings, listener).solve(checked, candidates, false));
        BitSet wanted = wanted(reported, candidates.all(), world.evidence(), model.schema(), conjunctions.size());
        Arrays.stream(candidates.listedExamples().labels().atoms()).forEach(wanted::clear);
        return lines(world.evidence(), candidates.all(), marginals, wanted);
    }

    private Queries typedQueries(Databases data) {
        try {
            return new Queries(flags.text("q").map(text -> new Source("-q", text)), data, listener);
        } catch (InputException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
    }

    private TypedWorld world(Databases data, Schema schema, List<Target> open) {
        Set<String> queried =
                open.stream().map(target -> target.predicate().name()).collect(Collectors.toSet());
        Set<String> closed = data.named(flags, "cw");
        Set<String> hidden = data.named(flags, "ow");
        Databases.refuseClosed(closed, queried, "is a query");
        Databases.refuseClosed(closed, hidden, "-ow opens");
        hidden.addAll(data.withoutEvidence(
                0, Stream.of(closed, queried, hidden).flatMap(Set::stream).collect(Collectors.toSet())));
        hidden.removeAll(queried);
        return data.typed(0, schema, queried, hidden);
    }

    /** The conjunctions, which come first, and the atoms that a pattern matches. */
    private static BitSet wanted(Queries queries, Atoms atoms, Evidence evidence, Schema schema, int conjunctions) {
        var wanted = new BitSet();
        wanted.set(0, conjunctions);
        for (Target pattern : queries.patterns()) {
            Atoms.Part part = atoms.part(pattern.predicate().name());
            Relation matches = new Engine(evidence, schema).candidates(pattern, part.atoms());

            for (int row = 0; row < matches.size(); row++) {
                wanted.set(part.first() + part.atoms().indexOf(matches, row));
            }
        }
        return wanted;
    }

    private Stream<String> lines(Evidence evidence, Atoms atoms, Marginals marginals, BitSet wanted) {
        return method.equals("m")
                ? wanted.stream()
                        .filter(atom -> marginals.probability(atom) == 1)
                        .mapToObj(atom -> atoms.text(evidence, atom))
                : wanted.stream()
                        .mapToObj(atom -> atoms.text(evidence, atom) + " " + digits(marginals.probability(atom)));
    }

    /** Six significant digits, as C++ streams print them: 0.5, 1, 4.53979e-05. */
    static String digits(double probability) {
        BigDecimal rounded = rounded(probability).stripTrailingZeros();
        int exponent = rounded.precision() - rounded.scale() - 1;
        return exponent >= -4
                ? rounded.toPlainString()
                : rounded.movePointRight(-exponent).toPlainString() + (exponent > -10 ? "e-0" : "e-") + -exponent;
    }

    /** A double's exact digits are slow to find, and are needed only where the scaled one is close to a tie, or out of range. */
    private static BigDecimal rounded(double probability) {
        int places = 5 - (int) Math.floor(Math.log10(probability));
        double scaled = probability * Math.pow(10, places);
        return scaled >= 1e5 && scaled < 1e6 && Math.abs(scaled - Math.rint(scaled)) < 0.499
                ? BigDecimal.valueOf(Math.round(scaled), places)
                : new BigDecimal(probability, new MathContext(6));
    }
}
