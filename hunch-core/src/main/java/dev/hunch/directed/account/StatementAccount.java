package dev.hunch.directed.account;

import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.derive.Derivations;
import dev.hunch.directed.ground.StatementRules;
import dev.hunch.family.Account;
import dev.hunch.family.Family;
import dev.hunch.learn.Reading;
import dev.hunch.learn.Reason;
import dev.hunch.learn.Rule;
import dev.hunch.logic.Aggregator;
import dev.hunch.logic.Attribute;
import dev.hunch.logic.Binning;
import dev.hunch.logic.Dependency;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Statement;
import dev.hunch.syntax.Prose;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Tells of a FOCI model statement by statement, whichever family learned its numbers. The model has the cuts that were learned. */
public record StatementAccount(FociModel model, StatementNumbers numbers) implements Account {
    @Override
    public Schema schema() {
        return model.schema();
    }

    @Override
    public Evidence derive(Evidence world) {
        return Derivations.again(model, world, own -> own instanceof Binning || own instanceof Aggregator);
    }

    @Override
    public List<Reading> rules(Evidence world, Set<String> targets) {
        Iterator<Rule> written = StatementRules.of(model).iterator();
        List<Reading> rules = new ArrayList<>();
        for (Dependency dependency : model.dependencies()) {
            for (Influence influence : dependency.influences()) {
                if (StatementRules.isRule(model, influence)) {
                    rules.add(
                            read(new StatementReading(dependency.target(), influence, numbers), written.next(), world));
                }
            }
            if (!dependency.statements().get(0).isTranslated()) {
                numbers.rest(dependency).ifPresent(rules::add);
            }
        }
        return rules;
    }

    /** A rule of another language is its own sentence. It has no table where that would name a step which the user never wrote. */
    private Reading read(StatementReading reading, Rule rule, Evidence world) {
        Influence influence = reading.influence();
        Statement statement = influence.statement();
        boolean hasTable = !statement.isTranslated() || !model.readsAuxiliary(influence);
        return new Reading(
                statement.isTranslated() ? statement.text() : reading.fullSentence(),
                Optional.of(rule),
                statement.isTranslated() ? List.of() : Prose.definitions(model.program(), statement.literals()),
                Optional.of(reading.scope(influence.instances())),
                hasTable ? reading.tables() : List.of(),
                hasTable ? new StatementEffects(reading, world).all() : List.of());
    }

    @Override
    public Family.Reasons reasons(Evidence with, Evidence without, Predicate target, Relation atom) {
        Evidence world = derive(without);
        Family.Reasons found = numbers.reasons(derive(with), world, target, atom);
        return new Family.Reasons(
                found.all().stream()
                        .map(reason -> retold(reason, world, target, atom))
                        .toList(),
                found.inLogOdds());
    }

    private Reason retold(Reason reason, Evidence world, Predicate target, Relation atom) {
        for (Dependency dependency : model.dependencies()) {
            for (Influence influence : dependency.influences()) {
                if (!influence.statement().isTranslated()
                        && reason.rule().equals(influence.statement().text())
                        && reason.place().equals(influence.place().toString())) {
                    var reading = new StatementReading(dependency.target(), influence, numbers);
                    // In Markov logic a statement for another target bears on the atom too, as an influent.
                    boolean isResultant = dependency.target().name().equals(target.name());
                    return new Reason(
                            reading.sentence(),
                            reason.place(),
                            reason.contribution(),
                            isResultant ? grounds(reading, world, target, atom) : List.of());
                }
            }
        }
        return reason;
    }

    private List<Reason.Grounds> grounds(StatementReading reading, Evidence world, Predicate target, Relation atom) {
        Attribute attribute = reading.target();
        int level = attribute.isBinary()
                ? 1
                : attribute.values().indexOf(world.arguments(target, atom, 0).get(attribute.valueArgument()));
        return new StatementGrounds(
                        model, reading, world, atom.project(target.blockKey()).relation(), level)
                .all();
    }
}
