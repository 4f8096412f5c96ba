package dev.hunch.task;

import dev.hunch.common.Note;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.data.Truth;
import dev.hunch.discover.Body;
import dev.hunch.discover.Findings;
import dev.hunch.discover.Labelled;
import dev.hunch.discover.RuleWriter;
import dev.hunch.discover.Search;
import dev.hunch.discover.Site;
import dev.hunch.discover.Terrain;
import dev.hunch.family.ParsedModel;
import dev.hunch.learn.Examples;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Program;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Target;
import dev.hunch.run.Progress;
import dev.hunch.syntax.Preambles;
import dev.hunch.syntax.Signature;
import dev.hunch.text.Source;
import dev.hunch.text.Words;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The steps that every search for rules takes, whether for a model, for a fold or for a suggestion. */
record Finder(ParsedModel<?> model, Problem problem, Terrain terrain, Settings settings) {
    static Finder of(ParsedModel<?> model, Problem problem, Settings settings) {
        if (problem.targets().size() != 1 || problem.isNumeric()) {
            throw new UsageException(
                    "rules are found for one target at a time, which is true or false or has one of several values");
        }
        Target goal = problem.targets().get(0);
        Predicate target = goal.predicate();
        if (target.arity() == 0
                || target.isFunction()
                || target.exclusive().size() > 1
                || target.blockKey().length == 0) {
            throw new UsageException("rules cannot be found for " + target
                    + ": it needs an argument that stands for an object, and one marked '!' at most");
        }
        Program program = model.program();
        Schema schema = problem.model().schema();
        Set<String> written = new HashSet<>(program.defined());
        written.add(target.name());
        program.predicates().forEach(predicate -> written.add(predicate.name()));
        program.mentions().map(Atom::predicate).forEach(written::add);
        List<Predicate> declarations = schema.predicates().stream()
                .filter(predicate -> written.contains(predicate.name()) && !predicate.isFunction())
                .toList();
        List<String> uncertain = declarations.stream()
                .filter(predicate -> !predicate.equals(target) && !predicate.isNumeric())
                .map(Predicate::name)
                .filter(name -> problem.hidden().contains(name)
                        || problem.worlds().stream()
                                .anyMatch(world ->
                                        world.first(name, Set.of(Truth.UNKNOWN)).isPresent()))
                .toList();
        if (!uncertain.isEmpty()) {
            problem.listener()
                    .note(new Note(
                            Note.Kind.DATA,
                            "the search leaves out " + Words.list(uncertain, "and")
                                    + ", since some of those atoms are unknown"));
        }
        var terrain = new Terrain(
                goal,
                schema,
                declarations.stream()
                        .filter(predicate ->
                                !predicate.name().equals(target.name()) && !uncertain.contains(predicate.name()))
                        .toList(),
                declarations.stream().map(Predicate::name).collect(Collectors.toSet()),
                Set.copyOf(program.defined()),
                problem.model().prelude().timeline(),
                Preambles.lines(schema.declared(), declarations, program));
        return new Finder(model, problem, terrain, settings);
    }

    boolean isDirected() {
        return settings.language() == Settings.Language.FOCI;
    }

    Site site(Examples world) {
        return new Site(terrain, world.world(), world.atoms().parts().get(0).atoms());
    }

    Findings search(List<Labelled> worlds, List<Body> start, Progress progress) {
        if (isDirected() && terrain.target().isBlock()) {
            throw new UsageException(
                    "rules for a target with several values are written as Markov logic; use --to mln");
        }
        return new Search(brief(start, !isDirected(), settings.time()), worlds).run(progress);
    }

    Search.Brief brief(List<Body> start, boolean joint, Optional<Duration> time) {
        return new Search.Brief(terrain, start, settings.rules(), joint, time, settings.seed());
    }

    ParsedModel<?> written(Findings findings, List<String> provenance) {
        String text = Signature.signed(
                provenance, RuleWriter.of(terrain, isDirected()).model(findings));
        return Families.standard().parse(new Source("discovered." + Words.lower(settings.language()), text));
    }

    /** A warning for each rule that all but equals the label. */
    List<Note> leaks(Findings findings) {
        RuleWriter writer = RuleWriter.of(terrain, isDirected());
        return findings.rules().stream()
                .filter(Findings.Found::isLeak)
                .map(rule -> leak(writer.text(rule.feature())))
                .toList();
    }

    Note leak(String rule) {
        return new Note(
                Note.Kind.WARNING,
                "the rule '" + rule + "' all but equals the label of '"
                        + terrain.target().name()
                        + "', and so is a likely leak; if its facts were made from the labels, or will be unknown in use, leave them out");
    }

    /** Another model's problem on the same facts, which tells nobody what they have heard already. */
    Problem rewritten(ParsedModel<?> other) {
        return problem.rewritten(other, settings);
    }
}
