package dev.hunch.family;

import dev.hunch.common.UsageException;
import dev.hunch.data.Facts;
import dev.hunch.data.Truth;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Directives;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Program;
import dev.hunch.logic.Term;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The world that a model makes of the facts which it holds itself. */
final class OwnWorld {
    private OwnWorld() {}

    static Optional<Facts> facts(String name, Program program) {
        var facts = new Facts.Builder(name);
        for (Atom fact : program.directives().facts()) {
            facts.add(
                    fact.predicate(),
                    fact.terms().stream().map(Term::text).toList(),
                    fact.positive() ? Truth.TRUE : Truth.FALSE,
                    fact.place().source(),
                    fact.place().start());
        }
        return program.directives().facts().isEmpty() ? Optional.empty() : Optional.of(facts.build());
    }

    /** Whether the model has facts or queries, and leaves no predicate to the data. */
    static boolean isHeldBy(Program program) {
        return hasFactsOrQueries(program.directives()) && leftToData(program).isEmpty();
    }

    /** A program's evidence is partial, so what it does not list is unknown in learning too. */
    static Facts of(String name, Program program, List<Facts> included) {
        require(name, program);
        var listing = new Facts.Builder(name);
        return Facts.join(
                name,
                Lists.append(included, (program.directives().acyclic() ? listing.listedOnly() : listing).build()));
    }

    /** Refuses a model that cannot do without data. */
    private static void require(String name, Program program) {
        if (!program.directives().acyclic() && !hasFactsOrQueries(program.directives())) {
            throw new UsageException(name + " holds no facts of its own, so it needs --data");
        }
        leftToData(program).ifPresent(predicate -> {
            throw predicate.error(
                    "'" + predicate.name() + "' has neither a fact nor a rule in the model, and there is no data",
                    "Add its facts, or give them with --data.");
        });
    }

    private static boolean hasFactsOrQueries(Directives directives) {
        return !directives.facts().isEmpty() || !directives.queries().isEmpty();
    }

    private static Optional<Predicate> leftToData(Program program) {
        Set<String> own = new HashSet<>(program.directives().auxiliaryNames());
        own.addAll(program.targets());
        own.addAll(program.defined());
        program.directives().facts().forEach(fact -> own.add(fact.predicate()));
        return program.predicates().stream()
                .filter(predicate -> !own.contains(predicate.name()))
                .findFirst();
    }
}
