package dev.hunch.directed.ground;

import dev.hunch.learn.Rule;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Attribute;
import dev.hunch.logic.Cases;
import dev.hunch.logic.Dependency;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Query;
import dev.hunch.logic.Target;
import dev.hunch.logic.Template;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A FOCI model's statements as {@link Rule}s. */
public final class StatementRules {
    private StatementRules() {}

    public static List<Rule> of(FociModel model) {
        return model.dependencies().stream()
                .flatMap(dependency -> dependency.influences().stream()
                        .filter(influence -> isRule(model, influence))
                        .map(influence -> rule(model, dependency.target(), influence)))
                .toList();
    }

    /** A translation from another language also has statements for auxiliary targets, and ones that only add candidates. */
    public static boolean isRule(FociModel model, Influence influence) {
        return !influence.statement().isTranslated()
                || !(model.isAuxiliary(influence.statement().resultant().predicate())
                        || IntStream.range(0, influence.rows()).allMatch(influence::isIdle));
    }

    private static Rule rule(FociModel model, Attribute target, Influence influence) {
        Function<List<Atom>, List<Query>> with = more ->
                influence.instances().stream().map(variant -> variant.and(more)).toList();
        List<Cases> observed = influence.influents().stream()
                .filter(influent -> !model.isTarget(influent.source()))
                .toList();
        List<List<Query>> tests = new ArrayList<>(List.of(influence.instances()));
        observed.stream()
                .flatMap(influent -> influent.literals().stream().limit(influent.isTruth() ? 1 : influent.size()))
                .forEach(literal -> tests.add(with.apply(List.of(literal))));
        if (observed.size() > 1) {
            tests.add(with.apply(allTrue(observed)));
        }
        var reach = new Rule.Reach(
                target.keys(target.name()),
                influence.instances(),
                influence.statement().isTranslated()
                        ? active(model, influence)
                        : with.apply(allTrue(influence.influents())),
                target.isBinary() ? tests : List.of());
        return new Rule(influence.statement().text(), influence.place(), false, List.of(reach));
    }

    /** A rule of another language may negate its influents, and an auxiliary one has no label to go by. */
    private static List<Query> active(FociModel model, Influence influence) {
        if (model.readsAuxiliary(influence)) {
            return influence.instances();
        }
        return IntStream.range(0, influence.rows())
                .filter(row -> !influence.isIdle(row))
                .boxed()
                .flatMap(row -> influence.instances(row).stream())
                .toList();
    }

    private static List<Atom> allTrue(List<Cases> influents) {
        return influents.stream()
                .filter(Cases::isTruth)
                .map(influent -> influent.literals().get(0))
                .toList();
    }

    /** The model with only some of those rules. A target that is left with none gets its base rate. */
    public static FociModel only(FociModel model, IntPredicate keep) {
        List<Influence> all = model.influences().stream()
                .filter(influence -> isRule(model, influence))
                .toList();
        List<Dependency> kept = new ArrayList<>();
        for (Dependency dependency : model.dependencies()) {
            List<Influence> own = dependency.influences().stream()
                    .filter(influence -> !all.contains(influence) || keep.test(all.indexOf(influence)))
                    .toList();
            kept.add(dependency.with(own.isEmpty() ? List.of(constant(dependency)) : own));
        }
        return model.withNumbers(kept, model.missing());
    }

    /** A statement with no condition and no influent, which has one instance for every candidate. */
    private static Influence constant(Dependency dependency) {
        Attribute target = dependency.target();
        return new Influence(
                dependency.statements().get(0).bare(),
                Target.anyAtom(target.keys(target.name())),
                List.of(List.of()),
                List.of(),
                Map.of(),
                List.of(),
                new Template(List.of(), List.of()));
    }
}
