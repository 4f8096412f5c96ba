package dev.hunch.task;

import dev.hunch.common.InputException;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.family.Family;
import dev.hunch.family.ParsedModel;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Target;
import dev.hunch.logic.Vocabulary;
import dev.hunch.syntax.FociReader;
import dev.hunch.text.Source;
import dev.hunch.typing.TargetChecker;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Works out what a model is to predict, from the model and the settings. */
final class Targets {
    private Targets() {}

    static List<Target> of(ParsedModel<?> model, Family.Checked checked, Vocabulary data, Settings settings) {
        List<Target> asked = asked(checked.schema(), data, settings);
        List<Target> stated = checked.targets();
        if (stated.isEmpty()) {
            if (asked.isEmpty()) {
                throw new UsageException(
                        model.name() + " is " + model.family().names().ofOne()
                                + ", which does not say what to predict; name a predicate with --target");
            }
            asked.forEach(target ->
                    refuseNumeric(checked.schema().predicate(target.predicate().name()), model));
            return asked;
        }
        for (Target target : asked) {
            if (stated.stream().noneMatch(own -> own.predicate().equals(target.predicate()))) {
                throw new UsageException(model.name() + " has no statement for "
                        + target.predicate().name() + ", so "
                        + target.predicate().name() + " cannot be a target");
            }
        }
        if (checked.directives().acyclic()) {
            return stated; // an atom that a filter left out would be false, and the others' probabilities would change
        }
        return stated.stream()
                .map(own -> own.withFilters(asked.stream()
                        .filter(t -> t.predicate().equals(own.predicate()))
                        .flatMap(t -> t.guards().stream())
                        .toList()))
                .toList();
    }

    private static void refuseNumeric(Predicate target, ParsedModel<?> model) {
        if (target.isNumeric()) {
            throw new UsageException(
                    model.name() + " is " + model.family().names().ofOne()
                            + ", and only a FOCI model can predict a number such as " + target);
        }
    }

    /** The targets of a model that is compared with one that predicts the given predicates. */
    static List<Target> like(List<Predicate> first, Family.Checked checked) {
        List<Predicate> stated = checked.targets().stream()
                .map(target -> checked.schema().predicate(target.predicate().name()))
                .toList();
        List<Predicate> own = stated.isEmpty() ? checked.schema().predicates() : stated;
        List<Target> targets = new ArrayList<>();
        for (Predicate theirs : first) {
            Predicate match = own.stream()
                    .filter(predicate -> predicate.name().equals(theirs.name())
                            && predicate.arity() == theirs.arity()
                            && predicate.isNumeric() == theirs.isNumeric()
                            && (predicate.exclusive().equals(theirs.exclusive()) || stated.isEmpty()))
                    .findFirst()
                    .orElseThrow(() -> own.get(0)
                            .error(
                                    (stated.isEmpty()
                                                    ? "this model has no such predicate"
                                                    : "this model predicts " + own.get(0))
                                            + ", but the first predicts " + theirs,
                                    "Compare models that have the same target."));
            if (stated.isEmpty() && match.isNumeric()) {
                throw match.error("only a FOCI model can predict a number", "Leave this model out of the comparison.");
            }
            targets.add(Target.all(match.keys()));
        }
        if (stated.size() > first.size()) {
            throw own.get(0)
                    .error("this model has more targets than the first", "Compare models that have the same targets.");
        }
        return targets;
    }

    /** A fault in these texts is one of usage, though it is shown like one in a file. */
    static List<Target> asked(Schema schema, Vocabulary data, Settings settings) {
        try {
            List<Atom> patterns = new ArrayList<>();
            for (Literal pattern : literals("--target", settings.target())) {
                if (!(pattern instanceof Atom atom) || !atom.positive()) {
                    throw pattern.error("a target is a predicate or an atom", "Put conditions in --where.");
                }
                patterns.add(atom);
            }
            return TargetChecker.check(patterns, literals("--where", settings.where()), schema, data);
        } catch (InputException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
    }

    private static List<Literal> literals(String option, Optional<String> text) {
        return text.map(written -> FociReader.conditions(new Source(option, written)))
                .orElse(List.of());
    }
}
