package dev.hunch.directed;

import dev.hunch.logic.Dependency;
import dev.hunch.logic.Directives;
import dev.hunch.logic.Distribution;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Query;
import dev.hunch.logic.Target;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a model's directives make of its targets. */
final class ProgramTargets {
    private ProgramTargets() {}

    static List<Target> of(FociModel model) {
        Directives directives = model.program().directives();
        return model.dependencies().stream()
                .map(dependency -> new Target(
                        dependency.target().predicate(),
                        Lists.concat(dependency.candidates().guards(), named(dependency, directives)),
                        List.of(),
                        false,
                        model.isAuxiliary(dependency.target().name())))
                .toList();
    }

    /** Where an atom with no instance is surely false, one that the model asks for or labels is a candidate, with the probability 0. */
    private static List<Query> named(Dependency dependency, Directives directives) {
        Predicate target = dependency.target().predicate();
        if (dependency.otherwise().filter(Distribution::isNever).isEmpty()) {
            return List.of();
        }
        return Stream.concat(directives.queries().stream(), directives.facts().stream())
                .filter(atom -> atom.predicate().equals(target.name())
                        && atom.terms().size() == target.arity()
                        && atom.variables().isEmpty())
                .map(atom -> new Query(atom.positive() ? atom : atom.negate(), List.of(), Map.of()))
                .toList();
    }
}
