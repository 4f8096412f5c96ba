package dev.hunch.task;

import dev.hunch.common.InputException;
import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.data.DataNotes;
import dev.hunch.family.Family;
import dev.hunch.family.ParsedModel;
import dev.hunch.learn.Coupling;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Fit;
import dev.hunch.learn.Release;
import dev.hunch.logic.Target;
import dev.hunch.match.CandidatePairs;
import dev.hunch.match.Decision;
import dev.hunch.match.Marks;
import dev.hunch.match.ModelDraft;
import dev.hunch.match.OneToOne;
import dev.hunch.match.PairFile;
import dev.hunch.match.PairProbabilities;
import dev.hunch.match.RecordTable;
import dev.hunch.match.Records;
import dev.hunch.run.Progress;
import dev.hunch.source.Sources;
import dev.hunch.source.WorldSource;
import dev.hunch.text.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Links the records of two tables, or those of one: it writes a model, has the engine learn it, and decides from its probabilities. */
public record Match(Settings settings, Listener listener) {
    private static final String DRAFT = "match.foci";

    public record Job(
            List<WorldSource> tables,
            Optional<String> id,
            Optional<WorldSource> labels,
            Optional<ParsedModel<?>> model,
            boolean oneToOne) {}

    public record Result(
            Job job,
            ParsedModel<?> model,
            Records records,
            int candidates,
            Map<Long, Boolean> labels,
            PairProbabilities beliefs,
            Decision decision,
            List<Note> doubts) {
        /** The cells of some records, by heading. Matching keeps only the ids, so the tables are read again. */
        public List<Map<String, String>> cells(List<Integer> wanted) {
            List<RecordTable> tables = job.tables().stream()
                    .map(table -> RecordTable.read(table, job.id()))
                    .toList();
            int first = tables.get(0).size();
            return wanted.stream()
                    .map(record -> record < first
                            ? tables.get(0).cells(record)
                            : tables.get(1).cells(record - first))
                    .toList();
        }

        public Marks score(WorldSource truth) {
            return Marks.of(decision, beliefs, labels.keySet(), PairFile.truth(truth, records));
        }
    }

    /** All that is kept of the tables' first reading. */
    private record Start(Records records, ParsedModel<?> model) {}

    public Result run(Job job) {
        Start start = start(job);
        Records records = start.records();
        Map<Long, Boolean> labels =
                job.labels().map(file -> PairFile.labels(file, records)).orElse(Map.of());
        if (job.oneToOne()) {
            OneToOne.check(labels, records);
        }
        var problem = Problem.of(start.model(), List.of(Sources.together(job.tables())), settings, lessOrder());
        Examples unlabelled = candidates(problem);
        records.checkBindings(
                problem.targets().get(0).predicate(), start.model().program().predicates());
        var candidates = new CandidatePairs(unlabelled, records);
        var examples = new Examples(unlabelled.world(), unlabelled.atoms(), candidates.labels(labels));
        Optional<OneToOne> rivalry = job.oneToOne() ? Optional.of(new OneToOne(candidates, records)) : Optional.empty();

        Progress progress = Progress.of(listener, "Matching");
        Family.Revealed learned = problem.model()
                .learnHidden(
                        examples,
                        rivalry.isPresent() ? rivalry.get() : Coupling.INDEPENDENT,
                        fit -> provenance(job, examples, fit),
                        progress)
                .orElseThrow(() -> unsuited(start.model()));
        progress.accept(1);
        List<Note> doubts = doubts(learned.model().fit());
        doubts.forEach(listener::note);

        double[] logOdds = new double[candidates.size()];
        Arrays.setAll(logOdds, learned.marginals()::logOdds);
        examples.labels().clamp(logOdds);
        var beliefs = new PairProbabilities(
                candidates,
                rivalry.map(own -> own.settled(logOdds)).orElseGet(() -> Coupling.INDEPENDENT.probabilities(logOdds)),
                labels);
        return new Result(
                job,
                ParsedModel.of(
                        start.model().family(),
                        new Source(
                                start.model().name() + " (learned)",
                                learned.model().text())),
                records,
                candidates.size(),
                labels,
                beliefs,
                new Decision(records, beliefs, labels, job.oneToOne()),
                doubts);
    }

    /** Two tables may well share an id, and that is no sign of arguments in the wrong order. */
    private Listener lessOrder() {
        return new Listener() {
            @Override
            public void note(Note note) {
                if (!DataNotes.doubtsOrder(note)) {
                    listener.note(note);
                }
            }

            @Override
            public void progress(String task, double fraction) {
                listener.progress(task, fraction);
            }
        };
    }

    private Start start(Job job) {
        if (job.oneToOne() && job.tables().size() == 1) {
            throw new UsageException(
                    "--one-to-one is for two tables; within one, a record may have any number of duplicates");
        }
        job.model().filter(model -> model.program().targets().isEmpty()).ifPresent(model -> {
            throw unsuited(model);
        });
        List<RecordTable> tables = job.tables().stream()
                .map(table -> RecordTable.read(table, job.id()))
                .toList();
        if (job.id().isEmpty()) {
            tables.forEach(table -> table.doubtOfIds().ifPresent(listener::note));
        }
        if (tables.size() == 2
                && tables.get(0).name().equalsIgnoreCase(tables.get(1).name())) {
            throw new InputException(
                    "both tables are called '" + tables.get(0).name()
                            + "', and a model knows a table by its name; rename one file or, to find the duplicates in one table, give it once");
        }
        return new Start(
                new Records(tables),
                job.model()
                        .orElseGet(() -> Families.standard()
                                .parse(new Source(DRAFT, ModelDraft.write(tables, job.oneToOne(), listener)))));
    }

    private static UsageException unsuited(ParsedModel<?> model) {
        return new UsageException(model.name() + " is " + model.family().names().ofOne()
                + " with no statement for a pair of records; start from the model that --model-out saves");
    }

    private Examples candidates(Problem problem) {
        Target target = problem.targets().get(0);
        if (problem.targets().size() > 1
                || target.predicate().arity() != 2
                || target.predicate().isBlock()) {
            throw target.predicate()
                    .error(
                            "a model for matching has one target, which is true or false of two records",
                            "Start from the model that --model-out saves.");
        }
        Examples all = problem.candidates(problem.worlds().get(0), settings, Problem.Questions.NONE)
                .listedExamples();
        if (all.atoms().size() == 0) {
            throw target.guards()
                    .get(0)
                    .head()
                    .error(
                            "blocking leaves no candidate: no pair of records meets the conditions of a statement for '"
                                    + target.predicate().name() + "'",
                            "Check that the columns hold the same kind of text, or widen the rules for candidates in a model given with --model.");
        }
        return all;
    }

    private List<String> provenance(Job job, Examples examples, Fit fit) {
        return Provenance.withReading(
                Release.learned(
                        "match" + (job.oneToOne() ? " --one-to-one" : ""), List.of(Release.data(examples)), fit),
                job.tables());
    }

    private static List<Note> doubts(Fit fit) {
        List<Note> doubts = new ArrayList<>(fit.notes());
        if (!fit.converged()) {
            doubts.add(new Note(Note.Kind.WARNING, "EM " + fit.summary() + "; some labels would steady it"));
        }
        return List.copyOf(doubts);
    }
}
