package dev.hunch.task;

import dev.hunch.common.Note;
import dev.hunch.common.Settings;
import dev.hunch.data.Atoms;
import dev.hunch.data.Facts;
import dev.hunch.data.Relation;
import dev.hunch.learn.Examples;
import dev.hunch.logic.Directives;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Query;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Target;
import dev.hunch.query.Engine;
import dev.hunch.typing.TargetChecker;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Chooses the candidates that inference shows. An acyclic model keeps all its candidates, and the settings' target picks among them.
 * Without one, the model's queries do, and those are answered even where the data labels them.
 *
 * @param patterns if there are none, each target is shown that is not auxiliary
 */
record Shown(Problem problem, List<Target> patterns, boolean withLabels) {
    static Shown of(Problem problem, Settings settings) {
        Directives directives = problem.model().directives();
        Schema schema = problem.model().schema();
        if (directives.acyclic() && settings.target().isPresent()) {
            return new Shown(problem, Targets.asked(schema, Facts.vocabulary(problem.worlds()), settings), false);
        }
        return directives.queries().isEmpty()
                ? new Shown(problem, List.of(), false)
                : new Shown(
                        problem,
                        TargetChecker.check(
                                directives.queries(), List.of(), schema, Facts.vocabulary(problem.worlds())),
                        true);
    }

    List<Predicate> predicates(Examples world) {
        Set<String> names = patterns.isEmpty()
                ? problem.labelledNames()
                : patterns.stream().map(pattern -> pattern.predicate().name()).collect(Collectors.toSet());
        return world.atoms().predicates().stream()
                .filter(predicate -> names.contains(predicate.name()))
                .toList();
    }

    /** Where there are patterns, each of the world's atoms must stand for itself alone. */
    BitSet atoms(Examples world) {
        var shown = new BitSet();
        if (patterns.isEmpty()) {
            for (Predicate predicate : predicates(world)) {
                Atoms.Part part = world.atoms().part(predicate.name());
                shown.set(part.first(), part.first() + part.atoms().size());
            }
        }
        var engine = new Engine(world.world(), problem.model().schema());
        for (Target pattern : patterns) {
            Atoms.Part part = world.atoms().part(pattern.predicate().name());
            for (Query guard : pattern.guards()) {
                Relation matches =
                        engine.candidates(new Target(pattern.predicate(), List.of(guard), List.of()), part.atoms());
                IntStream.range(0, matches.size())
                        .forEach(row -> shown.set(part.first() + part.atoms().indexOf(matches, row)));
                if (matches.size() == 0 && withLabels) {
                    problem.listener()
                            .note(guard.note(
                                    Note.Kind.DATA, "no atom of this query can be proved, so it has no answer"));
                }
            }
        }
        if (!withLabels) {
            Arrays.stream(world.labels().atoms()).forEach(shown::clear);
        }
        return shown;
    }
}
