package dev.hunch.task;

import dev.hunch.common.InputException;
import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.data.Facts;
import dev.hunch.discover.Body;
import dev.hunch.discover.Declarations;
import dev.hunch.discover.Findings;
import dev.hunch.discover.Labelled;
import dev.hunch.discover.RuleWriter;
import dev.hunch.discover.Search;
import dev.hunch.discover.Seeds;
import dev.hunch.discover.Sketch;
import dev.hunch.family.ParsedModel;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Negatives;
import dev.hunch.learn.Release;
import dev.hunch.learn.Rule;
import dev.hunch.logic.Directives;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Program;
import dev.hunch.logic.TypeDeclaration;
import dev.hunch.logic.Vocabulary;
import dev.hunch.run.Progress;
import dev.hunch.source.Wanted;
import dev.hunch.source.WorldSource;
import dev.hunch.text.Source;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;

/** Finds rules for a target, and writes them as a model with its numbers filled in. */
public record Discover(Settings settings, Listener listener) {
    /** The texts are those of the findings' rules, each on one line. */
    public record Result(String target, ParsedModel<?> model, Findings findings, List<String> texts) {}

    public Result run(Optional<ParsedModel<?>> given, List<WorldSource> sources) {
        List<WorldSource> worlds = TestSets.requireIndependent(sources);
        if (given.isEmpty() && settings.target().isEmpty()) {
            throw new UsageException("with no model, --target must say what to find rules for");
        }
        boolean tables = given.isEmpty() && namesColumn() && !worlds.isEmpty();
        if (tables && settings.where().isPresent()) {
            throw new UsageException(
                    "--where needs the names of predicates; run init, and give discover the model that it writes");
        }
        if (given.filter(start -> !start.program().directives().equals(Directives.NONE))
                .isPresent()) {
            throw new UsageException(
                    "discover cannot start from a program, whose own facts and meaning it would not keep; give it the data alone");
        }
        ParsedModel<?> model = given.orElseGet(() -> tables
                ? Families.standard()
                        .parse(new Source("the declarations.foci", new Init(settings, listener).run(worlds.get(0))))
                : declared(worlds));
        Problem problem = tables
                ? Problem.stated(model, worlds, settings, listener)
                : Problem.split(model, worlds, settings, listener);
        Finder finder = Finder.of(model, problem, settings);
        // With no question to tell them apart, many candidates fall into few groups, which a sample is then drawn from.
        List<Examples> examples = problem.examples(settings, (world, targets) -> Optional.of(List.of()));
        requireBothClasses(finder, examples);
        Findings findings = finder.search(
                labelled(finder, examples),
                start(finder, examples, given.isPresent()),
                Progress.of(listener, "Searching"));
        report(finder, findings);
        RuleWriter writer = RuleWriter.of(finder.terrain(), finder.isDirected());
        return new Result(
                finder.terrain().target().name(),
                finder.written(findings, Provenance.withReading(provenance(examples, findings), worlds)),
                findings,
                findings.rules().stream()
                        .map(rule -> writer.text(rule.feature()))
                        .toList());
    }

    /** Whether the target is written as TABLE.COLUMN. */
    private boolean namesColumn() {
        return settings.target().orElseThrow().matches("(?s)[^(]+\\..+");
    }

    /** A model that declares the predicates of the data. */
    private ParsedModel<?> declared(List<WorldSource> worlds) {
        record Blank(List<TypeDeclaration> types, List<Predicate> predicates) implements Program {}
        var nothing = new Wanted(new Blank(List.of(), List.of()), settings.splitBy());
        Vocabulary data = Facts.vocabulary(
                worlds.stream().map(world -> world.facts(nothing)).toList());
        List<String> lines = Declarations.of(data, List.of()).stream()
                .filter(line -> settings.splitBy()
                        .filter(name -> line.startsWith(name + "("))
                        .isEmpty())
                .toList();
        List<String> unusable = data.predicates().stream()
                .filter(name -> !Declarations.isUsable(name))
                .toList();
        if (!unusable.isEmpty()) {
            listener.note(new Note(
                    Note.Kind.DATA,
                    "a model cannot have the name " + Words.list(unusable, "or")
                            + ", so the search leaves those facts out; rename them to use them"));
        }
        if (lines.isEmpty()) {
            throw new InputException(
                    "the data has no facts that can be read without a model; for tables, name the target as"
                            + " TABLE.COLUMN, or give a model that declares their predicates");
        }
        return Families.standard().parse(new Source("the declarations.mln", String.join("\n", lines) + "\n"));
    }

    static void requireBothClasses(Finder finder, List<Examples> worlds) {
        long trues =
                worlds.stream().mapToLong(world -> world.labels().positives()).sum();
        long all = worlds.stream().mapToLong(world -> world.labels().size()).sum();
        boolean oneValue = finder.terrain().target().isBlock()
                && worlds.stream()
                                .flatMap(world -> Arrays.stream(world.labels().atoms())
                                        .filter(world.labels()::isTrue)
                                        .mapToObj(atom -> world.candidate(atom)
                                                .constants()
                                                .get(finder.terrain()
                                                        .target()
                                                        .exclusive()
                                                        .get(0))))
                                .distinct()
                                .count()
                        == 1;
        if (trues == 0 || trues == all || oneValue) {
            throw new InputException("the target '" + finder.terrain().target().name() + "' has only one class: all "
                    + Words.count(oneValue ? trues : all, "example")
                    + (oneValue ? " have one value" : " are " + (trues > 0))
                    + ", so no rule can tell them apart; "
                    + (trues == all && !oneValue
                            ? "list some false ones, or let the unlisted candidates count as false"
                            : "add examples of another"));
        }
    }

    /** Each world with its candidates listed. Where they were too many for that, all worlds keep one share of the false ones. */
    private List<Labelled> labelled(Finder finder, List<Examples> worlds) {
        double falses = worlds.stream()
                .mapToLong(world -> world.labels().size() - world.labels().positives())
                .sum();
        boolean grouped = worlds.stream()
                .anyMatch(world -> world.labels().size() > world.labels().atoms().length);
        double share = grouped ? Math.min(1, Search.MOST_EXAMPLES / falses) : 1;
        var random = new SplittableRandom(settings.seed());
        return worlds.stream()
                .map(world -> grouped
                        ? Negatives.sample(
                                world,
                                Math.round(share
                                        * (double) (world.labels().size()
                                                - world.labels().positives())),
                                random)
                        : world)
                .map(world -> new Labelled(finder.site(world), world.labels(), share))
                .toList();
    }

    private List<Body> start(Finder finder, List<Examples> examples, boolean usersOwn) {
        List<Body> bodies = new ArrayList<>();
        List<Rule> lost = new ArrayList<>();
        for (Rule rule : finder.problem()
                .model()
                .rules(examples.get(0).world(), finder.problem().targetNames())) {
            Optional<Body> body = Seeds.of(rule, finder.terrain());
            if (body.isPresent() && body.get().size() > 0) {
                bodies.add(body.get());
            } else if (body.isEmpty() || !finder.problem().model().targets().isEmpty()) {
                lost.add(rule); // a formula with no condition is only the base rate, which every model gets
            }
        }
        if (usersOwn && !lost.isEmpty()) {
            listener.note(
                    lost.get(0)
                            .note(
                                    Note.Kind.MODEL,
                                    "the new model leaves out this rule"
                                            + (lost.size() > 1 ? " and " + (lost.size() - 1) + " more" : "")
                                            + ": it keeps only those that are one conjunction of facts about an example, while 'suggest' keeps all"));
        }
        return bodies.stream().distinct().toList();
    }

    private void report(Finder finder, Findings findings) {
        String target = finder.terrain().target().name();
        if (findings.features() == 0 && findings.rules().isEmpty()) {
            throw new InputException(
                    "no fact touches the target '" + target + "' in a way that tells its examples apart:"
                            + " a rule needs facts about their objects that hold of five examples and fail of five;"
                            + " check that the facts spell those objects as the labels do, and give them the same types");
        }
        findings.notes().forEach(listener::note);
        if (findings.cutShort()) {
            listener.note(new Note(
                    Note.Kind.LEARNING, "the time ran out, so this is the best model that the search had by then"));
        } else if (findings.rules().isEmpty()) {
            listener.note(new Note(
                    Note.Kind.WARNING,
                    "no rule predicts '" + target + "' better than chance explains, so the model has none"));
        }
        finder.leaks(findings).forEach(listener::note);
    }

    private List<String> provenance(List<Examples> worlds, Findings findings) {
        String kept = "kept " + Words.count(findings.rules().size(), "rule") + " of "
                + String.format(Locale.ROOT, "%,d", findings.bodies()) + " that were tried";
        return Lists.concat(
                List.of(Release.heading("discovered"), "settings " + Provenance.ofSearch(settings)),
                Release.data(worlds),
                Sketch.of(worlds),
                List.of(kept));
    }
}
